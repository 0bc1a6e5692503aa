// A ship generator for pathlab. It starts out as scattered bulkheads: change `generate` to try your own idea.

#include "@HEADER@"
#include "rng.h"

#define ABOUT "Scatters bulkheads, and springs one leak"
#define PROBLEM PATHLAB_SHIP_ID
#define VARIANTS 0
#define CLAIMS 0

// Users set a parameter with `--param` or in a scenario. After its kind come its preset and its range.
static const PathlabParam params[] = {
    {"bulkheads", "The chance that a section is a bulkhead", PATHLAB_PARAM_NUMBER, 0.1, 0, 1, NULL},
};

static uint32_t generate(const PathlabHost *host, void *draft) {
    // Take every random choice from the seed, so that it fixes the instance.
    uint64_t rng = host->seed;
    const double bulkheads = host->values[0].number;
    // Section (x, y) is at x + ship->width * y.
    PathlabShipDraft *ship = (PathlabShipDraft *)draft;
    const uint32_t count = (uint32_t)ship->section_count;
    for (uint32_t section = 0; section < count; section++) {
        ship->sections[section] = rng_chance(&rng, bulkheads) ? PATHLAB_SHIP_BULKHEAD : PATHLAB_SHIP_OPEN;
    }
    ship->sections[rng_below(&rng, count)] = PATHLAB_SHIP_FLOODED;
    // The start must be open. A ship need not have an escape.
    ship->start = count - 1;
    ship->sections[ship->start] = ship->sections[0] = PATHLAB_SHIP_OPEN;
    ship->boats = ship->width + ship->height;
    ship->period = 4;
    return PATHLAB_OK;
}

@TABLE@
