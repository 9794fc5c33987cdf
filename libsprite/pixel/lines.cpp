#include "pixel/lines.hpp"

namespace sprite::detail {
namespace {

using Kind = Cell::Kind;

/// A part whose ink would be this wide, in pixels, has room for a line all round, if it is as thick as this.
constexpr double roomy_ink = 0.56;
constexpr double roomy_thickness = 3;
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
    for (Cell* cell : painted_) outline_round(cell);
    for (Cell* cell : painted_) {
      if (cell->kind == Kind::wire)
        cell->kind = count_sides(cell, Kind::empty) > 0 ? Kind::outline : Kind::fill;
      if (cell->kind == Kind::outline) cell->line = Swatches::outline;
    }
    close_pinholes();
    thin(painted_);
    thin(outline_);
    for (Cell* cell : painted_) blend_if_stray(cell);
    for (Cell* cell : outline_) blend_if_stray(cell);
  }

 private:
  [[nodiscard]] int count_sides(const Cell* cell, Kind kind) const {
    return static_cast<int>(
        std::ranges::count_if(sides_, [&](std::ptrdiff_t side) { return cell[side].kind == kind; }));
  }

  /// A line lies on what is behind, as ink does, so the part in front keeps its shape.
  void part_from_neighbours(Cell* cell) const {
    const Patch& own = cells_.patches[cell->patch];
    for (const std::ptrdiff_t side : sides_) {
      const Cell& other = cell[side];
      if (other.patch == cell->patch || !other.inked) continue;
      const Patch& front = cells_.patches[other.patch];
      if (front.group <= own.group || swatches_.is_dark(other.coat)) continue;
      if (const std::optional<Coat> line = line_between(*cell, other, front)) {
        cell->kind = Kind::line;
        cell->line = *line;
        return;
      }
    }
  }

  [[nodiscard]] std::optional<Coat> line_between(const Cell& back, const Cell& other,
                                                 const Patch& front) const {
    const Coat behind{back.coat.material};
    const Coat ahead{other.coat.material};
    const bool clear = difference(swatches_[behind], swatches_[ahead]) > clear_contrast;
    const Coat darker = swatches_[behind].lightness < swatches_[ahead].lightness ? behind : ahead;
    if (front.ink >= roomy_ink && front.thickness >= roomy_thickness) return Coat{darker.material, line_tone};
    if (clear || front.thickness < 1.5) return std::nullopt;
    return Coat{darker.material, deep_tone};
  }

  void clear_if_alone(Cell* cell) const {
    if (std::ranges::all_of(around_, [&](std::ptrdiff_t step) { return cell[step].empty(); })) *cell = {};
  }

  void outline_round(Cell* cell) {
    if (cell->empty() || cell->kind == Kind::wire) return;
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
    for (std::size_t i = 0, count = outline_.size(); i < count; ++i) {
      Cell* const next = outline_[i] + 1;
      if (next->empty() && count_sides(next, Kind::outline) == 4) add_outline(next);
    }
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
    } else if (const Cell* neighbour = usual_neighbour(cell)) {
      *cell = *neighbour;
      cell->kind = Kind::fill;
    }
  }

  void thin(const std::vector<Cell*>& cells) const {
    for (int pass = 0; pass < 2; ++pass) {
      for (Cell* cell : cells) {
        if (is_spare(cell)) lighten(cell);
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

void draw_ring(Cells& cells, Coat coat) {
  const std::array<std::ptrdiff_t, 8> around = cells.around();
  cells.for_each([&](Cell* cell) {
    const auto outlined = [&](std::size_t i) { return cell[around.at(i)].kind == Kind::outline; };
    if (cell->empty() && (outlined(0) || outlined(2) || outlined(4) || outlined(6)))
      *cell = {.kind = Kind::kept, .coat = coat};
  });
}

}  // namespace sprite::detail
