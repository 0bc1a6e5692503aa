// A treasure generator for pathlab. It starts out as scattered tiles: change `generate` to try your own idea.

#include "@HEADER@"
#include "rng.h"

#define ABOUT "Scatters sea, treasure and airports"
#define PROBLEM PATHLAB_TREASURE_ID
#define VARIANTS (1 << PATHLAB_TREASURE_VALUE | 1 << PATHLAB_TREASURE_TIME | 1 << PATHLAB_TREASURE_TIME_KNOWN)
#define CLAIMS 0

// Users set a parameter with `--param` or in a scenario. After its kind come its preset and its range.
static const PathlabParam params[] = {
    {"sea", "The chance that a tile is sea", PATHLAB_PARAM_NUMBER, 0.55, 0, 1, NULL},
};

static uint32_t generate(const PathlabHost *host, void *draft) {
    // Take every random choice from the seed, so that it fixes the instance.
    uint64_t rng = host->seed;
    const double sea = host->values[0].number;
    // The tile in column x of row r is at x + map->width * r, and starts as bare land.
    PathlabTreasureDraft *map = (PathlabTreasureDraft *)draft;
    for (size_t tile = 0; tile < map->tile_count; tile++) {
        if (rng_chance(&rng, sea)) {
            map->tiles[tile] = -1 - (int32_t)rng_below(&rng, 200);
        } else if (rng_chance(&rng, 0.002)) {
            map->tiles[tile] = PATHLAB_TREASURE_AIRPORT;
        } else if (rng_chance(&rng, 0.05)) {
            map->tiles[tile] = 2 + (int32_t)rng_below(&rng, 8);
        }
    }
    return PATHLAB_OK;
}

@TABLE@
