#pragma once

#include <span>
#include <string_view>

#include "model/viewer.hpp"

namespace sprite::viewer {

struct Shortcut {
  std::string_view key;  ///< As SDL names it.
  std::string_view does;
  std::optional<View> only;  ///< The view that it belongs to, if not all.
  void (*action)(Viewer&);
  bool repeats = false;  ///< While the key is held.
};

std::span<const Shortcut> shortcuts();

/// Does what that key does in the present view, if anything.
void press(Viewer& viewer, std::string_view key, bool repeated = false);

}  // namespace sprite::viewer
