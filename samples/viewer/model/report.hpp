#pragma once

#include <string>

#include "model/viewer.hpp"

namespace sprite::viewer {

/// What `--stats` writes: the cache's counters and limits, as JSON.
std::string stats_json(const Viewer& viewer);

}  // namespace sprite::viewer
