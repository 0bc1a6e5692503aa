// A grid generator for pathlab. It starts out as scattered blocks: change `generate` to try your own idea.

#include "@HEADER@"
#include "rng.h"

#define ABOUT "Blocks cells at random"
#define PROBLEM PATHLAB_GRID_ID
#define VARIANTS 0
#define CLAIMS 0

// Users set a parameter with `--param` or in a scenario. After its kind come its preset and its range.
static const PathlabParam params[] = {
    {"blocked", "The chance that a cell is blocked", PATHLAB_PARAM_NUMBER, 0.25, 0, 1, NULL},
};

static uint32_t generate(const PathlabHost *host, void *draft) {
    // Take every random choice from the seed, so that it fixes the instance.
    uint64_t rng = host->seed;
    const double blocked = host->values[0].number;
    // Cell (x, y) is at x + grid->width * y.
    PathlabGridDraft *grid = (PathlabGridDraft *)draft;
    for (size_t cell = 0; cell < grid->cell_count; cell++) {
        grid->cells[cell] = rng_chance(&rng, blocked) ? PATHLAB_GRID_BLOCKED : PATHLAB_GRID_OPEN;
    }
    // A grid must have an open cell.
    grid->cells[0] = PATHLAB_GRID_OPEN;
    return PATHLAB_OK;
}

@TABLE@
