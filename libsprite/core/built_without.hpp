#pragma once

#include <string>

namespace sprite::detail {

/// The cause of an error, when `what` is asked of a build with the meson option `option` off.
inline std::string built_without(const std::string& what, const std::string& option) {
  return "this libsprite was built without " + what + "; configure with -D" + option + "=true";
}

inline std::string without_pictures() { return built_without("pictures", "pictures"); }
inline std::string without_wardrobe() { return built_without("the stock wardrobe", "wardrobe"); }

}  // namespace sprite::detail
