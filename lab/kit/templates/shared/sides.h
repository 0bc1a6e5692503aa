// The sides of a maze's cells. Side s is bit 1 << s of a cell's byte.

#ifndef SIDES_H
#define SIDES_H

#include "pathlab.h"

// What a move through a side adds to x, y and z, from a cell in column x.
static inline const int *side_offset(uint32_t topology, uint32_t x, int side) {
    static const int boxes[6][3] = {{0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    static const int hexagons[2][6][3] = {
        {{0, -1, 0}, {1, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {-1, -1, 0}},
        {{0, -1, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {-1, 1, 0}, {-1, 0, 0}},
    };
    return topology == PATHLAB_MAZE_HEX ? hexagons[x % 2][side] : boxes[side];
}

// The same wall, as a side of the neighbour.
static inline int side_opposite(uint32_t topology, int side) {
    if (topology == PATHLAB_MAZE_HEX) return (side + 3) % 6;
    return side < 4 ? side ^ 2 : side ^ 1;
}

#endif
