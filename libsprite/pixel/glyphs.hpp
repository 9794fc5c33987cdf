#pragma once

#include <string>
#include <vector>

#include <sprite/definition.hpp>

namespace sprite::detail {

/// An eye or a mouth, drawn pixel by pixel. Each letter is one pixel:
/// `#` ink, `o` white, `i` iris, `b` bead, `-` a soft line, `m` the mouth's inside, `t` tongue, `.` nothing.
struct Glyph {
  [[nodiscard]] int width() const { return rows.empty() ? 0 : static_cast<int>(rows[0].size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] char& at(int x, int y) {
    return rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
  }
  [[nodiscard]] char at(int x, int y) const {
    return rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
  }

  std::vector<std::string> rows{};
  int left = 0;  ///< Where its corner is from that of the open eye, or of the shut mouth.
  int top = 0;
};

/// What an eye's glyphs depend on. Both eyes of a pair have the same.
struct EyeForm {
  StockEye eye;
  Point size;            ///< In pixels.
  bool ahead = false;    ///< It looks at the viewer, and not to the right.
  bool exposed = false;  ///< It stands out of the head, as on a stalk, so the outline goes round it.
};

/// The eye when it is wide open, with no lid or brow. It sets the place and the size of every state.
Glyph open_eye(const EyeForm& form);

/// `nose_left` is true for the eye on the right of the picture.
Glyph eye_glyph(const EyeForm& form, Eyes state, bool nose_left);

/// Empty if a mouth as small as this is better left out.
Glyph mouth_glyph(MouthStyle style, Mouth state, int width);

}  // namespace sprite::detail
