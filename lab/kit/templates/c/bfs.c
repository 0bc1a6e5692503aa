// A @PROBLEM@ solver for pathlab. It starts out as breadth-first search: change `solve` to try your own idea.

#include <string.h>

#include "graph.h"

#define ABOUT "Breadth-first search"
#define UNSEEN UINT32_MAX

// What the solver keeps from one query to the next.
typedef struct {
    Graph graph;
    uint32_t *parent, *moves, *queue;
} Search;

static void release(void *state) {
    Search *search = state;
    graph_close(&search->graph);
    free(search->parent);
    free(search->moves);
    free(search->queue);
    free(search);
}

// Runs once for each instance, before any query is known, and is timed apart.
static uint32_t prepare(const PathlabHost *host, const void *instance, void **state) {
    (void)host;
    Search *search = *state = calloc(1, sizeof *search);
    if (!search) return PATHLAB_OUT_OF_MEMORY;
    if (graph_open(&search->graph, instance)) {
        const size_t bytes = search->graph.places * sizeof(uint32_t);
        search->parent = malloc(bytes);
        search->moves = malloc(bytes);
        search->queue = malloc(bytes);
        if (search->parent && search->moves && search->queue) return PATHLAB_OK;
    }
    release(search);
    return PATHLAB_OUT_OF_MEMORY;
}

// Runs for each query.
static uint32_t solve(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
                      PathlabAnswer *answer) {
    (void)instance;
    Search *search = state;
    Graph *graph = &search->graph;
    uint32_t *parent = search->parent, *moves = search->moves, *queue = search->queue;
    // This shows the search in reports and in the game. It is null while the solver is timed.
    const PathlabTrace *trace = host->extension(host->context, PATHLAB_TRACE_ID);

    if (!graph_in_time(graph, query->start, 0)) return PATHLAB_NO_PATH;
    memset(moves, 0xff, graph->places * sizeof *moves);
    moves[query->start] = 0;
    size_t head = 0, tail = 0;
    queue[tail++] = parent[query->start] = query->start;
    while (head < tail) {
        uint32_t place = queue[head++];
        if (trace) trace->event(trace->context, PATHLAB_EVENT_VISIT, place, place);
        if (is_goal(query, place)) {
            // The path stays yours, and must last until the next call. The queue is free to hold it.
            *answer = (PathlabAnswer){.path = queue, .path_count = moves[place] + 1, .cost = moves[place]};
            for (size_t i = answer->path_count; i-- > 0; place = parent[place]) queue[i] = place;
            return PATHLAB_OK;
        }
        for (size_t i = 0, count = graph_moves(graph, place); i < count; i++) {
            const uint32_t next = graph->moves[i].to;
            if (moves[next] != UNSEEN || !graph_in_time(graph, next, moves[place] + 1)) continue;
            moves[next] = moves[place] + 1;
            parent[next] = place;
            queue[tail++] = next;
        }
    }
    return PATHLAB_NO_PATH;
}

@TABLE@
