// The C example's search, under another entry point, for test plugins to spoil.

#define pathlab_plugin_v1 honest_plugin
#include "../c-example/bfs.c"
#undef pathlab_plugin_v1

#define SOLVE(name)                                                                                                  \
    static uint32_t name(__attribute__((unused)) const PathlabHost *host,                                           \
                         __attribute__((unused)) const void *instance, __attribute__((unused)) void *state,         \
                         __attribute__((unused)) const PathlabQuery *query,                                         \
                         __attribute__((unused)) PathlabAnswer *answer)

#define HONESTLY solve(host, instance, state, query, answer)

#define SQUARE_MAZES .problem = PATHLAB_MAZE_ID, .variants = 1 << PATHLAB_MAZE_SQUARE

#define SOLVER(title, function) \
    {.name = title, SQUARE_MAZES, .claims = PATHLAB_CLAIM_OPTIMAL, .solver = &(const PathlabSolver){prepare, function, free}}

#define GENERATOR(title, function) \
    {.name = title, SQUARE_MAZES, .claims = PATHLAB_CLAIM_PERFECT, .generator = &(const PathlabGenerator){function}}

#define EXPORT(list)                                                                          \
    __attribute__((visibility("default"))) const PathlabPlugin *pathlab_plugin_v1(void) {     \
        static const PathlabPlugin plugin = {PATHLAB_ABI_VERSION, list, sizeof list / sizeof *list, NULL}; \
        return &plugin;                                                                       \
    }

static inline uint64_t hash_of(const PathlabMaze *maze, const PathlabQuery *query) {
    uint64_t hash = query->start * 31 + query->goals[0], word = 0;
    for (size_t at = 0; at < maze->cell_count; at += sizeof word) {
        if (at + sizeof word <= maze->cell_count) memcpy(&word, maze->cells + at, sizeof word);
        hash = (hash ^ word ^ hash >> 29) * 0x9e3779b97f4a7c15;
    }
    return hash ^ hash >> 32;
}
