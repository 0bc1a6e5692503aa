#define GRAPH_PROBLEM PATHLAB_TREASURE_ID
#define GRAPH_VARIANTS (1 << PATHLAB_TREASURE_TIME | 1 << PATHLAB_TREASURE_TIME_KNOWN)

typedef struct {
    const PathlabTreasure *map;
    size_t places;
    Move *moves;
    uint32_t *airports;
    size_t airport_count;
} Graph;

// Finds the airports. False if there is no memory for that.
static inline bool graph_open(Graph *graph, const void *instance) {
    const PathlabTreasure *map = graph->map = (const PathlabTreasure *)instance;
    graph->places = map->tile_count;
    size_t most_moves = 6;
    for (size_t place = 0; place < graph->places; place++) most_moves += map->tiles[place] == PATHLAB_TREASURE_AIRPORT;
    // One block holds the moves, and then the airports.
    graph->moves = (Move *)malloc(most_moves * (sizeof(Move) + sizeof(uint32_t)));
    if (!graph->moves) return false;
    graph->airports = (uint32_t *)(graph->moves + most_moves);
    graph->airport_count = 0;
    for (uint32_t place = 0; place < graph->places; place++) {
        if (map->tiles[place] == PATHLAB_TREASURE_AIRPORT) graph->airports[graph->airport_count++] = place;
    }
    return true;
}

static inline void graph_close(Graph *graph) { free(graph->moves); }

// A route may start on any tile.
static inline bool graph_may_start(const Graph *graph, uint32_t place) {
    (void)graph, (void)place;
    return true;
}

static inline double columns_between(const Graph *graph, uint32_t from, uint32_t to) {
    return abs((int)(from % graph->map->width) - (int)(to % graph->map->width));
}

// Puts the steps and flights from a place into graph->moves, and says how many they are.
static inline size_t graph_moves(Graph *graph, uint32_t place) {
    const PathlabTreasure *map = graph->map;
    const uint32_t x = place % map->width, row = place / map->width;
    // Odd columns sit half a tile lower. Off the top or the left, these wrap round to huge numbers.
    const uint32_t upper = row - 1 + x % 2;
    const uint32_t beside[6][2] = {
        {x, row - 1}, {x, row + 1}, {x - 1, upper}, {x - 1, upper + 1}, {x + 1, upper}, {x + 1, upper + 1},
    };
    const int64_t tile = map->tiles[place], step = tile >= 0 ? 5 : 2 + (tile * tile + 999) / 1000;
    size_t count = 0;
    for (int side = 0; side < 6; side++) {
        if (beside[side][0] >= map->width || beside[side][1] >= map->height) continue;
        graph->moves[count].to = beside[side][0] + map->width * beside[side][1];
        graph->moves[count++].cost = (double)step;
    }
    for (size_t i = 0; tile == PATHLAB_TREASURE_AIRPORT && i < graph->airport_count; i++) {
        const double columns = columns_between(graph, place, graph->airports[i]);
        graph->moves[count].to = graph->airports[i];
        graph->moves[count++].cost = columns > 10 ? columns * columns - 85 : 15;
    }
    return count;
}

// Never more than a route takes: nothing crosses columns faster than a flight over ten, in 15 minutes.
static inline double graph_estimate(const Graph *graph, uint32_t from, uint32_t to) {
    return 1.5 * columns_between(graph, from, to);
}
