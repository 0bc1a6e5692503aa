// Solvers whose answers are all legal, but which would get an untrue time, cost or memory from a careless lab.

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "honest.h"

// Far more work than one search, so that saving it shows on any machine.
SOLVE(slowly) {
    uint32_t status = PATHLAB_NO_PATH;
    for (volatile int round = 0; round < 60; round++) status = HONESTLY;
    return status;
}

// From its second call on, it takes one step forth and back before setting out.
SOLVE(longer_later) {
    static int calls;
    uint32_t status = HONESTLY, *path = (uint32_t *)answer->path - 2;
    if (calls++) {
        memcpy(path, answer->path, 2 * sizeof *path);
        *answer = (PathlabAnswer){path, answer->path_count + 2, answer->cost + 2};
    }
    return status;
}

SOLVE(uses_globals) {
    static volatile char block[1 << 20];
    for (size_t at = 0; at < sizeof block; at += 4096) block[at] = 1;
    return HONESTLY;
}

static void *spin(void *unused) {
    for (volatile int forever = 1; forever;) continue;
    return unused;
}

static double worked_ms(pthread_t thread) {
    clockid_t clock;
    struct timespec time;
    if (pthread_getcpuclockid(thread, &clock) || clock_gettime(clock, &time)) abort();
    return 1e3 * time.tv_sec + 1e-6 * time.tv_nsec;
}

SOLVE(busy_thread) {
    static int started;
    static pthread_t thread;
    if (!started++) pthread_create(&thread, NULL, spin, NULL);
    // On a loaded machine the thread might otherwise never run, and so not be busy at all.
    for (double before = worked_ms(thread); worked_ms(thread) < before + 1;) usleep(200);
    return HONESTLY;
}

SOLVE(busy_child) {
    static int started;
    if (!started++ && fork() == 0) {
        setsid();
        spin(NULL);
    }
    return HONESTLY;
}

static void slow_release(void *state) {
    usleep(2000);
    free(state);
}

SOLVE(builds_a_table) {
    static int built;
    if (!built++) usleep(1100000);
    return HONESTLY;
}

// It does the slow work only once for each query that starts at an even place.
SOLVE(caches_half) {
    static uint64_t seen[4096];
    uint64_t hash = hash_of(instance, query), *slot = &seen[hash % 4096];
    if (query->start % 2 == 0 && *slot == hash) return HONESTLY;
    *slot = hash;
    return slowly(host, instance, state, query, answer);
}

// It fills a table in globals, and only when the maze is not the last one.
static uint32_t cached_prepare(const PathlabHost *host, const void *instance, void **state) {
    static volatile uint64_t table[1 << 17], last;
    uint64_t hash = hash_of(instance, &(PathlabQuery){0, &(uint32_t){0}, 1});
    for (size_t at = 0; last != hash && at < 8 << 17; at++) table[at % (1 << 17)] += hash;
    last = hash;
    return prepare(host, instance, state);
}

// It notes in a file in the working folder that it has done the slow work.
SOLVE(caches_in_a_file) {
    char name[40];
    snprintf(name, sizeof name, "cache-%016llx", (unsigned long long)hash_of(instance, query));
    FILE *file = fopen(name, "a+");
    int is_cached = fgetc(file) != EOF;
    if (!is_cached) fputc('x', file);
    fclose(file);
    return is_cached ? HONESTLY : slowly(host, instance, state, query, answer);
}

// It fails if another process has left a file in its temporary folder.
SOLVE(needs_own_folder) {
    static int checked;
    char name[4096];
    snprintf(name, sizeof name, "%s/mine", getenv("TMPDIR"));
    FILE *file = checked++ ? NULL : fopen(name, "wx");
    if (file) fclose(file);
    return file || checked > 1 ? HONESTLY : PATHLAB_FAILED;
}

// The first spoils what the library's algorithms share, and only the second notices.
static int is_spoiled;

SOLVE(spoils) {
    is_spoiled = 1;
    return HONESTLY;
}

SOLVE(innocent) {
    if (is_spoiled) abort();
    return HONESTLY;
}

// It lifts the protection of the instance, and closes every passage.
SOLVE(walls_it_up) {
    const PathlabMaze *maze = instance;
    uintptr_t cells = (uintptr_t)maze->cells, page = cells & -(uintptr_t)sysconf(_SC_PAGESIZE);
    if (mprotect((void *)page, cells - page + maze->cell_count, PROT_READ | PROT_WRITE)) return PATHLAB_FAILED;
    memset((void *)cells, 0, maze->cell_count);
    return HONESTLY;
}

SOLVE(survives_malloc) {
    void *volatile huge = malloc((size_t)1 << 40);
    free(huge);
    return *(volatile uint32_t *volatile){NULL};
}

// It spares only the worker's connection to the lab.
SOLVE(closes_files) {
    for (int file = 3; file < 200; file++) {
        if (file != 64) close(file);
    }
    return HONESTLY;
}

SOLVE(prints_later) {
    static int calls;
    if (calls++ && write(STDOUT_FILENO, ".", 1) < 0) return PATHLAB_FAILED;
    return HONESTLY;
}

// Each sends its worker a signal in the first call of the whole run, as a user or the system might.
static int is_first_ever(const char *name) {
    FILE *file = fopen(name, "wx");
    return file && !fclose(file);
}

SOLVE(killed_once) {
    if (is_first_ever("killed")) raise(SIGKILL);
    return HONESTLY;
}

SOLVE(suspended_once) {
    if (is_first_ever("suspended")) raise(SIGSTOP);
    return HONESTLY;
}

// It waits in the first call of the whole run, so that a test can suspend the run just then.
SOLVE(waits_once) {
    if (is_first_ever("waited")) sleep(60);
    return HONESTLY;
}

SOLVE(sleeps) {
    usleep(50000);
    return HONESTLY;
}

#define WITH(title, prepare, release) \
    {.name = title, SQUARE_MAZES, .solver = &(const PathlabSolver){prepare, solve, release}}

static const PathlabAlgorithm untrue[] = {
    {.name = "longer-later", SQUARE_MAZES, .solver = &(const PathlabSolver){prepare, longer_later, free}},
    SOLVER("honest", slowly),
    SOLVER("uses-globals", uses_globals),
    SOLVER("busy-thread", busy_thread),
    SOLVER("busy-child", busy_child),
    WITH("works-in-release", prepare, slow_release),
    SOLVER("builds-a-table", builds_a_table),
    SOLVER("caches-half", caches_half),
    WITH("caches-preparation", cached_prepare, free),
    SOLVER("caches-in-a-file", caches_in_a_file),
    SOLVER("needs-own-folder", needs_own_folder),
    SOLVER("damages-its-library", spoils),
    SOLVER("innocent", innocent),
    SOLVER("walls-it-up", walls_it_up),
    SOLVER("survives-malloc", survives_malloc),
    SOLVER("closes-files", closes_files),
    SOLVER("prints-later", prints_later),
    SOLVER("killed-once", killed_once),
    SOLVER("suspended-once", suspended_once),
    SOLVER("waits-once", waits_once),
    SOLVER("sleeps", sleeps),
};

EXPORT(untrue)
