#pragma once

#include "picture/svg_file.hpp"

namespace sprite::detail {

/// The attribute in which `SvgOutline::xml` gives each hidden element's `hidden_depth`.
inline constexpr const char* hidden_depth_attribute = "data-libsprite-hidden";

/// What librsvg does not tell about an SVG file.
struct SvgOutline {
  SvgElement root;
  std::string xml;                  ///< The file, with every element's `key` as its id.
  std::vector<std::string> images;  ///< The `data:` addresses of embedded images.
};

/// Throws `Error` for bad XML, another kind of document, or more elements than the limit.
SvgOutline outline_svg(std::string_view bytes);

}  // namespace sprite::detail
