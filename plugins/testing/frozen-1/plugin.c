// A plugin as it was written for version 1, beside the header of that release. Never edit either.
//
// It has a solver and a generator for every problem, each written from the header's words alone, so the lab's checkers
// notice if a number or a bit ever changes its meaning.

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pathlab.h"

#define COUNT(array) (sizeof array / sizeof *array)

// Dijkstra's search, which finds the nearest open place by looking at all of them.
typedef struct {
    const void *instance;
    size_t places;
    uint32_t from;
    double *cost;
    uint32_t *parent, *path;
    char *closed;
    uint32_t *flood;  // On a ship, the steps to the nearest water.
} Search;

static void offer(Search *search, size_t to, double step) {
    double cost = search->cost[search->from] + step;
    if (cost < search->cost[to] - 1e-9) search->cost[to] = cost, search->parent[to] = search->from;
}

static uint32_t begin(const void *instance, size_t places, void **state) {
    Search *search = malloc(sizeof *search + places * (sizeof(double) + 3 * sizeof(uint32_t) + 1));
    if (!search) return PATHLAB_OUT_OF_MEMORY;
    *search = (Search){.instance = instance, .places = places, .cost = (double *)(search + 1)};
    search->parent = (uint32_t *)(search->cost + places);
    search->path = search->parent + places;
    search->flood = search->path + places;
    search->closed = (char *)(search->flood + places);
    *state = search;
    return PATHLAB_OK;
}

static uint32_t find(const PathlabHost *host, Search *search, const PathlabQuery *query, PathlabAnswer *answer,
                     void (*expand)(Search *)) {
    const PathlabTrace *trace = host->extension(host->context, PATHLAB_TRACE_ID);
    if (host->extension(host->context, "no-such-extension/1")) return PATHLAB_FAILED;
    for (size_t place = 0; place < search->places; place++) search->cost[place] = INFINITY, search->closed[place] = 0;
    search->cost[query->start] = 0;
    if (trace) trace->count(trace->context, "searches", 1);
    for (;;) {
        double least = INFINITY;
        for (uint32_t place = 0; place < search->places; place++) {
            if (!search->closed[place] && search->cost[place] < least) least = search->cost[search->from = place];
        }
        if (least == INFINITY) return PATHLAB_NO_PATH;
        uint32_t place = search->from, *end = search->path + search->places, *path = end;
        search->closed[place] = 1;
        if (trace) trace->event(trace->context, PATHLAB_EVENT_VISIT, place, place);
        for (size_t goal = 0; goal < query->goal_count; goal++) {
            if (query->goals[goal] != place) continue;
            for (*--path = place; place != query->start; *--path = place) place = search->parent[place];
            *answer = (PathlabAnswer){.path = path, .path_count = (size_t)(end - path), .cost = least};
            return PATHLAB_OK;
        }
        expand(search);
    }
}

// Mazes.

static uint32_t prepare_maze(const PathlabHost *host, const void *instance, void **state) {
    const PathlabMaze *maze = instance;
    (void)host;
    return begin(maze, maze->cell_count * (maze->topology == PATHLAB_MAZE_WEAVE ? 2 : 1), state);
}

static void expand_maze(Search *search) {
    const PathlabMaze *maze = search->instance;
    const long cell = (long)(search->from % maze->cell_count), row = maze->width, level = row * maze->height;
    const long slant = cell % row % 2 * row;
    const uint8_t byte = maze->cells[cell];
    const struct {
        uint8_t bit, under;
        long step;
    } square[] = {{PATHLAB_MAZE_NORTH, PATHLAB_MAZE_UNDER_NORTH_SOUTH, -row},
                  {PATHLAB_MAZE_SOUTH, PATHLAB_MAZE_UNDER_NORTH_SOUTH, row},
                  {PATHLAB_MAZE_EAST, PATHLAB_MAZE_UNDER_EAST_WEST, 1},
                  {PATHLAB_MAZE_WEST, PATHLAB_MAZE_UNDER_EAST_WEST, -1},
                  {PATHLAB_MAZE_UP, 0, level},
                  {PATHLAB_MAZE_DOWN, 0, -level}},
      hex[] = {{PATHLAB_HEX_NORTH, 0, -row},          {PATHLAB_HEX_NORTH_EAST, 0, slant - row + 1},
               {PATHLAB_HEX_SOUTH_EAST, 0, slant + 1}, {PATHLAB_HEX_SOUTH, 0, row},
               {PATHLAB_HEX_SOUTH_WEST, 0, slant - 1}, {PATHLAB_HEX_NORTH_WEST, 0, slant - row - 1}},
      *sides = maze->topology == PATHLAB_MAZE_HEX ? hex : square;
    const int is_weave = maze->topology == PATHLAB_MAZE_WEAVE, is_below = search->from >= maze->cell_count;
    for (int side = 0; side < (is_weave ? 4 : 6); side++) {
        if (!(byte & sides[side].bit) || (is_weave && is_below != !!(byte & sides[side].under))) continue;
        size_t to = (size_t)(cell + sides[side].step);
        offer(search, is_weave && (maze->cells[to] & sides[side].under) ? to + maze->cell_count : to, 1);
    }
}

static uint32_t solve_maze(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
                           PathlabAnswer *answer) {
    (void)instance;
    return find(host, state, query, answer, expand_maze);
}

// Opens each cell to the north, the west or the level below, as the seed says.
static uint32_t generate_maze(const PathlabHost *host, void *draft) {
    PathlabMazeDraft *maze = draft;
    const PathlabTrace *trace = host->extension(host->context, PATHLAB_TRACE_ID);
    const uint32_t steps[] = {1, maze->width, maze->width * maze->height};
    const uint8_t near[] = {PATHLAB_MAZE_WEST, PATHLAB_MAZE_NORTH, PATHLAB_MAZE_DOWN};
    const uint8_t far[] = {PATHLAB_MAZE_EAST, PATHLAB_MAZE_SOUTH, PATHLAB_MAZE_UP};
    if (memchr(maze->cells, PATHLAB_MAZE_ABSENT, maze->cell_count)) {
        host->explain(host->context, "it follows no mask");
        return PATHLAB_UNSUPPORTED;
    }
    for (uint32_t cell = 1; cell < maze->width * maze->height * maze->depth; cell++) {
        const uint32_t at[] = {cell % maze->width, cell / maze->width % maze->height, cell / steps[2]};
        uint64_t axis = (host->seed + cell * cell / 5) % 3;
        while (!at[axis]) axis = (axis + 1) % 3;
        maze->cells[cell] |= near[axis];
        maze->cells[cell - steps[axis]] |= far[axis];
        if (trace) trace->event(trace->context, PATHLAB_EVENT_CARVE, cell, cell - steps[axis]);
    }
    return PATHLAB_OK;
}

// Grids.

static uint32_t prepare_grid(const PathlabHost *host, const void *instance, void **state) {
    (void)host;
    return begin(instance, ((const PathlabGrid *)instance)->cell_count, state);
}

static int is_open(const PathlabGrid *grid, uint32_t x, uint32_t y) {
    return x < grid->width && y < grid->height && grid->cells[x + grid->width * y] == PATHLAB_GRID_OPEN;
}

static void expand_grid(Search *search) {
    const PathlabGrid *grid = search->instance;
    const uint32_t x = search->from % grid->width, y = search->from / grid->width;
    for (uint32_t move = 0; move < 9; move++) {
        const uint32_t to_x = x + move % 3 - 1, to_y = y + move / 3 - 1;
        if (is_open(grid, to_x, to_y) && is_open(grid, x, to_y) && is_open(grid, to_x, y)) {
            offer(search, to_x + grid->width * to_y, move % 2 ? 1 : 1.4142135623730951);
        }
    }
}

static uint32_t solve_grid(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
                           PathlabAnswer *answer) {
    if (((const PathlabGrid *)instance)->cells[query->start] == PATHLAB_GRID_BLOCKED) return PATHLAB_NO_PATH;
    return find(host, state, query, answer, expand_grid);
}

static const PathlabParam grid_params[] = {
    {.name = "share", .about = "Of the cells", .kind = PATHLAB_PARAM_NUMBER, .preset = 0.5, .least = 0, .most = 1},
    {.name = "gap", .kind = PATHLAB_PARAM_INTEGER, .preset = 3, .least = 2, .most = 9},
    {.name = "shift", .kind = PATHLAB_PARAM_CHOICE, .preset = 1, .text = "none,one"},
    {.name = "refusal", .kind = PATHLAB_PARAM_TEXT, .text = ""},
};

static uint32_t generate_grid(const PathlabHost *host, void *draft) {
    PathlabGridDraft *grid = draft;
    const PathlabValue *values = host->values;
    if (host->value_count != COUNT(grid_params)) return PATHLAB_FAILED;
    if (*values[3].text) {
        host->explain(host->context, values[3].text);
        return PATHLAB_UNSUPPORTED;
    }
    grid->cells[0] = PATHLAB_GRID_OPEN;
    for (size_t cell = 1; cell < (size_t)grid->width * grid->height; cell++) {
        const size_t shifted = cell + (size_t)values[2].number;
        if (shifted % (size_t)values[1].number || (double)cell >= values[0].number * (double)grid->cell_count) {
            grid->cells[cell] = PATHLAB_GRID_OPEN;
        }
    }
    return PATHLAB_OK;
}

// Ships.

static int touches(const PathlabShip *ship, size_t a, size_t b) {
    return labs((long)(a % ship->width) - (long)(b % ship->width)) + labs((long)(a / ship->width) - (long)(b / ship->width)) == 1;
}

static uint32_t prepare_ship(const PathlabHost *host, const void *instance, void **state) {
    const PathlabShip *ship = instance;
    const size_t count = (size_t)ship->width * ship->height;
    (void)host;
    if (begin(ship, ship->section_count, state) != PATHLAB_OK) return PATHLAB_OUT_OF_MEMORY;
    uint32_t *flood = ((Search *)*state)->flood;
    for (size_t at = 0; at < count; at++) flood[at] = ship->sections[at] == PATHLAB_SHIP_FLOODED ? 0 : UINT32_MAX;
    for (uint32_t steps = 0; steps < count; steps++) {
        for (size_t from = 0; from < count; from++) {
            for (size_t to = 0; flood[from] == steps && to < count; to++) {
                if (flood[to] == UINT32_MAX && ship->sections[to] != PATHLAB_SHIP_BULKHEAD && touches(ship, from, to)) {
                    flood[to] = steps + 1;
                }
            }
        }
    }
    return PATHLAB_OK;
}

static void expand_ship(Search *search) {
    const PathlabShip *ship = search->instance;
    const double move = search->cost[search->from] + 1;
    for (size_t to = 0; to < ship->section_count; to++) {
        const double closing = (double)search->flood[to] * ship->period + (to == 0);
        if (ship->sections[to] == PATHLAB_SHIP_OPEN && touches(ship, search->from, to) && move < closing &&
            move <= 2.0 * ship->boats) {
            offer(search, to, 1);
        }
    }
}

static uint32_t solve_ship(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
                           PathlabAnswer *answer) {
    return ((const PathlabShip *)instance)->boats ? find(host, state, query, answer, expand_ship) : PATHLAB_NO_PATH;
}

static uint32_t generate_ship(const PathlabHost *host, void *draft) {
    PathlabShipDraft *ship = draft;
    if (ship->width < 2 || ship->height < 2) return PATHLAB_UNSUPPORTED;
    ship->sections[ship->width - 1] = PATHLAB_SHIP_FLOODED;
    ship->sections[ship->width + 1] = PATHLAB_SHIP_BULKHEAD;
    ship->boats = ship->height;
    ship->period = 1 + (uint32_t)(host->seed % 5);
    ship->start = (uint32_t)ship->section_count - ship->width;
    return PATHLAB_OK;
}

// Treasure maps.

static uint32_t prepare_treasure(const PathlabHost *host, const void *instance, void **state) {
    (void)host;
    return begin(instance, ((const PathlabTreasure *)instance)->tile_count, state);
}

static int adjoins(const PathlabTreasure *map, size_t a, size_t b) {
    const long ax = (long)(a % map->width), bx = (long)(b % map->width);
    const long half_rows = labs(2 * ((long)(a / map->width) - (long)(b / map->width)) + ax % 2 - bx % 2);
    return labs(ax - bx) <= 1 && labs(ax - bx) + half_rows == 2;
}

static int is_airport(const PathlabTreasure *map, size_t tile) {
    if (map->task != PATHLAB_TREASURE_TIME_KNOWN) return map->tiles[tile] == PATHLAB_TREASURE_AIRPORT;
    for (size_t known = 0; known < map->airport_count; known++) {
        if (map->airports[known] == tile) return 1;
    }
    return 0;
}

static void expand_treasure(Search *search) {
    const PathlabTreasure *map = search->instance;
    const int64_t tile = map->tiles[search->from], step = tile >= 0 ? 5 : 2 + (tile * tile + 999) / 1000;
    if (step < map->cheapest_step || step > map->dearest_step) abort();
    for (size_t to = 0; to < (size_t)map->width * map->height; to++) {
        const long columns = (long)(to % map->width) - (long)(search->from % map->width);
        if (adjoins(map, search->from, to)) offer(search, to, (double)step);
        if (is_airport(map, search->from) && is_airport(map, to)) {
            offer(search, to, columns * columns < 100 ? 15 : (double)(columns * columns - 85));
        }
    }
}

static uint32_t solve_treasure(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
                               PathlabAnswer *answer) {
    const PathlabTreasure *map = instance;
    if (map->task != PATHLAB_TREASURE_VALUE) return find(host, state, query, answer, expand_treasure);
    uint32_t *labels = ((Search *)state)->path;
    for (uint32_t tile = 0; tile < map->tile_count; tile++) labels[tile] = tile;
    for (size_t a = 0; a < map->tile_count; a++) {
        for (size_t b = 0; b < a; b++) {
            if (map->tiles[a] < 0 || map->tiles[b] < 0 || !adjoins(map, a, b)) continue;
            const uint32_t old = labels[a];
            for (size_t tile = 0; tile <= a; tile++) labels[tile] = labels[tile] == old ? labels[b] : labels[tile];
        }
    }
    *answer = (PathlabAnswer){.path = labels, .path_count = map->tile_count};
    return PATHLAB_OK;
}

static uint32_t generate_treasure(const PathlabHost *host, void *draft) {
    PathlabTreasureDraft *map = draft;
    const int32_t kinds[] = {-PATHLAB_TREASURE_DEEPEST, 7, -40, PATHLAB_TREASURE_AIRPORT, -1, 3, 0};
    for (size_t tile = 0; tile < map->tile_count; tile += 2) {
        map->tiles[tile] = kinds[(host->seed + tile % map->width + tile % map->height) % COUNT(kinds)];
    }
    return PATHLAB_OK;
}

// A solver with no state.
static uint32_t give_up(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
                        PathlabAnswer *answer) {
    (void)host, (void)instance, (void)query, (void)answer;
    return state ? PATHLAB_FAILED : PATHLAB_GAVE_UP;
}

#define SOLVER(id, bits, kind)                                                              \
    {.name = "frozen-c", .problem = id, .variants = bits, .claims = PATHLAB_CLAIM_OPTIMAL, \
     .solver = &(const PathlabSolver){prepare_##kind, solve_##kind, free}}
#define GENERATOR(id, kind) .name = "frozen-c-maker", .problem = id, .generator = &(const PathlabGenerator){generate_##kind}
#define BOXES (1 << PATHLAB_MAZE_SQUARE | 1 << PATHLAB_MAZE_3D)
#define TASKS (1 << PATHLAB_TREASURE_VALUE | 1 << PATHLAB_TREASURE_TIME | 1 << PATHLAB_TREASURE_TIME_KNOWN)

static const PathlabAlgorithm algorithms[] = {
    SOLVER(PATHLAB_MAZE_ID, BOXES | 1 << PATHLAB_MAZE_HEX | 1 << PATHLAB_MAZE_WEAVE, maze),
    SOLVER(PATHLAB_GRID_ID, 0, grid),
    SOLVER(PATHLAB_SHIP_ID, 0, ship),
    SOLVER(PATHLAB_TREASURE_ID, TASKS, treasure),
    {GENERATOR(PATHLAB_MAZE_ID, maze), .variants = BOXES, .claims = PATHLAB_CLAIM_PERFECT},
    {GENERATOR(PATHLAB_GRID_ID, grid), .params = grid_params, .param_count = COUNT(grid_params)},
    {GENERATOR(PATHLAB_SHIP_ID, ship)},
    {GENERATOR(PATHLAB_TREASURE_ID, treasure), .variants = TASKS},
    {.name = "frozen-c-quitter", .about = "Gives up", .problem = PATHLAB_SHIP_ID, .solver = &(const PathlabSolver){.solve = give_up}},
};

const PathlabPlugin *pathlab_plugin_v1(void) {
    static const PathlabPlugin plugin = {PATHLAB_ABI_VERSION, algorithms, COUNT(algorithms), NULL};
    return &plugin;
}
