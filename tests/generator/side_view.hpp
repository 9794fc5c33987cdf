#pragma once

#include <string>

namespace sprite::testing {

/// A seed's file without its views, its forms and its hard joints.
inline std::string side_view_of(std::string source) {
  // The views come last, after a blank line and one comment.
  if (const std::size_t view = source.find("[view."); view != std::string::npos)
    source.erase(source.rfind("\n#", view));
  for (std::size_t at = 0; (at = source.find("\nform = ", at)) != std::string::npos;)
    source.erase(at, source.find('\n', at + 1) - at);
  const std::string hard = "], hard = true }";
  const std::string opening = "{ at = ";
  for (std::size_t at = 0; (at = source.find(hard, at)) != std::string::npos;) {
    source.replace(at, hard.size(), "]");
    source.erase(source.rfind(opening, at), opening.size());
  }
  return source;
}

}  // namespace sprite::testing
