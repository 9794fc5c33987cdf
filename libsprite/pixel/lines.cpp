#include "pixel/lines.hpp"

#include <utility>

namespace sprite::detail {
namespace {

using Kind = Cell::Kind;

/// A part whose ink would be this wide, in pixels, has room for a line all round, if it is as thick as this.
constexpr double roomy_ink = 0.54;
constexpr double roomy_thickness = 3;
constexpr double least_telling_ink = 0.33;
/// Colours that differ by less than this need a line between them.
constexpr double clear_contrast = 0.15;

class Liner {
 public:
  Liner(Cells& cells, const Swatches& swatches)
      : cells_(cells),
        swatches_(swatches),
        around_(cells.around()),
        sides_{around_[0], around_[2], around_[4], around_[6]} {}

  void draw() {
    cells_.for_each([&](Cell* cell) {
      if (cell->kind == Kind::fill) part_from_neighbours(cell);
      if (cell->kind != Kind::empty) painted_.push_back(cell);
    });
    for (Cell* cell : painted_) clear_if_alone(cell);
    for (Cell* cell : painted_) clear_if_bump(cell);
    for (Cell* cell : painted_) outline_round(cell);
    for (Cell* cell : painted_) {
      if (cell->kind == Kind::wire)
        cell->kind = count_sides(cell, Kind::empty) > 0 ? Kind::outline : Kind::fill;
      if (cell->kind == Kind::outline) cell->line = Swatches::outline;
    }
    close_pinholes();
    const std::vector<Cell*> all = all_cells();
    thin(all);
    for (Cell* cell : all) blend_if_stray(cell);
    thin(all);
  }

  /// Where the outlines of the two meet, they become one.
  void add_marks(const Cells& marks, bool behind) {
    const PixelRect area = marks.extent();
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        Cell& cell = cells_.at(x, y);
        if (!marks.at(x, y).empty() && (cell.empty() || !behind)) cell = marks.at(x, y);
      }
    }
    cells_.for_each([&](Cell* cell) {
      if (cell->kind == Kind::outline) outline_.push_back(cell);
      if (!cell->empty() && cell->kind != Kind::outline) painted_.push_back(cell);
    });
    close_pinholes();
    thin(all_cells());
  }

 private:
  /// The outline comes last, so that inner lines give way before it does.
  [[nodiscard]] std::vector<Cell*> all_cells() const {
    std::vector<Cell*> all = painted_;
    all.insert(all.end(), outline_.begin(), outline_.end());
    return all;
  }

  [[nodiscard]] int count_sides(const Cell* cell, Kind kind) const {
    return static_cast<int>(
        std::ranges::count_if(sides_, [&](std::ptrdiff_t side) { return cell[side].kind == kind; }));
  }

  /// A line lies on what is behind, as ink does, so the part in front keeps its shape.
  void part_from_neighbours(Cell* cell) const {
    const CellOwner& own = cells_.patches[cell->patch];
    for (const std::ptrdiff_t side : sides_) {
      const Cell& other = cell[side];
      if (other.patch == cell->patch || !other.inked) continue;
      const CellOwner& front = cells_.patches[other.patch];
      if (front.group <= own.group || (front.cut && own.cut) || swatches_.is_dark(other.coat)) continue;
      if (const std::optional<Coat> line = line_between(*cell, other, front)) {
        cell->kind = Kind::line;
        cell->line = *line;
        return;
      }
    }
  }

  [[nodiscard]] std::optional<Coat> line_between(const Cell& back, const Cell& other,
                                                 const CellOwner& front) const {
    const Coat behind{back.coat.material};
    const Coat ahead{other.coat.material};
    const bool clear = difference(swatches_[behind], swatches_[ahead]) > clear_contrast;
    const Coat darker = swatches_[behind].lightness < swatches_[ahead].lightness ? behind : ahead;
    const Coat strong{darker.material, line_tone};
    if (front.ink >= roomy_ink && front.thickness >= roomy_thickness) return strong;
    // With less room, lines are kept for what tells the pose: the head, the limbs and what they hold.
    const CellOwner& own = cells_.patches[back.patch];
    if (front.member == own.member || front.role == CellOwner::Role::feature) {
      const bool large = std::min(front.thickness, own.thickness) >= roomy_thickness + 0.5;
      return !clear && large ? std::optional(Coat{darker.material, deep_tone}) : std::nullopt;
    }
    if (front.thickness < (front.role == CellOwner::Role::held ? 1.1 : 1.4)) return std::nullopt;
    const bool telling = front.role != CellOwner::Role::plain && front.ink >= least_telling_ink;
    return telling || !clear ? std::optional(strong) : std::nullopt;
  }

  void clear_if_alone(Cell* cell) const {
    if (std::ranges::all_of(around_, [&](std::ptrdiff_t step) { return cell[step].empty(); })) *cell = {};
  }

  /// One pixel that stands out from a straight edge, as where a leg ends just below its foot.
  void clear_if_bump(Cell* cell) const {
    if (cell->kind == Kind::wire || count_sides(cell, Kind::empty) != 3) return;
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      const Cell* base = cell + sides_[i];
      const std::ptrdiff_t along = sides_[(i + 1) % sides_.size()];
      if (base->empty() || base[along].empty() || base[-along].empty()) continue;
      if (base->patch != cell->patch || (!base[2 * along].empty() && !base[-2 * along].empty())) *cell = {};
    }
  }

  void outline_round(Cell* cell) {
    if (cell->empty() || cell->kind == Kind::wire || cell->kind == Kind::outline) return;
    for (const std::ptrdiff_t side : sides_) {
      if (cell[side].empty()) add_outline(cell + side);
    }
  }

  void add_outline(Cell* cell) {
    *cell = {.kind = Kind::outline, .line = Swatches::outline};
    outline_.push_back(cell);
  }

  /// One pixel of background within the outline would glint.
  void close_pinholes() {
    // A copy, since this adds to it.
    for (Cell* const cell : std::vector(outline_.begin(), outline_.end())) {
      Cell* const next = cell + 1;
      if (next->empty() && count_sides(next, Kind::outline) == 4) add_outline(next);
    }
  }

  /// Where a wire meets the outline, or another wire, they may make a square corner that outlines nothing.
  void clear_if_corner(Cell* cell) const {
    const auto inked = [&](std::size_t i) {
      const Cell& side = cell[sides_[i % 4]];
      return side.kind == Kind::outline || (!side.empty() && alike(side, *cell));
    };
    if (cell->kind != Kind::outline || count_sides(cell, Kind::empty) != 2) return;
    if (!(inked(0) || inked(2)) || !(inked(1) || inked(3))) return;
    // A wire may go on from the corner.
    const std::ptrdiff_t outward = (inked(0) ? sides_[2] : sides_[0]) + (inked(1) ? sides_[3] : sides_[1]);
    if (!cell[outward].empty()) return;
    for (const std::ptrdiff_t side : sides_) {
      if (!cell[side].empty()) cell[side] = {.kind = Kind::outline, .line = Swatches::outline};
    }
    *cell = {};
  }

  /// Whether a dark pixel only thickens a line or doubles its corner, so that the line is whole without it.
  [[nodiscard]] bool is_spare(const Cell* cell) const {
    if (!cell->dark() || count_sides(cell, Kind::empty) > 0) return false;
    const auto dark = [&](std::size_t i) { return cell[around_[i % 8]].dark(); };
    int pieces = 0;
    bool corner = false;
    for (std::size_t i = 0; i < 8; i += 2) {
      pieces += !dark(i) && (dark(i + 1) || dark(i + 2)) ? 1 : 0;
      corner = corner || (dark(i) && dark(i + 2));
    }
    return corner && pieces == 1;
  }

  /// The commonest fill beside a cell; null if it has none.
  [[nodiscard]] const Cell* usual_neighbour(const Cell* cell) const {
    const Cell* best = nullptr;
    std::ptrdiff_t most = 0;
    for (const std::ptrdiff_t side : sides_) {
      if (cell[side].empty() || cell[side].dark()) continue;
      const std::ptrdiff_t count =
          (cell[side].kind == Kind::kept ? 0 : 8) +
          std::ranges::count_if(around_, [&](std::ptrdiff_t step) { return alike(cell[step], cell[side]); });
      if (count > most) std::tie(best, most) = std::pair(cell + side, count);
    }
    return best;
  }

  [[nodiscard]] bool alike(const Cell& one, const Cell& other) const {
    return !one.empty() && swatches_.index_of(one.shown()) == swatches_.index_of(other.shown());
  }

  void lighten(Cell* cell) const {
    if (cell->kind == Kind::line) {
      cell->kind = Kind::fill;
    } else if (const Cell* neighbour = usual_neighbour(cell);
               neighbour != nullptr && count_sides(cell, Kind::empty) == 0) {
      *cell = *neighbour;
      cell->kind = Kind::fill;
    }
  }

  void thin(const std::vector<Cell*>& cells) const {
    for (bool changed = true; std::exchange(changed, false);) {
      for (Cell* cell : cells) {
        if (!cell->dark()) continue;
        clear_if_corner(cell);
        if (is_spare(cell)) lighten(cell);
        changed = changed || !cell->dark();
      }
    }
  }

  void blend_if_stray(Cell* cell) const {
    if (cell->dark() && std::ranges::none_of(around_, [&](std::ptrdiff_t step) { return cell[step].dark(); }))
      lighten(cell);
    if (cell->kind != Kind::fill ||
        std::ranges::any_of(around_, [&](std::ptrdiff_t step) { return alike(cell[step], *cell); }))
      return;
    const Cell* neighbour = usual_neighbour(cell);
    if (neighbour != nullptr && neighbour->kind != Kind::kept) cell->coat = neighbour->coat;
  }

  Cells& cells_;
  const Swatches& swatches_;
  std::array<std::ptrdiff_t, 8> around_;
  std::array<std::ptrdiff_t, 4> sides_;
  std::vector<Cell*> painted_;
  std::vector<Cell*> outline_;
};

}  // namespace

void draw_lines(Cells& cells, const Swatches& swatches) { Liner(cells, swatches).draw(); }

void add_marks(Cells& figure, const Cells& marks, bool behind, const Swatches& swatches) {
  Liner(figure, swatches).add_marks(marks, behind);
}

void draw_ring(Cells& cells, Coat coat) {
  const std::array<std::ptrdiff_t, 8> around = cells.around();
  cells.for_each([&](Cell* cell) {
    const auto outlined = [&](std::size_t i) { return cell[around.at(i)].kind == Kind::outline; };
    if (cell->empty() && (outlined(0) || outlined(2) || outlined(4) || outlined(6)))
      *cell = {.kind = Kind::kept, .coat = coat};
  });
}

}  // namespace sprite::detail
