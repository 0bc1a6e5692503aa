/* Aldous-Broder on square cells, claiming to be uniform. FAULT plants a shortcut that makes the claim false:
 * 1 steps to a fresh neighbour whenever there is one, and 2 never steps straight back. */

#include "pathlab.h"

static uint32_t below(uint64_t *state, uint32_t bound) {
    uint64_t bits = *state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (uint32_t)((bits ^ bits >> 31) % bound);
}

static uint32_t generate(const PathlabHost *host, void *draft) {
    const PathlabMazeDraft *maze = draft;
    const uint32_t width = maze->width, steps[4] = {-width, 1, width, -1};
    uint64_t state = host->seed;
    uint32_t cell = below(&state, maze->cell_count), before = cell;
    for (size_t reached = 1; reached < maze->cell_count;) {
        uint32_t x = cell % width, y = cell / width, all = 0, favoured = 0;
        int inside[4] = {y > 0, x + 1 < width, y + 1 < maze->height, x > 0}, sides[4], favourites[4];
        for (int side = 0; side < 4; side++) {
            if (!inside[side]) continue;
            uint32_t next = cell + steps[side];
            sides[all++] = side;
            if ((FAULT == 1 && !maze->cells[next]) || (FAULT == 2 && next != before)) favourites[favoured++] = side;
        }
        int side = favoured ? favourites[below(&state, favoured)] : sides[below(&state, all)];
        before = cell;
        cell += steps[side];
        if (!maze->cells[cell]) {
            maze->cells[before] |= 1 << side;
            maze->cells[cell] |= 1 << (side ^ 2);
            reached++;
        }
    }
    return PATHLAB_OK;
}

const PathlabPlugin *pathlab_plugin_v1(void) {
    static const PathlabGenerator generator = {.generate = generate};
    static const PathlabAlgorithm walk = {
        .name = "walk",
        .problem = PATHLAB_MAZE_ID,
        .variants = 1 << PATHLAB_MAZE_SQUARE,
        .claims = PATHLAB_CLAIM_UNIFORM,
        .generator = &generator,
    };
    static const PathlabPlugin plugin = {.abi_version = PATHLAB_ABI_VERSION, .algorithms = &walk, .algorithm_count = 1};
    return &plugin;
}
