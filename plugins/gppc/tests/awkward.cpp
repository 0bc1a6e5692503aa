// An entry that does every odd thing that the competition allows. It walks east along its row, so it is right
// only on a map of one open row. On maps of some widths it has a fault.

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "../example/Entry.h"

enum Fault { PREPROCESS_DIES = 11, THROWS, LEAVES_THE_MAP, OUT_OF_MEMORY };

static int calls_in_this_process;
static int saved_width;
// Only the end of the process flushes it.
static std::ofstream index_file;

void PreprocessMap(const std::vector<bool> &, int width, int, const std::string &filename) {
    if (calls_in_this_process++ > 0 || width == PREPROCESS_DIES) std::abort();
    if (width == OUT_OF_MEMORY) throw std::bad_alloc();
    index_file.open(filename + ".width");
    index_file << width;
}

void *PrepareForSearch(const std::vector<bool> &, int width, int, const std::string &filename) {
    std::ifstream(filename + ".width") >> saved_width;
    if (calls_in_this_process++ > 0 || saved_width != width) std::abort();
    return nullptr;
}

// Each call adds one move, with both its ends.
bool GetPath(void *, xyLoc start, xyLoc goal, std::vector<xyLoc> &path) {
    if (saved_width == THROWS) throw std::runtime_error("no route today");
    if (start.x >= goal.x) return true;
    xyLoc here = path.empty() ? start : path.back();
    path.push_back(here);
    // As a place, that point would be the next cell.
    if (saved_width == LEAVES_THE_MAP) path.push_back({static_cast<int16_t>(here.x + 1 - saved_width), 1});
    here.x++;
    path.push_back(here);
    return here.x == goal.x;
}

std::string GetName() { return "awkward"; }
