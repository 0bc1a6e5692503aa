// Breadth-first search on square and 3D mazes, as a plugin in C. It visits cells in order of distance, so the first
// goal that it meets is the nearest. Time and memory are O(cells). Moore, 1959.

#include <stdlib.h>
#include <string.h>

#include "pathlab.h"

#define UNSEEN UINT32_MAX

// The state is one block: each cell's parent, and then the queue, which is reused for the path.
static uint32_t prepare(const PathlabHost *host, const void *instance, void **state) {
    const PathlabMaze *maze = instance;
    (void)host;
    *state = malloc(2 * maze->cell_count * sizeof(uint32_t));
    return *state ? PATHLAB_OK : PATHLAB_OUT_OF_MEMORY;
}

static int is_goal(const PathlabQuery *query, uint32_t cell) {
    for (size_t i = 0; i < query->goal_count; i++) {
        if (query->goals[i] == cell) return 1;
    }
    return 0;
}

static uint32_t solve(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
                      PathlabAnswer *answer) {
    const PathlabMaze *maze = instance;
    const PathlabTrace *trace = host->extension(host->context, PATHLAB_TRACE_ID);  // Null in timed runs.
    uint32_t *parent = state, *queue = parent + maze->cell_count, *end = queue + maze->cell_count;
    const uint32_t row = maze->width, level = maze->width * maze->height;
    const uint32_t steps[] = {-row, 1, row, -1u, level, -level};  // North, east, south, west, up, down.

    memset(parent, 0xff, maze->cell_count * sizeof *parent);
    size_t head = 0, tail = 0;
    queue[tail++] = parent[query->start] = query->start;
    while (head < tail) {
        uint32_t cell = queue[head++];
        if (trace) trace->event(trace->context, PATHLAB_EVENT_VISIT, cell, cell);
        if (is_goal(query, cell)) {
            uint32_t *path = end;
            for (*--path = cell; cell != query->start; *--path = cell) cell = parent[cell];
            *answer = (PathlabAnswer){.path = path, .path_count = (size_t)(end - path), .cost = (double)(end - path - 1)};
            return PATHLAB_OK;
        }
        for (int side = 0; side < 6; side++) {
            uint32_t next = cell + steps[side];
            if ((maze->cells[cell] >> side & 1) && parent[next] == UNSEEN) {
                parent[next] = cell;
                queue[tail++] = next;
            }
        }
    }
    return PATHLAB_NO_PATH;
}

static const PathlabSolver solver = {.prepare = prepare, .solve = solve, .release = free};

static const PathlabAlgorithm algorithms[] = {{
    .name = "c-bfs",
    .about = "Breadth-first search, written in C",
    .problem = PATHLAB_MAZE_ID,
    .variants = 1 << PATHLAB_MAZE_SQUARE | 1 << PATHLAB_MAZE_3D,
    .claims = PATHLAB_CLAIM_OPTIMAL,
    .solver = &solver,
}};

const PathlabPlugin *pathlab_plugin_v1(void) {
    static const PathlabPlugin plugin = {
        .abi_version = PATHLAB_ABI_VERSION,
        .algorithms = algorithms,
        .algorithm_count = sizeof algorithms / sizeof *algorithms,
    };
    return &plugin;
}
