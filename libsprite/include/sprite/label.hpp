#pragma once

#include <cstdint>
#include <string>

#include <sprite/api.hpp>
#include <sprite/color.hpp>
#include <sprite/frame.hpp>
#include <sprite/geometry.hpp>

namespace sprite {

/// Text in any script, shaped by Pango. Draw it as a `Decor`. Its origin is halfway down the text, at the
/// side that `align` names.
struct Label {
  enum class Align : std::uint8_t { left, center, right };

  std::string text{};  ///< UTF-8, shown as it is and never read as markup. Bad bytes show as U+FFFD.
  double size = 16;    ///< Units to the em.
  Color color{1, 1, 1};
  Outline outline{.width = 2};
  Align align = Align::center;
  std::string font = "Sans Bold";  ///< Families and style. Other installed fonts fill in what it lacks.
  double wrap = 0;                 ///< The width at which lines break; 0 for only at newlines.

  friend bool operator==(const Label&, const Label&) = default;
};

struct LabelMetrics {
  Rect box{};  ///< Of the lines, about the origin, without the outline.
  int lines = 0;
  int missing_glyphs = 0;  ///< Characters that no installed font has. They show as boxes.
};

/// Whether the library was built with labels. If not, using one throws an `Error` that says so.
SPRITE_API bool labels_available();

/// Throws `Error` for a field out of range.
SPRITE_API LabelMetrics measure(const Label& label);

}  // namespace sprite
