#include "tracing/figure_mask.hpp"

#include <fmt/format.h>

#include <numeric>
#include <ranges>

#include <sprite/error.hpp>

namespace sprite::detail {
namespace {

int extent_of(const PixelRect& bounds) { return std::max(bounds.width, bounds.height); }

/// Joins bare pixels into basins from the widest places down. A basin that meets the outside only through a
/// neck much narrower than itself, beside a loose line, stays apart.
class Basins {
 public:
  Basins(const Mask& ink, const Mask& loose, double gap)
      : room_(nearness_to(ink).distance),
        to_loose_(nearness_to(loose).distance),
        parent_(ink.width(), ink.height(), -1),
        peak_(room_),
        gap_(gap) {
    // Sorted by half pixels of room; beyond the widest neck, order does not matter.
    std::vector<std::vector<int>> levels(static_cast<std::size_t>(gap) + 3);
    for (int i = 0; i < ink.size(); ++i) {
      if (ink[i] == 0)
        levels[std::min(static_cast<std::size_t>(2 * room_[i]), levels.size() - 1)].push_back(i);
    }
    for (const auto& level : std::views::reverse(levels)) {
      for (const int cell : level) add(cell);
    }
  }

  bool outside(int cell) { return parent_[cell] >= 0 && peak_[root_of(cell)] == open; }

 private:
  static constexpr float open = 1e9F;

  int root_of(int cell) {
    while (parent_[cell] != cell) cell = parent_[cell] = parent_[parent_[cell]];
    return cell;
  }

  void add(int cell) {
    parent_[cell] = cell;
    int neighbours = 0;
    parent_.beside(cell, [&](int) { ++neighbours; });
    if (neighbours < 4) peak_[cell] = open;
    const float neck = room_[cell];
    parent_.beside(cell, [&](int other) {
      if (parent_[other] < 0) return;
      int a = root_of(cell);
      int b = root_of(other);
      if (peak_[a] > peak_[b]) std::swap(a, b);
      const bool apart = peak_[b] == open && peak_[a] != open && 2 * neck <= gap_ &&
                         peak_[a] > 2.4 * neck + 1 && to_loose_[cell] < 1.5 * neck + 3;
      if (!apart) parent_[a] = b;
    });
  }

  Grid<float> room_;
  Grid<float> to_loose_;
  Grid<int> parent_;
  Grid<float> peak_;
  double gap_;
};

double gap_to(const MaskPatch& patch, const Grid<float>& distance) {
  return distance[std::ranges::min(patch.cells, {}, [&](int i) { return distance[i]; })];
}

/// A figure counts by its area and its length, as a stick figure has little area, and less near the edge.
double prominence(const MaskPatch& patch, const Mask& page) {
  const double off = length({patch.centre.x / page.width() - 0.5, patch.centre.y / page.height() - 0.5});
  return std::sqrt(patch.area()) * std::sqrt(extent_of(patch.bounds)) * (1 - 1.2 * off);
}

void refuse_several(const std::vector<MaskPatch>& patches, const MaskPatch& main,
                    const Grid<float>& distance) {
  int alike = 1;
  int large = 1;
  for (const MaskPatch& patch : patches) {
    if (&patch == &main || patch.area() < 0.15 * main.area()) continue;
    if (gap_to(patch, distance) < 0.015 * extent_of(main.bounds) && patches.size() > 12) continue;
    const bool beside = patch.bounds.x >= main.centre.x || patch.bounds.right() <= main.centre.x;
    const double taller = 1.0 * patch.bounds.height / main.bounds.height;
    if (taller > 0.72 && taller < 1.4 && patch.area() > 0.5 * main.area() && beside) ++alike;
    if (gap_to(patch, distance) > 0.06 * extent_of(main.bounds)) ++large;
  }
  // Loose arms and legs are long and thin beside a head or a trunk, and figures on a sheet are built alike.
  std::array<int, 2> builds{};
  for (const MaskPatch& patch : patches) {
    const bool thin = extent_of(patch.bounds) > 1.8 * std::min(patch.bounds.width, patch.bounds.height);
    if (patch.area() >= 0.15 * main.area()) ++builds[thin ? 1 : 0];
  }
  if (large > 200) throw Error("the picture has no figure that stands out; draw it on a plain background");
  if (large >= 5 && large <= 30 && builds[0] > 0 && builds[1] >= std::max(3, builds[0])) {
    throw Error(fmt::format(
        "the picture holds {} loose parts, and nothing says where they go; put them together as a figure in "
        "a paint program, and export that, or each part in its place to a folder of layer PNGs",
        large));
  }
  if (alike > 1 || large >= 8) {
    throw Error(
        "the picture is a sheet of several figures; crop it to one, or choose one with --crop "
        "X,Y,WIDTH,HEIGHT");
  }
}

/// How many cells of ink follow one another from a cell on, along its row.
int run_of_ink(const Mask& ink, int x, int y, int step) {
  int run = 0;
  while (ink.at(x + step * (run + 1), y) != 0) ++run;
  return run;
}

/// Whether paint, and not just a line, lies on both sides of most of a bare patch.
bool lies_between_paint(const MaskPatch& patch, const Mask& ink, double thick) {
  int sides = 0;
  int painted = 0;
  for (const int cell : patch.cells) {
    for (const int step : {-1, 1}) {
      const int run = run_of_ink(ink, cell % ink.width(), cell / ink.width(), step);
      sides += run > 0 ? 1 : 0;
      painted += run > thick ? 1 : 0;
    }
  }
  return painted > 0.8 * sides;
}

/// The cells of the figure below row `top` that can be reached from `seed` without a step in colour.
Mask flat_region(const Mask& figure, const Grid<Shade>& color, int seed, int top) {
  Mask region(figure.width(), figure.height());
  std::vector<int> open{seed};
  region[seed] = 1;
  while (!open.empty()) {
    const int cell = open.back();
    open.pop_back();
    figure.beside(cell, [&](int next) {
      if (region[next] != 0 || figure[next] == 0 || next < top * figure.width()) return;
      if (difference(color[next], color[cell]) > 0.06 || difference(color[next], color[seed]) > 0.25) return;
      region[next] = 1;
      open.push_back(next);
    });
  }
  return region;
}

bool drop_ground_at(Mask& figure, const Grid<Shade>& color, int seed) {
  const PixelRect bounds = bounds_of_set(figure);
  const int top = bounds.bottom() - bounds.height / 5;
  if (chroma(color[seed]) > 0.3) return false;
  const Mask ground = flat_region(figure, color, seed, top);
  const PixelRect box = bounds_of_set(ground);
  if (box.y <= top || box.width < 3.5 * box.height || box.width < 0.2 * bounds.height) return false;

  const Mask rest = opened(figure.where([&](int i) { return figure[i] != 0 && ground[i] == 0; }), 1.5);
  const PixelRect feet = bounds_of_set(rest.cropped({0, box.y - 2, figure.width(), box.height + 2}));
  // Shoes are no wider than themselves, while a shadow reaches past both feet.
  const double past = std::min(feet.x - box.x, box.right() - feet.right());
  const bool black = brightness(color[seed]) < 0.25;
  if (feet.empty() || past < (black ? 0.12 * bounds.height : 0.02 * box.width)) return false;
  if (feet.height < 0.25 * box.height + 2 && box.width < 8 * box.height) return false;
  for (int i = std::max(box.y - 2, 0) * figure.width(); i < figure.size(); ++i) figure[i] = rest[i];
  return true;
}

/// A shadow that falls to one side is grey and longer than any shoe. The feet stand deep in it, and may cut
/// it into pieces.
bool drop_cast_shadow(Mask& figure, const Grid<Shade>& color, int seed) {
  const PixelRect bounds = bounds_of_set(figure);
  const int top = bounds.bottom() - bounds.height / 5;
  if (chroma(color[seed]) > 0.1 || brightness(color[seed]) < 0.25) return false;
  const PixelRect piece = bounds_of_set(flat_region(figure, color, seed, top));
  if (piece.y <= top || piece.width < 1.5 * piece.height) return false;
  const PixelRect band{0, piece.y - piece.height / 3, figure.width(), figure.height()};
  const Mask ground = figure.where([&](int i) {
    return figure[i] != 0 && i >= band.y * band.width && difference(color[i], color[seed]) < 0.06;
  });
  const PixelRect box = bounds_of_set(ground);
  const Mask rest = opened(figure.where([&](int i) { return figure[i] != 0 && ground[i] == 0; }), 2);
  const PixelRect feet = bounds_of_set(rest.cropped({0, box.y, figure.width(), box.height}));
  // Few shoes are both pale and flat.
  const double least = (brightness(color[seed]) > 0.75 ? 0.25 : 0.45) * bounds.height;
  if (box.width < std::max({least, 5.0 * box.height, feet.width + 0.06 * bounds.height}) ||
      feet.height < 0.7 * box.height || count_set(ground) < 0.4 * box.width * box.height)
    return false;
  // Two grey shoes have air between them.
  for (int x = box.x; x < box.right(); ++x) {
    if (count_set(figure.cropped({x, box.y, 1, box.height})) == 0) return false;
  }
  for (int i = std::max(box.y - 2, 0) * figure.width(); i < figure.size(); ++i) figure[i] = rest[i];
  return true;
}

/// A line or a scribble for the ground is far thinner than the feet, and runs on past them both ways.
bool drop_ground_line(Mask& figure) {
  const PixelRect bounds = bounds_of_set(figure);
  const PixelRect band{0, bounds.bottom() - bounds.height / 10, figure.width(), bounds.height / 10};
  const Mask low = figure.cropped(band.grown(1));
  const Mask thick = opened(low, 0.022 * bounds.height);
  const PixelRect line = bounds_of_set(low);
  const PixelRect feet = bounds_of_set(thick);
  if (feet.empty() || std::min(feet.x - line.x, line.right() - feet.right()) < 0.1 * bounds.height)
    return false;
  // Thin legs, and a tail, come down from above.
  const PixelRect legs = bounds_of_set(low.cropped({0, 1, low.width(), 1}));
  if (legs.x < feet.x - 0.03 * bounds.height || legs.right() > feet.right() + 0.03 * bounds.height)
    return false;
  const Mask rest = opened(figure, 0.022 * bounds.height);
  const Grid<float> away = nearness_to(rest).distance;
  for (int i = band.y * figure.width(); i < figure.size(); ++i)
    figure[i] = away[i] < 0.006 * bounds.height ? figure[i] : 0;
  return true;
}

}  // namespace

Mask enclosed_by(Mask ink, double gap) {
  // The top of the picture closes a head that it cuts through.
  for (int x = 0, last = -1; x < ink.width(); ++x) {
    if (ink(x, 0) == 0) continue;
    for (int between = last; last >= 0 && x - last < 5 * gap && between < x; ++between) ink(between, 0) = 1;
    last = x;
  }
  // Two closed shapes that nearly touch, as a hand and a hip do, leave no gap in an outline.
  const Grid<float> to_closed = nearness_to(opened(without_holes(ink), 0.4 * gap)).distance;
  Basins basins(ink, ink.where([&](int i) { return ink[i] != 0 && to_closed[i] > 3; }), gap);
  return ink.where([&](int i) { return !basins.outside(i); });
}

std::vector<std::string> keep_one_figure(Mask& regions, double reach) {
  const std::vector<MaskPatch> patches = patches_of(regions);
  if (patches.empty()) throw Error("the picture draws nothing that can be told from its background");
  const MaskPatch& main =
      *std::ranges::max_element(patches, {}, [&](const MaskPatch& p) { return prominence(p, regions); });
  Mask figure(regions.width(), regions.height());
  set_cells(figure, main, 1);
  if (patches.size() == 1) return {};
  Grid<float> distance = nearness_to(figure).distance;
  refuse_several(patches, main, distance);

  PixelRect bounds = main.bounds;
  // A piece that joins brings others within reach.
  for (int round = 0, joined = 1; round < 4 && joined > 0; ++round) {
    joined = 0;
    const double size = extent_of(bounds);
    const PixelRect before = bounds;
    for (const MaskPatch& patch : patches) {
      const bool speck = extent_of(patch.bounds) < 0.03 * size;
      // Letters stand above or below a figure, and are small beside it.
      const bool caption = (patch.bounds.y >= before.bottom() || patch.bounds.bottom() <= before.y) &&
                           patch.bounds.height < 0.2 * size && patch.area() < 0.08 * main.area();
      const double allowed = (caption ? 0.011 : (speck ? 0.4 : 1) * reach) * size;
      if (figure[patch.cells[0]] != 0 || gap_to(patch, distance) > std::max(allowed, 2.0)) continue;
      set_cells(figure, patch, 1);
      bounds = bounds.united(patch.bounds);
      joined += speck ? 0 : 1;
    }
    if (joined > 0) distance = nearness_to(figure).distance;
  }
  const auto left = std::ranges::count_if(patches, [&](const MaskPatch& patch) {
    return figure[patch.cells[0]] == 0 && extent_of(patch.bounds) > 0.025 * extent_of(bounds);
  });
  regions = std::move(figure);
  if (left == 0) return {};
  return {fmt::format("{} mark{} apart from the figure", left, left == 1 ? "" : "s")};
}

void open_gaps(Mask& figure, const Mask& ink) {
  const PixelRect bounds = bounds_of_set(figure);
  const Mask bare = figure.where([&](int i) { return figure[i] != 0 && ink[i] == 0; });
  if (count_set(bare) > 0.3 * count_set(figure)) return;
  const double middle = patches_of(figure).front().centre.x;
  const double height = bounds.height;
  const std::vector<MaskPatch> patches = patches_of(bare, false);
  // Crayon leaves many narrow streaks of paper.
  const bool streaky = std::ranges::count_if(patches, [&](const MaskPatch& patch) {
                         return extent_of(patch.bounds) > 0.03 * height;
                       }) > 12;
  // Only in a slender figure is the white at the height of the chest sure to be no eye.
  const bool slender = std::ranges::max(depth_in(figure).cells()) < 0.16 * height;
  for (const MaskPatch& patch : patches) {
    const PixelRect& box = patch.bounds;
    const double level = (patch.centre.y - bounds.y) / height;
    if (box.height < 0.05 * height || level < 0.3) continue;
    if (streaky && patch.area() < 0.025 * height * box.height) continue;
    const bool tall = box.height > 1.3 * box.width;
    const double aside = std::abs(patch.centre.x - middle) - box.width / 2.0;
    const double lifted = (bounds.bottom() - box.bottom()) / height;
    const bool between_legs = (lifted < 0.2 && tall) || (lifted < 0.1 && box.height > 0.15 * height);
    const bool under_arm =
        (aside > 0.05 * height && level > 0.4 && tall) || (slender && aside > 0.025 * height);
    if ((between_legs || under_arm) && lies_between_paint(patch, ink, 0.015 * height))
      set_cells(figure, patch, 0);
  }
}

bool drop_ground(Mask& figure, const Grid<Shade>& color) {
  const PixelRect bounds = bounds_of_set(figure);
  const Grid<float> depth = depth_in(figure);
  std::vector<int> low;
  for (int i = (bounds.bottom() - bounds.height / 10) * figure.width(); i < figure.size(); ++i) {
    // Clear of the soft edge.
    if (depth[i] >= 2) low.push_back(i);
  }
  if (low.empty()) return false;
  const auto [left, right] = std::ranges::minmax(low, {}, [&](int i) { return i % figure.width(); });
  return drop_ground_at(figure, color, low.back()) || drop_cast_shadow(figure, color, left) ||
         drop_cast_shadow(figure, color, right) || drop_ground_line(figure);
}

}  // namespace sprite::detail
