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
constexpr double clear_contrast = 0.17;
constexpr double palest_parting = 0.42;
/// In pixels: what is thinner than this has no room for a cast shadow.
constexpr double casting_thickness = 6;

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
    for (Cell* cell : painted_) shade_if_overhung(cell);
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
    for (Cell* cell : all) blend_if_crumb(cell);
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

  /// A limb has no line where it grows from the trunk, but needs one over the head, a tail or another limb.
  [[nodiscard]] static bool crosses(const CellOwner& front, const CellOwner& back) {
    const bool trunk = back.role == CellOwner::Role::plain && back.member != back.joint;
    return front.role == CellOwner::Role::limb && front.member != back.member && !trunk;
  }

  /// A line lies on what is behind, as ink does, so the part in front keeps its shape.
  void part_from_neighbours(Cell* cell) const {
    const CellOwner& own = cells_.patches[cell->patch];
    for (const std::ptrdiff_t side : sides_) {
      const Cell& other = cell[side];
      if (other.patch == cell->patch || other.empty()) continue;
      const CellOwner& front = cells_.patches[other.patch];
      if (!other.inked && !crosses(front, own)) continue;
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
    const CellOwner& own = cells_.patches[back.patch];
    if (front.ink >= roomy_ink && front.thickness >= roomy_thickness) return strong;
    // With less room, lines are kept for what tells the pose: the head, the limbs and what they hold.
    if (front.member == own.member || front.role == CellOwner::Role::feature) {
      const bool large = std::min(front.thickness, own.thickness) >= roomy_thickness + 0.5;
      return !clear && large ? std::optional(Coat{darker.material, deep_tone}) : std::nullopt;
    }
    if (front.thickness < (front.role == CellOwner::Role::held ? 1.1 : 1.4)) return std::nullopt;
    if (!clear) return darkest(strong);
    const bool telling = front.role == CellOwner::Role::limb
                             ? own.thickness >= roomy_thickness && front.thickness >= 2
                             : front.role != CellOwner::Role::plain;
    return telling && front.ink >= least_telling_ink ? std::optional(strong) : std::nullopt;
  }

  /// Between like colours only the line tells two things apart, so a pale one gives way to ink.
  [[nodiscard]] Coat darkest(Coat line) const {
    return swatches_[line].lightness > palest_parting ? Swatches::ink : line;
  }

  /// A hat, a chin or an arm casts a row of shadow below its line.
  void shade_if_overhung(Cell* cell) const {
    const std::ptrdiff_t up = around_[6];
    if (cell->kind != Kind::fill || cell->coat.tone < base_tone || cell[up].kind != Kind::line ||
        cell[2 * up].kind != Kind::fill)
      return;
    const CellOwner& own = cells_.patches[cell->patch];
    const CellOwner& over = cells_.patches[cell[2 * up].patch];
    const bool casts = over.member != own.member || over.thickness >= casting_thickness;
    if (over.group > own.group && casts && own.thickness >= casting_thickness) cell->coat.tone = shadow_tone;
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
    return corner && pieces == 1 && !parts_alike(cell);
  }

  /// Whether a pixel is all that lies between two members of like colour.
  [[nodiscard]] bool parts_alike(const Cell* cell) const {
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      const Cell& one = cell[sides_[i]];
      const Cell& other = cell[sides_[(i + 1) % sides_.size()]];
      if (one.kind != Kind::fill || other.kind != Kind::fill) continue;
      if (cells_.patches[one.patch].member != cells_.patches[other.patch].member &&
          !cells_.patches[one.patch].cut &&
          difference(swatches_[{one.coat.material}], swatches_[{other.coat.material}]) <= clear_contrast)
        return true;
    }
    return false;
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

  /// Two pixels of light or shade, away from any more, are noise.
  void blend_if_crumb(Cell* cell) const {
    if (cell->kind != Kind::fill || std::abs(cell->coat.tone - base_tone) != 1) return;
    const auto company = [&](const Cell* of) {
      return std::ranges::count_if(around_, [&](std::ptrdiff_t step) { return alike(of[step], *of); });
    };
    if (company(cell) != 1) return;
    Cell* other =
        cell + *std::ranges::find_if(around_, [&](std::ptrdiff_t step) { return alike(cell[step], *cell); });
    const Coat base{cell->coat.material};
    const bool on_base = std::ranges::any_of(sides_, [&](std::ptrdiff_t side) {
      return cell[side].kind == Kind::fill && cell[side].coat == base && cell[side].patch == cell->patch;
    });
    if (on_base && other->kind == Kind::fill && company(other) == 1) cell->coat = other->coat = base;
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

void add_trail(Cells& figure, const Cells& marks, bool behind) {
  const PixelRect area = marks.extent();
  const std::array<std::ptrdiff_t, 8> around = marks.around();
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Cell* mark = &marks.at(x, y);
      if (mark->empty() || (behind && !figure.at(x, y).empty())) continue;
      if (std::ranges::any_of(around, [&](std::ptrdiff_t step) { return !mark[step].empty(); }))
        figure.at(x, y) = *mark;
    }
  }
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
