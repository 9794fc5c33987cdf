#pragma once

#include <string>
#include <vector>

#include "tracing/limbs.hpp"

namespace sprite::detail {

/// What tracing did, beyond the skeleton that it found.
struct TraceFacts {
  std::vector<std::string> left_out{};  ///< In words.
  std::vector<std::string> dropped_layers{};
  std::vector<std::string> pivots{};  ///< Joints that an editor placed.
  bool svg = false;
  bool named = false;  ///< Layers' names gave limbs.
  bool pixel_art = false;
  bool sticker_asked = false;
};

/// Sentences for the user.
std::vector<std::string> notes_on(const DrawnSkeleton& skeleton, const TraceFacts& facts);

}  // namespace sprite::detail
