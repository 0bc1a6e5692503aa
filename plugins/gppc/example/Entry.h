// What the competition asks of an entry.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace GPPC {
struct xyLoc {
    int16_t x;
    int16_t y;
};
}  // namespace GPPC

using GPPC::xyLoc;

void PreprocessMap(const std::vector<bool> &bits, int width, int height, const std::string &filename);
void *PrepareForSearch(const std::vector<bool> &bits, int width, int height, const std::string &filename);
bool GetPath(void *state, xyLoc start, xyLoc goal, std::vector<xyLoc> &path);
std::string GetName();
