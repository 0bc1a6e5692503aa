// A* with landmarks, as a competition entry that knows nothing of pathlab. PreprocessMap saves each cell's distance
// from a few landmarks; two cells are at least as far apart as their distances from any one of those differ.
// Time is O(cells log cells). Goldberg and Harrelson, 2005.

#include "Entry.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <queue>
#include <tuple>

namespace {

using Cost = int64_t;

// Their ratio is so near the square root of 2 that sums of them compare as true lengths do.
constexpr Cost STRAIGHT = 543339720, DIAGONAL = 768398401;
constexpr Cost UNREACHED = Cost{1} << 62;
constexpr int NO_CELL = -1;

using Distances = std::array<Cost, 4>;

struct Map {
    std::vector<bool> bits;
    int width, height;
    std::vector<Distances> from_landmarks;
    std::vector<Cost> spent;
    std::vector<int> parents, reached;

    Map(const std::vector<bool> &bits, int width, int height)
        : bits(bits), width(width), height(height), from_landmarks(bits.size()), spent(bits.size(), UNREACHED),
          parents(bits.size()) {}

    char *table() { return reinterpret_cast<char *>(from_landmarks.data()); }
    std::streamsize table_bytes() const { return from_landmarks.size() * sizeof(Distances); }

    bool is_open(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height && bits[x + y * width]; }

    Cost estimate(int cell, int goal) const {
        if (goal == NO_CELL) return 0;
        const int across = std::abs(cell % width - goal % width), down = std::abs(cell / width - goal / width);
        Cost least = std::abs(across - down) * STRAIGHT + std::min(across, down) * DIAGONAL;
        for (size_t i = 0; i < Distances().size(); i++) {
            least = std::max(least, std::abs(from_landmarks[cell][i] - from_landmarks[goal][i]));
        }
        return least;
    }

    // With NO_CELL for a goal, it finds the distance to every cell.
    bool search(int start, int goal) {
        for (int cell : reached) spent[cell] = UNREACHED;
        reached.clear();
        // The least bound comes first, and of equal ones the cell that is furthest along.
        std::priority_queue<std::tuple<Cost, Cost, int>> open;
        auto reach = [&](int cell, Cost cost, int parent) {
            if (cost >= spent[cell]) return;
            spent[cell] = cost;
            parents[cell] = parent;
            reached.push_back(cell);
            open.emplace(-cost - estimate(cell, goal), cost, cell);
        };
        reach(start, 0, NO_CELL);
        while (!open.empty()) {
            const auto [bound, cost, cell] = open.top();
            open.pop();
            if (cell == goal) return true;
            if (cost > spent[cell]) continue;
            const int x = cell % width, y = cell / width;
            for (int dy : {-1, 0, 1}) {
                for (int dx : {-1, 0, 1}) {
                    if (is_open(x + dx, y + dy) && is_open(x + dx, y) && is_open(x, y + dy)) {
                        reach(cell + dx + dy * width, cost + (dx && dy ? DIAGONAL : STRAIGHT), cell);
                    }
                }
            }
        }
        return false;
    }
};

}  // namespace

// The first landmark is the first open cell. Each later one is the cell that is furthest from those before.
void PreprocessMap(const std::vector<bool> &bits, int width, int height, const std::string &filename) {
    Map map(bits, width, height);
    std::vector<Cost> nearest(bits.size());
    for (size_t cell = 0; cell < bits.size(); cell++) nearest[cell] = bits[cell] ? UNREACHED : -1;
    for (size_t i = 0; i < Distances().size(); i++) {
        map.search(std::max_element(nearest.begin(), nearest.end()) - nearest.begin(), NO_CELL);
        for (size_t cell = 0; cell < bits.size(); cell++) {
            map.from_landmarks[cell][i] = map.spent[cell];
            nearest[cell] = std::min(nearest[cell], map.spent[cell]);
        }
    }
    std::ofstream file(filename, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.write(map.table(), map.table_bytes()).flush();
}

void *PrepareForSearch(const std::vector<bool> &bits, int width, int height, const std::string &filename) {
    auto *map = new Map(bits, width, height);
    std::ifstream file(filename, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.read(map->table(), map->table_bytes());
    return map;
}

bool GetPath(void *state, xyLoc start, xyLoc goal, std::vector<xyLoc> &path) {
    Map &map = *static_cast<Map *>(state);
    const int first = start.x + start.y * map.width, last = goal.x + goal.y * map.width;
    if (first != last && map.search(first, last)) {
        for (int cell = last; cell != NO_CELL; cell = map.parents[cell]) {
            path.push_back({static_cast<int16_t>(cell % map.width), static_cast<int16_t>(cell / map.width)});
        }
        std::reverse(path.begin(), path.end());
    }
    return true;
}

std::string GetName() { return "landmarks"; }
