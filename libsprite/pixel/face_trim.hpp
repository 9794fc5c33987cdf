#pragma once

#include <vector>

#include "pixel/cells.hpp"

namespace sprite::detail {

/// The details that a face can do without: blush, creases, brows and a mouth at rest. Each is painted on
/// trial, and taken back whole if it has no skin between it and a feature that matters more.
class FaceTrim {
 public:
  explicit FaceTrim(Cells& cells) : cells_(cells) {}

  /// Starts a detail of what `joint` carries. A mouth gives way to anything dark, and to what covers it.
  void begin(const void* joint, bool mouth);
  /// Paints one pixel of it.
  void paint(Cell& cell, const Cell& with);
  /// Takes back those that collide.
  void settle(const Swatches& swatches);

 private:
  struct Dab {
    Cell* cell;
    Cell under;
    Cell painted;
  };
  struct Detail {
    const void* joint;
    bool mouth;
    std::vector<Dab> dabs{};
  };

  [[nodiscard]] bool collides(const Detail& detail, const Swatches& swatches) const;

  Cells& cells_;
  std::vector<Detail> details_;
};

}  // namespace sprite::detail
