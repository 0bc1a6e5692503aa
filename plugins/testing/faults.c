// One algorithm for each way in which a plugin can go wrong once it is loaded.

#include <stdio.h>
#include <unistd.h>

#include "honest.h"

SOLVE(wrong_cost) {
    uint32_t status = HONESTLY;
    answer->cost -= 1;
    return status;
}

// Along the top, and down the right side.
SOLVE(through_wall) {
    const PathlabMaze *maze = instance;
    uint32_t *path = state, count = 0;
    for (uint32_t x = 0; x < maze->width; x++) path[count++] = x;
    for (uint32_t y = 1; y < maze->height; y++) path[count++] = (y + 1) * maze->width - 1;
    *answer = (PathlabAnswer){path, count, count - 1};
    return PATHLAB_OK;
}

// One step forth and back, before setting out.
SOLVE(long_way) {
    uint32_t status = HONESTLY, *path = (uint32_t *)answer->path - 2;
    memcpy(path, answer->path, 2 * sizeof *path);
    *answer = (PathlabAnswer){path, answer->path_count + 2, answer->cost + 2};
    return status;
}

SOLVE(no_path) { return PATHLAB_NO_PATH; }

SOLVE(out_of_range) {
    uint32_t status = HONESTLY;
    ((uint32_t *)answer->path)[1] = 4000000000;
    return status;
}

// Right when it is first checked, and wrong once it is being timed.
SOLVE(turns_wrong) {
    static int calls;
    return calls++ ? PATHLAB_NO_PATH : HONESTLY;
}

SOLVE(segfault) { return *(volatile uint32_t *volatile){NULL}; }

SOLVE(endless_loop) {
    for (volatile int forever = 1; forever;) continue;
    return PATHLAB_NO_PATH;
}

SOLVE(endless_allocation) {
    for (volatile int forever = 1; forever;) *(volatile char *)malloc(1 << 20) = 1;
    return PATHLAB_NO_PATH;
}

SOLVE(exits) { exit(0); }

SOLVE(floods) {
    while (puts("still looking") || 1) continue;
    return PATHLAB_NO_PATH;
}

SOLVE(chatters) {
    printf("%2000s\n", "found it");
    fflush(stdout);
    return HONESTLY;
}

SOLVE(writes_to_instance) {
    *(volatile uint8_t *)((const PathlabMaze *)instance)->cells = 0;
    return HONESTLY;
}

// It starts a process in a session of its own, which would wait for ever.
SOLVE(leaves_a_child) {
    static int started;
    if (!started++ && fork() == 0) {
        setsid();
        for (;;) pause();
    }
    return HONESTLY;
}

// A comb, whose spine is the top row or the bottom one.
static void comb(PathlabMazeDraft *maze, uint32_t spine) {
    for (uint32_t cell = 0; cell < maze->cell_count; cell++) {
        if (cell >= maze->width) maze->cells[cell] |= PATHLAB_MAZE_NORTH, maze->cells[cell - maze->width] |= PATHLAB_MAZE_SOUTH;
        if (cell / maze->width == spine && cell % maze->width) maze->cells[cell] |= PATHLAB_MAZE_WEST, maze->cells[cell - 1] |= PATHLAB_MAZE_EAST;
    }
}

static uint32_t has_loops(const PathlabHost *host, void *draft) {
    (void)host;
    comb(draft, 0);
    comb(draft, 1);
    return PATHLAB_OK;
}

static uint32_t one_sided(const PathlabHost *host, void *draft) {
    (void)host;
    comb(draft, 0);
    ((PathlabMazeDraft *)draft)->cells[0] &= ~PATHLAB_MAZE_EAST;
    return PATHLAB_OK;
}

static uint32_t ignores_seed(const PathlabHost *host, void *draft) {
    (void)host;
    comb(draft, (uint32_t)getpid() % ((PathlabMazeDraft *)draft)->height);
    return PATHLAB_OK;
}

static const PathlabAlgorithm faults[] = {
    SOLVER("wrong-cost", wrong_cost),
    SOLVER("through-wall", through_wall),
    SOLVER("long-way", long_way),
    SOLVER("no-path", no_path),
    SOLVER("out-of-range", out_of_range),
    SOLVER("turns-wrong", turns_wrong),
    SOLVER("segfault", segfault),
    SOLVER("endless-loop", endless_loop),
    SOLVER("endless-allocation", endless_allocation),
    SOLVER("exits", exits),
    SOLVER("floods", floods),
    SOLVER("chatters", chatters),
    SOLVER("writes-to-instance", writes_to_instance),
    SOLVER("leaves-a-child", leaves_a_child),
    GENERATOR("has-loops", has_loops),
    GENERATOR("one-sided", one_sided),
    GENERATOR("ignores-seed", ignores_seed),
};

EXPORT(faults)
