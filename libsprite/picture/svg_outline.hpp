#pragma once

#include "picture/svg_file.hpp"

namespace sprite::detail {

/// The attribute in which `SvgOutline::xml` marks a hidden element, with a star for each level of its
/// `hidden_depth`.
inline constexpr const char* hidden_depth_attribute = "data-libsprite-hidden";

/// What librsvg does not tell about an SVG file.
struct SvgOutline {
  SvgElement root;
  std::string xml;  ///< The file, with its images embedded and every element's `key` as its id.
};

/// Throws `Error` for bad XML, another kind of document, or more elements than the limit.
SvgOutline outline_svg(std::string_view bytes, const SvgResources& resources);

}  // namespace sprite::detail
