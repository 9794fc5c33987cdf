#include "tracing/silhouette.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace sprite::detail {
namespace {

/// Dijkstra's search over the cells that have depth. It starts from `seeds`, lowers `cost` where it can, and
/// calls `reached(cell, from)` each time. `weight(cell)` is the cost of a unit of length there.
template <class Weight, class Reached>
void spread_from(const std::vector<int>& seeds, const Grid<float>& depth, Grid<float>& cost, Weight weight,
                 Reached reached) {
  using Entry = std::pair<float, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (const int seed : seeds) queue.emplace(cost[seed], seed);
  while (!queue.empty()) {
    const Entry from = queue.top();
    queue.pop();
    if (from.first > cost[from.second]) continue;
    depth.around(from.second, 1, [&](int next) {
      if (depth[next] == 0) return;
      const int apart = std::abs(next - from.second);
      const float total = from.first + weight(next) * (apart == 1 || apart == depth.width() ? 1 : 1.4142F);
      if (total >= cost[next]) return;
      cost[next] = total;
      reached(next, from.second);
      queue.emplace(total, next);
    });
  }
}

/// Ties each piece to the others by the shortest way.
void join_pieces(Mask& inside) {
  std::vector<MaskPatch> pieces = patches_of(inside);
  Mask joined(inside.width(), inside.height());
  constexpr std::size_t most = 24;
  if (pieces.size() > most) pieces.resize(most);
  std::erase_if(pieces, [&](const MaskPatch& piece) { return piece.area() < 6 && &piece != pieces.data(); });
  for (auto next = pieces.begin(); next != pieces.end();) {
    set_cells(joined, *next, 1);
    pieces.erase(next);
    if (pieces.empty()) break;
    const Nearness near = nearness_to(joined);
    const auto closest = [&](const MaskPatch& piece) {
      return std::ranges::min(piece.cells, {}, [&](int i) { return near.distance[i]; });
    };
    next = std::ranges::min_element(pieces, {},
                                    [&](const MaskPatch& piece) { return near.distance[closest(piece)]; });
    // The tie is as wide as the gap is even, so that a waist is crossed sooner than a hand's touch.
    Mask piece(inside.width(), inside.height());
    set_cells(piece, *next, 1);
    const Grid<float> other = nearness_to(piece).distance;
    const float gap = near.distance[closest(*next)];
    const Mask ties = piece.where([&](int i) {
      return near.distance[i] > 0 && other[i] > 0 && near.distance[i] + other[i] <= gap + 1;
    });
    if (const std::vector<MaskPatch> found = patches_of(ties); !found.empty())
      set_cells(joined, found.front(), 1);
  }
  inside = std::move(joined);
}

}  // namespace

Silhouette::Silhouette(const Bitmap& figure) {
  const double resolution = size / std::max(figure.area().width, figure.area().height);
  // With a clear rim, the steps of enlarged pixel art are smoothed at the picture's edges too.
  const PixelRect wider = PixelRect{0, 0, figure.width(), figure.height()}.grown(1);
  const Bitmap rimmed(figure.to_picture().bounds(to_rect(wider)), wider.width,
                      grid_of(figure).cropped(wider).cells());
  const Bitmap small(figure.area().grown(3 / resolution), resolution,
                     [&](cairo_t* cr) { rimmed.paint(cr, CAIRO_FILTER_GOOD); });
  to_picture = small.to_picture();
  const PixelGrid pixels = grid_of(small);
  color = pixels.map([&](int i) { return over_white(pixels[i]); });
  const std::uint32_t most = std::ranges::max(pixels.cells()) >> 24;
  opacity = most / 255.0;
  // A tiny picture is smoothed out to the grid's rim, which must stay clear.
  const Rect within = to_rect(PixelRect{0, 0, pixels.width(), pixels.height()}.grown(-2));
  inside = pixels.where([&](int i) {
    return (pixels[i] >> 24) * 9 >= most * 4 && pixels[i] != 0 && within.contains(pixels.centre_of(i));
  });
  for (const MaskPatch& hole : patches_of(inside.where([&](int i) { return inside[i] == 0; }), false)) {
    // Glass, and specks that the paint missed.
    const bool glass = std::ranges::all_of(hole.cells, [&](int i) { return pixels[i] >> 24 > 8; });
    if (hole.bounds.x > 0 && (hole.area() < 8 || glass)) set_cells(inside, hole, 1);
  }
  if (count_set(inside) == 0) inside(inside.width() / 2, inside.height() / 2) = 1;
  join_pieces(inside);
  depth = depth_in(inside);
  const MaskPatch whole = patches_of(inside).front();
  bounds = to_rect(whole.bounds);
  centre = whole.centre;
}

bool Silhouette::cut(std::span<const int> cells) {
  if (cells.empty()) return false;
  Mask rest = inside;
  for (const int cell : cells) rest[cell] = 0;
  const std::vector<MaskPatch> parts = patches_of(rest);
  if (parts.empty() || parts[0].area() < 0.99 * count_set(rest)) return false;
  inside = std::move(rest);
  depth = depth_in(inside);
  return true;
}

int Midline::index_at(double distance) const {
  return std::min(static_cast<int>(std::ranges::lower_bound(lengths, distance) - lengths.begin()), last());
}

int fork_of(const Midline& a, const Midline& b) {
  // Ways along a wide ridge may run side by side, and fall a few steps out of pace.
  const auto together = [&](int i) {
    for (int j = std::max(i - 4, 0); j <= std::min(i + 4, b.last()); ++j) {
      if (length(a.at(i) - b.at(j)) < std::clamp(0.4 * a.radius(i), 1.5, 3.0)) return true;
    }
    return false;
  };
  int fork = 0;
  for (int i = 1; i <= std::min({a.last(), b.last(), fork + 8}); ++i) fork = together(i) ? i : fork;
  return fork;
}

MidlineTree::MidlineTree(const Grid<float>& depth, Point root)
    : depth_(depth), parent_(depth.width(), depth.height(), -1) {
  const auto away = [&](int i) { return depth[i] > 0 ? length(depth.centre_of(i) - root) : HUGE_VAL; };
  for (int i = 0; i < depth.size(); ++i) root_ = away(i) < away(root_) ? i : root_;
  Grid<float> cost(depth.width(), depth.height(), HUGE_VALF);
  cost[root_] = 0;
  parent_[root_] = root_;
  spread_from(
      {root_}, depth, cost, [&](int i) { return 1 / ((depth[i] + 1) * (depth[i] + 1)); },
      [&](int cell, int from) { parent_[cell] = from; });
}

Midline MidlineTree::to(Point place) const {
  const auto away = [&](int i) { return parent_[i] >= 0 ? length(parent_.centre_of(i) - place) : HUGE_VAL; };
  int nearest = root_;
  for (int i = 0; i < parent_.size(); ++i) nearest = away(i) < away(nearest) ? i : nearest;
  return to_cell(nearest);
}

Midline MidlineTree::to_cell(int cell) const {
  Midline line;
  for (;; cell = parent_[cell]) {
    line.points.push_back(parent_.centre_of(cell));
    line.radii.push_back(depth_[cell]);
    if (cell == root_) break;
  }
  std::ranges::reverse(line.points);
  std::ranges::reverse(line.radii);
  line.lengths.assign(1, 0);
  for (int i = 1; i <= line.last(); ++i)
    line.lengths.push_back(line.lengths.back() + length(line.at(i) - line.at(i - 1)));
  return line;
}

// The next tip is the cell furthest beyond the discs along the branches so far.
std::vector<Midline> MidlineTree::branches(double least) const {
  constexpr std::size_t most = 28;
  std::vector<Midline> found;
  Grid<float> beyond(depth_.width(), depth_.height(), HUGE_VALF);
  for (int tip = root_; found.size() < most;) {
    std::vector<int> seeds;
    for (int cell = tip; beyond[cell] > -depth_[cell] || cell != root_; cell = parent_[cell]) {
      beyond[cell] = std::min(beyond[cell], -depth_[cell]);
      seeds.push_back(cell);
    }
    spread_from(seeds, depth_, beyond, [](int) { return 1.0F; }, [](int, int) {});
    for (int i = 0; i < beyond.size(); ++i) tip = parent_[i] >= 0 && beyond[i] > beyond[tip] ? i : tip;
    if (beyond[tip] < least) break;
    found.push_back(to_cell(tip));
  }
  return found;
}

}  // namespace sprite::detail
