// Makes a pathlab plugin of an entry to the Grid-based Path Planning Competition. Add this file to its compile line:
//
//     g++ -std=c++17 -O2 -shared -fPIC Entry.cpp adapter.cpp -o libentry.so
//
// With -DPATHLAB_GPPC_OPTIMAL the plugin claims to be optimal, and a longer path is then a wrong answer.
// It needs C++11, and pathlab.h: beside this file, on the include path, or where it lies in pathlab's sources.

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#if __has_include("pathlab.h")
#include "pathlab.h"
#else
#include "../../lab/abi/include/pathlab.h"
#endif

namespace GPPC {
struct xyLoc {
    int16_t x;
    int16_t y;
};
}  // namespace GPPC

void PreprocessMap(const std::vector<bool> &bits, int width, int height, const std::string &filename);
void *PrepareForSearch(const std::vector<bool> &bits, int width, int height, const std::string &filename);
bool GetPath(void *state, GPPC::xyLoc start, GPPC::xyLoc goal, std::vector<GPPC::xyLoc> &path);
std::string GetName();

namespace {

struct State {
    // Both last as long as the entry's state, which may refer to them.
    std::vector<bool> bits;
    std::string filename;
    void *entry;
    std::vector<GPPC::xyLoc> points;
    std::vector<uint32_t> places;
};

// Holds the files that pass from PreprocessMap to PrepareForSearch.
struct TemporaryFolder {
    std::string path;

    TemporaryFolder() {
        const char *parent = std::getenv("TMPDIR");
        path = std::string(parent && *parent ? parent : "/tmp") + "/pathlab-gppc-XXXXXX";
        if (!mkdtemp(&path[0])) throw std::system_error(errno, std::generic_category(), "cannot make " + path);
    }

    ~TemporaryFolder() {
        auto erase = [](const char *file, const struct stat *, int, FTW *) { return std::remove(file); };
        nftw(path.c_str(), erase, 8, FTW_DEPTH | FTW_PHYS);
    }
};

// No exception may reach the lab, so each becomes a status.
template <class Call>
uint32_t guarded(const PathlabHost *host, Call call) {
    try {
        return call();
    } catch (const std::bad_alloc &) {
        return PATHLAB_OUT_OF_MEMORY;
    } catch (const std::exception &error) {
        host->explain(host->context, error.what());
    } catch (...) {
        host->explain(host->context, "it threw an exception");
    }
    return PATHLAB_FAILED;
}

// As in the competition, PreprocessMap has a process of its own, so that only its files reach PrepareForSearch.
void preprocess(const State &state, int width, int height) {
    const int out_of_memory = 113;
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start PreprocessMap");
    if (child == 0) {
        int code = EXIT_FAILURE;
        try {
            PreprocessMap(state.bits, width, height, state.filename);
            code = EXIT_SUCCESS;
        } catch (const std::bad_alloc &) {
            code = out_of_memory;
        } catch (const std::exception &error) {
            std::fprintf(stderr, "%s\n", error.what());
        } catch (...) {
            std::fputs("it threw an exception\n", stderr);
        }
        // Not _exit: an entry may count on the end of its process to flush its files.
        std::exit(code);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "lost PreprocessMap");
    }
    if (WIFSIGNALED(status)) throw std::runtime_error(std::string("PreprocessMap died: ") + strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) == out_of_memory) throw std::bad_alloc();
    if (status != 0) throw std::runtime_error("PreprocessMap ended with code " + std::to_string(WEXITSTATUS(status)));
}

uint32_t prepare(const PathlabHost *host, const void *instance, void **state) {
    const auto &grid = *static_cast<const PathlabGrid *>(instance);
    if (std::max(grid.width, grid.height) > INT16_MAX) {
        host->explain(host->context, "a competition entry takes no side over 32767 cells");
        return PATHLAB_UNSUPPORTED;
    }
    return guarded(host, [&]() -> uint32_t {
        const int width = static_cast<int>(grid.width), height = static_cast<int>(grid.height);
        const TemporaryFolder folder;
        auto *own = new State();
        *state = own;
        own->bits.assign(grid.cells, grid.cells + grid.cell_count);
        own->filename = folder.path + "/index";
        preprocess(*own, width, height);
        own->entry = PrepareForSearch(own->bits, width, height, own->filename);
        return PATHLAB_OK;
    });
}

// Lists the points as places, and returns their length. A point off the map gets a place that the checker rejects.
double translate(const PathlabGrid &grid, const std::vector<GPPC::xyLoc> &points, std::vector<uint32_t> &places) {
    int64_t moves = 0, diagonals = 0;
    GPPC::xyLoc last = points.front();
    places.clear();
    for (const GPPC::xyLoc point : points) {
        const int across = std::abs(point.x - last.x), down = std::abs(point.y - last.y);
        // A path that comes in pieces may repeat the point where two meet.
        if (across + down == 0 && !places.empty()) continue;
        const auto x = static_cast<uint32_t>(point.x), y = static_cast<uint32_t>(point.y);
        places.push_back(x < grid.width && y < grid.height ? x + grid.width * y : UINT32_MAX);
        moves += std::max(across, down);
        diagonals += std::min(across, down);
        last = point;
    }
    return static_cast<double>(moves - diagonals) + static_cast<double>(diagonals) * std::sqrt(2.0);
}

uint32_t solve(const PathlabHost *host, const void *instance, void *state, const PathlabQuery *query,
               PathlabAnswer *answer) {
    const auto &grid = *static_cast<const PathlabGrid *>(instance);
    auto &own = *static_cast<State *>(state);
    // The competition never asks about a blocked cell, so an entry need not expect one.
    if (!grid.cells[query->start] || !grid.cells[query->goals[0]]) return PATHLAB_NO_PATH;
    auto point = [&](uint32_t place) {
        return GPPC::xyLoc{static_cast<int16_t>(place % grid.width), static_cast<int16_t>(place / grid.width)};
    };
    return guarded(host, [&]() -> uint32_t {
        const GPPC::xyLoc start = point(query->start), goal = point(query->goals[0]);
        own.points.clear();
        while (!GetPath(own.entry, start, goal, own.points)) {
        }
        if (own.points.empty()) {
            if (query->start != query->goals[0]) return PATHLAB_NO_PATH;
            own.points.push_back(start);
        }
        const double cost = translate(grid, own.points, own.places);
        *answer = PathlabAnswer{own.places.data(), own.places.size(), cost};
        return PATHLAB_OK;
    });
}

}  // namespace

const PathlabPlugin *pathlab_plugin_v1() {
#ifdef PATHLAB_GPPC_OPTIMAL
    const uint32_t claims = PATHLAB_CLAIM_OPTIMAL;
#else
    const uint32_t claims = PATHLAB_CLAIM_COMPLETE;
#endif
    // An entry cannot free its state, and may count on one map to a process. With no `release`, that is what it gets.
    static const PathlabSolver solver{prepare, solve, nullptr};
    static const std::string name = GetName();
    static const PathlabAlgorithm algorithm{
        name.c_str(), "A competition entry", PATHLAB_GRID_ID, 0, claims, nullptr, 0, &solver, nullptr, nullptr,
    };
    static const PathlabPlugin plugin{PATHLAB_ABI_VERSION, &algorithm, 1, nullptr};
    return &plugin;
}
