#include "sides.h"

#define GRAPH_PROBLEM PATHLAB_MAZE_ID
#define GRAPH_VARIANTS (1 << PATHLAB_MAZE_SQUARE | 1 << PATHLAB_MAZE_HEX | 1 << PATHLAB_MAZE_WEAVE | 1 << PATHLAB_MAZE_3D)

typedef struct {
    const PathlabMaze *maze;
    size_t places;
    Move moves[6];
} Graph;

static inline bool graph_open(Graph *graph, const void *instance) {
    const PathlabMaze *maze = graph->maze = (const PathlabMaze *)instance;
    // In a weave, the lower passage of the crossing in cell c is place c + cell_count.
    graph->places = maze->cell_count * (maze->topology == PATHLAB_MAZE_WEAVE ? 2 : 1);
    return true;
}

static inline void graph_close(Graph *graph) { (void)graph; }

// Whether the passage through this side of a cell is the lower one of a crossing.
static inline bool goes_beneath(const PathlabMaze *maze, uint32_t cell, int side) {
    const int lower = side % 2 ? PATHLAB_MAZE_UNDER_EAST_WEST : PATHLAB_MAZE_UNDER_NORTH_SOUTH;
    return maze->topology == PATHLAB_MAZE_WEAVE && (maze->cells[cell] & lower);
}

// Puts the moves from a place into graph->moves, and says how many they are.
static inline size_t graph_moves(Graph *graph, uint32_t place) {
    const PathlabMaze *maze = graph->maze;
    const uint32_t cells = (uint32_t)maze->cell_count;
    const bool is_beneath = place >= cells;
    const uint32_t cell = is_beneath ? place - cells : place;
    const int sides = maze->topology == PATHLAB_MAZE_WEAVE ? 4 : 6;
    size_t count = 0;
    for (int side = 0; side < sides; side++) {
        if (!(maze->cells[cell] >> side & 1)) continue;
        // The two passages of a crossing do not join.
        if (goes_beneath(maze, cell, side) != is_beneath) continue;
        // An open side never leads off the maze.
        const int *offset = side_offset(maze->topology, cell % maze->width, side);
        const uint32_t next = cell + offset[0] + maze->width * (offset[1] + maze->height * offset[2]);
        graph->moves[count].to = goes_beneath(maze, next, side) ? next + cells : next;
        graph->moves[count++].cost = 1;
    }
    return count;
}

// Whether a path may be at a place after so many moves. Nothing closes in a maze.
static inline bool graph_in_time(const Graph *graph, uint32_t place, uint32_t moves) {
    (void)graph, (void)place, (void)moves;
    return true;
}
