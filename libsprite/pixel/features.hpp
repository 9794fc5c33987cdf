#pragma once

#include <vector>

#include "pixel/face_trim.hpp"
#include "pixel/glyphs.hpp"
#include "pixel/part_painter.hpp"

namespace sprite::detail {

/// Draws stock eyes and mouths from glyphs, in place of their shapes. Glyphs never turn but by quarters, and
/// the two eyes of a pair are equal and level.
class FeaturePainter {
 public:
  FeaturePainter(Cells& cells, FaceTrim& trim, const PixelJob& job);

  /// Whether a shape is a piece of a feature that a glyph stands for.
  [[nodiscard]] bool has_glyph(std::size_t shape) const { return feature_of_[shape] != none; }
  /// In pixels, the height of the tallest eye on a part's joint; 0 if that has none.
  [[nodiscard]] double eye_height_beside(const ShapeSource& source) const;
  /// Paints the glyph, if the shape is the first of its feature.
  void paint(std::size_t shape);

 private:
  static constexpr std::size_t none = SIZE_MAX;

  struct Placed {
    std::size_t shape;
    const ShapeSource* source;
    Transform upright;  ///< From the glyph's axes to the picture's: quarter turns and a mirror.
    Point centre;       ///< In pixels, on the glyph's axes.
    Point size;
    std::size_t twin = none;
    bool nose_left = false;
    bool seated = false;
    bool exposed = false;
    PixelRect box{};  ///< Of the open eye.
  };

  void pair_eyes();
  void seat(Placed& eye);
  int place_pair(Placed& eye);
  [[nodiscard]] EyeForm form_of(const Placed& eye) const;
  [[nodiscard]] Cell* cell_at(const Placed& feature, int x, int y) const;
  [[nodiscard]] int overhang(const Placed& eye, int shift) const;
  [[nodiscard]] int crowding(const Placed& mouth, const Glyph& glyph, int left, int top) const;
  void paint_mouth(const Placed& mouth);
  void stamp(const Placed& feature, const Glyph& glyph, int left, int top, bool on_trial);

  Cells& cells_;
  FaceTrim& trim_;
  const PixelJob& job_;
  std::vector<Placed> features_;
  std::vector<std::size_t> feature_of_;  ///< For each shape.
};

}  // namespace sprite::detail
