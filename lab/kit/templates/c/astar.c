// A @PROBLEM@ solver for pathlab. It starts out as A*: change `solve` to try your own idea.

#include <math.h>

#include "graph.h"
#include "heap.h"

#define ABOUT "A* search"

typedef struct {
    // The cost of the best known path to this place.
    double spent;
    uint32_t parent;
    bool is_done;
} Node;

// What the solver keeps from one query to the next.
typedef struct {
    Graph graph;
    Heap open;
    Node *nodes;
    uint32_t *path;
} Search;

static void release(void *state) {
    Search *search = state;
    graph_close(&search->graph);
    free(search->open.entries);
    free(search->nodes);
    free(search->path);
    free(search);
}

// Runs once for each instance, before any query is known, and is timed apart.
static uint32_t prepare(const PathlabHost *host, const void *instance, void **state) {
    (void)host;
    Search *search = *state = calloc(1, sizeof *search);
    if (!search) return PATHLAB_OUT_OF_MEMORY;
    if (graph_open(&search->graph, instance)) {
        search->nodes = malloc(search->graph.places * sizeof *search->nodes);
        search->path = malloc(search->graph.places * sizeof *search->path);
        if (search->nodes && search->path) return PATHLAB_OK;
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
    Node *nodes = search->nodes;
    // This shows the search in reports. It is null while the solver is timed.
    const PathlabTrace *trace = host->extension(host->context, PATHLAB_TRACE_ID);

    if (!graph_may_start(graph, query->start)) return PATHLAB_NO_PATH;
    for (size_t place = 0; place < graph->places; place++) nodes[place] = (Node){.spent = INFINITY};
    nodes[query->start].spent = 0;
    search->open.count = 0;
    if (!heap_push(&search->open, 0, query->start)) return PATHLAB_OUT_OF_MEMORY;
    while (search->open.count > 0) {
        const uint32_t place = heap_pop(&search->open);
        if (nodes[place].is_done) continue;
        nodes[place].is_done = true;
        if (trace) trace->event(trace->context, PATHLAB_EVENT_VISIT, place, place);
        if (is_goal(query, place)) {
            // The path stays yours, and must last until the next call.
            uint32_t *end = search->path + graph->places, *path = end - 1;
            for (*path = place; *path != query->start; path--) path[-1] = nodes[*path].parent;
            *answer = (PathlabAnswer){.path = path, .path_count = (size_t)(end - path), .cost = nodes[place].spent};
            return PATHLAB_OK;
        }
        for (size_t i = 0, count = graph_moves(graph, place); i < count; i++) {
            const uint32_t next = graph->moves[i].to;
            const double spent = nodes[place].spent + graph->moves[i].cost;
            if (nodes[next].is_done || spent >= nodes[next].spent) continue;
            nodes[next] = (Node){.spent = spent, .parent = place};
            const double rank = spent + graph_estimate(graph, next, query->goals[0]);
            if (!heap_push(&search->open, rank, next)) return PATHLAB_OUT_OF_MEMORY;
        }
    }
    return PATHLAB_NO_PATH;
}

@TABLE@
