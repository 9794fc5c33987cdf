#pragma once

#include <array>
#include <vector>

#include "pixel/swatches.hpp"

namespace sprite::detail {

/// One pixel of the art while it is being drawn.
struct Cell {
  enum class Kind : std::uint8_t {
    empty,
    fill,
    kept,  ///< A fill that was placed on purpose, as in an eye. Nothing tidies it away.
    wire,  ///< Of something too thin for an outline of its own. In the open it is the outline.
    line,  ///< An inner line, over `coat`.
    outline,
  };

  [[nodiscard]] bool empty() const { return kind == Kind::empty; }
  [[nodiscard]] bool dark() const { return kind >= Kind::line; }
  [[nodiscard]] Coat shown() const { return dark() ? line : coat; }
  friend bool operator==(const Cell&, const Cell&) = default;

  Kind kind = Kind::empty;
  bool inked = false;  ///< Whether what it belongs to has an ink line here.
  Coat coat{};
  Coat line{};
  std::uint16_t patch = 0;  ///< Its position in `Cells::patches`.
};

/// What some cells belong to: a part, with the markings on it.
struct CellOwner {
  enum class Role : std::uint8_t { plain, limb, head, held, feature };

  int group = 0;                 ///< No line is drawn within a group, and later ones are in front.
  const void* joint = nullptr;   ///< Equal for patches that move together.
  const void* member = nullptr;  ///< Equal for those of one limb, head, trunk or accessory.
  double ink = 0;                ///< The width that its ink line would have, in pixels.
  double thickness = 0;          ///< In pixels.
  Role role = Role::plain;
  bool cut = false;  ///< It is a piece of a drawing. A line between two such would show where that was cut.
};

/// A picture being drawn. It is read and written by position about the origin, and has an empty margin.
class Cells {
 public:
  /// `area` holds all that will be painted.
  explicit Cells(const PixelRect& area);

  [[nodiscard]] Cell& at(int x, int y) { return cells_[offset(x, y)]; }
  [[nodiscard]] const Cell& at(int x, int y) const { return cells_[offset(x, y)]; }
  [[nodiscard]] bool can_paint(int x, int y) const {
    return x >= area_.x && y >= area_.y && x < area_.right() && y < area_.bottom();
  }
  /// The painted area with room for its outline and ring.
  [[nodiscard]] PixelRect extent() const { return area_.grown(2); }
  /// The steps from a cell's address to its neighbours', clockwise from the right. Even ones share a side.
  [[nodiscard]] std::array<std::ptrdiff_t, 8> around() const {
    const std::ptrdiff_t row = box_.width;
    return {1, row + 1, row, row - 1, -1, -row - 1, -row, 1 - row};
  }
  /// Calls `visit(cell)` with the address of each cell of the extent, whose neighbours can all be read.
  template <class Visit>
  void for_each(Visit visit) {
    const PixelRect area = extent();
    for (int y = area.y; y < area.bottom(); ++y) {
      Cell* const first = &at(area.x, y);
      for (Cell* cell = first; cell != first + area.width; ++cell) visit(cell);
    }
  }
  std::uint16_t add(const CellOwner& patch);

  std::vector<CellOwner> patches{CellOwner{}};

 private:
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>((y - box_.y) * box_.width + x - box_.x);
  }

  PixelRect area_;
  PixelRect box_;
  std::vector<Cell> cells_;
};

}  // namespace sprite::detail
