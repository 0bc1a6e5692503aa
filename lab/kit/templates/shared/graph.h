// A @PROBLEM@ as a graph: numbered places, and the moves between them. pathlab.h describes the arrays that this reads.

#ifndef GRAPH_H
#define GRAPH_H

#include <stdbool.h>
#include <stdlib.h>

#include "pathlab.h"

typedef struct {
    uint32_t to;
    double cost;
} Move;

@GRAPH@

static inline bool is_goal(const PathlabQuery *query, uint32_t place) {
    for (size_t i = 0; i < query->goal_count; i++) {
        if (query->goals[i] == place) return true;
    }
    return false;
}

#endif
