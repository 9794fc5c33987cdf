#pragma once

#include <string>

#include <sprite/geometry.hpp>

namespace sprite::detail {

/// A way to draw an SVG file, for which librsvg must be given another document.
struct SvgVariant {
  Rect view{};       ///< The page, or an area around it. librsvg cuts groups with effects at its edge.
  int revealed = 0;  ///< How many levels of hidden elements show, from the outermost.
  /// Keys of elements, which then show even if they are hidden. What is painted before the first and after
  /// the last is left out.
  std::string first{};
  std::string last{};
  bool with_last = true;

  friend bool operator==(const SvgVariant&, const SvgVariant&) = default;
};

/// `xml` is an `SvgOutline`'s.
std::string variant_xml(const std::string& xml, const Rect& page, const SvgVariant& variant);

}  // namespace sprite::detail
