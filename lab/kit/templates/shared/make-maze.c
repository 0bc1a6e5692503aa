// A maze generator for pathlab. It starts out as the backtracker: change `generate` to try your own idea.

#include <stdlib.h>

#include "@HEADER@"
#include "rng.h"
#include "sides.h"

#define ABOUT "Carves onwards, and backs up when it is stuck"
#define PROBLEM PATHLAB_MAZE_ID
#define VARIANTS (1 << PATHLAB_MAZE_SQUARE | 1 << PATHLAB_MAZE_HEX | 1 << PATHLAB_MAZE_WEAVE | 1 << PATHLAB_MAZE_3D)
// The lab checks every claim. Claim 0 if your mazes may have loops.
#define CLAIMS PATHLAB_CLAIM_PERFECT

// Users set a parameter with `--param` or in a scenario. After its kind come its preset and its range.
static const PathlabParam params[] = {
    {"jump", "The chance of going on from any cell of the trail, and not its last", PATHLAB_PARAM_NUMBER, 0, 0, 1, NULL},
};

// Finds the cell beyond a side, and says whether it is there.
static bool step(const PathlabMazeDraft *maze, uint32_t cell, int side, uint32_t *next) {
    const uint32_t column = cell % maze->width, row = cell / maze->width;
    const int *offset = side_offset(maze->topology, column, side);
    // Before the first column, row or level, these wrap round to huge numbers.
    const uint32_t x = column + offset[0], y = row % maze->height + offset[1], z = row / maze->height + offset[2];
    *next = x + maze->width * (y + maze->height * z);
    return x < maze->width && y < maze->height && z < maze->depth;
}

// Finds the cell to which a side leads, and says whether it has no passage yet. In a weave, the way may lead beneath a
// straight passage that lies across it.
static bool is_fresh(const PathlabMazeDraft *maze, uint32_t cell, int side, uint32_t *next) {
    const int across = side % 2 ? PATHLAB_MAZE_NORTH | PATHLAB_MAZE_SOUTH : PATHLAB_MAZE_EAST | PATHLAB_MAZE_WEST;
    if (!step(maze, cell, side, next)) return false;
    const bool goes_beneath = maze->topology == PATHLAB_MAZE_WEAVE && maze->cells[*next] == across;
    if (goes_beneath && !step(maze, *next, side, next)) return false;
    return maze->cells[*next] == 0;
}

// Opens a side in both of its cells, and gives the other one.
static uint32_t carve(PathlabMazeDraft *maze, uint32_t cell, int side) {
    uint32_t next;
    step(maze, cell, side, &next);
    maze->cells[cell] |= 1 << side;
    maze->cells[next] |= 1 << side_opposite(maze->topology, side);
    return next;
}

static uint32_t generate(const PathlabHost *host, void *draft) {
    // Take every random choice from the seed, so that it fixes the maze.
    uint64_t rng = host->seed;
    const double jump = host->values[0].number;
    PathlabMazeDraft *maze = (PathlabMazeDraft *)draft;
    uint32_t *trail = (uint32_t *)malloc(maze->cell_count * sizeof *trail);
    if (!trail) return PATHLAB_OUT_OF_MEMORY;

    // Each cell starts with every side closed, or as absent if it lies outside the maze's shape.
    do trail[0] = rng_below(&rng, (uint32_t)maze->cell_count);
    while (maze->cells[trail[0]] == PATHLAB_MAZE_ABSENT);
    for (uint32_t length = 1; length > 0;) {
        const uint32_t at = rng_chance(&rng, jump) ? rng_below(&rng, length) : length - 1, cell = trail[at];
        uint32_t beyond[6], count = 0;
        int fresh[6];
        for (int side = 0; side < 6; side++) {
            if (is_fresh(maze, cell, side, &beyond[side])) fresh[count++] = side;
        }
        if (count == 0) {
            trail[at] = trail[--length];
            continue;
        }
        const int side = fresh[rng_below(&rng, count)];
        const uint32_t next = carve(maze, cell, side);
        if (next != beyond[side]) {
            maze->cells[next] |= side % 2 ? PATHLAB_MAZE_UNDER_EAST_WEST : PATHLAB_MAZE_UNDER_NORTH_SOUTH;
            carve(maze, next, side);
        }
        trail[length++] = beyond[side];
    }
    free(trail);
    return PATHLAB_OK;
}

@TABLE@
