#define GRAPH_PROBLEM PATHLAB_SHIP_ID
#define GRAPH_VARIANTS 0

#define NEVER_FLOODS UINT32_MAX

typedef struct {
    const PathlabShip *ship;
    size_t places;
    Move moves[4];
    // Each section's steps from the nearest flooded one.
    uint32_t *steps;
} Graph;

// Puts the moves from a place into graph->moves, and says how many they are.
static inline size_t graph_moves(Graph *graph, uint32_t place) {
    const uint32_t width = graph->ship->width, x = place % width;
    const uint32_t beside[] = {place - width, place + width, place + 1, place - 1};
    const bool is_on_deck[] = {place >= width, place + width < graph->places, x + 1 < width, x != 0};
    size_t count = 0;
    for (int side = 0; side < 4; side++) {
        if (!is_on_deck[side] || graph->ship->sections[beside[side]] == PATHLAB_SHIP_BULKHEAD) continue;
        graph->moves[count].to = beside[side];
        graph->moves[count++].cost = 1;
    }
    return count;
}

// Spreads the water. False if there is no memory for that.
static inline bool graph_open(Graph *graph, const void *instance) {
    const PathlabShip *ship = graph->ship = (const PathlabShip *)instance;
    graph->places = ship->section_count;
    uint32_t *steps = graph->steps = (uint32_t *)malloc(2 * graph->places * sizeof *steps);
    if (!steps) return false;
    uint32_t *water = steps + graph->places;
    size_t head = 0, tail = 0;
    for (uint32_t place = 0; place < graph->places; place++) {
        steps[place] = ship->sections[place] == PATHLAB_SHIP_FLOODED ? 0 : NEVER_FLOODS;
        if (steps[place] == 0) water[tail++] = place;
    }
    while (head < tail) {
        const uint32_t place = water[head++];
        for (size_t i = 0, count = graph_moves(graph, place); i < count; i++) {
            const uint32_t next = graph->moves[i].to;
            if (steps[next] != NEVER_FLOODS) continue;
            steps[next] = steps[place] + 1;
            water[tail++] = next;
        }
    }
    return true;
}

static inline void graph_close(Graph *graph) { free(graph->steps); }

// Whether a path may be at a place after so many moves, ahead of the water and with a boat left.
static inline bool graph_in_time(const Graph *graph, uint32_t place, uint32_t moves) {
    const PathlabShip *ship = graph->ship;
    if (ship->boats == 0 || moves > 2 * (uint64_t)ship->boats) return false;
    const uint64_t flood = (uint64_t)graph->steps[place] * ship->period;
    // Only the lifeboat corner may be entered just as it floods.
    return moves < flood || (place == 0 && moves == flood);
}
