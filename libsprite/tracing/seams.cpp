#include "tracing/seams.hpp"

#include <queue>

namespace sprite::detail {
namespace {

constexpr float no_seam = -1e6F;

/// What a seam gains in each cell: most on a clear upright edge, and less than nothing where there is none.
Grid<float> seam_gains(const Silhouette& shape) {
  Grid<float> gains = shape.color.map([&](int i) {
    if (shape.depth[i] < 2) return 0.0F;
    const Shade& here = shape.color[i];
    const float edge = std::max(difference(shape.color[i - 1], here), difference(shape.color[i + 1], here));
    // A line is better than the slope beside it.
    const float line = brightness(shape.color[i - 1]) + brightness(shape.color[i + 1]) - 2 * brightness(here);
    return std::min(edge / 0.1F, 1.0F) + std::clamp(line, -0.1F, 0.1F);
  });
  float sum = 0;
  for (const float gain : gains.cells()) sum += gain;
  // Crayon and patterned cloth have edges everywhere.
  const float usual = std::min(0.3F + 0.7F * sum / static_cast<float>(count_set(shape.inside)), 0.65F);
  return gains.map(
      [&](int i) { return shape.inside[i] == 0 ? 0.7F : (shape.depth[i] < 2 ? -0.1F : gains[i] - usual); });
}

/// Whether the figure lies to both sides of a cell just below this one, which is outside it.
bool is_notch(const Silhouette& shape, const Mask& whole, int x, int y) {
  if (whole.at(x, y + 1) != 0) return false;
  int sides = 0;
  for (const int way : {-1, 1}) {
    bool found = false;
    for (int step = 1; step <= 6; ++step) found = found || shape.inside.at(x + way * step, y) != 0;
    sides += found ? 1 : 0;
  }
  return sides == 2;
}

/// What it costs to cut from a cell to the outside along its row: little where an edge runs that way.
float cost_of_way_out(const Silhouette& shape, int x, int y, int way) {
  float cost = 5;
  for (; shape.inside.at(x, y) != 0; x += way)
    cost += 1 - 0.8F * std::min(difference(shape.color(x, y - 1), shape.color(x, y + 1)) / 0.1F, 1.0F);
  return cost;
}

/// The cheapest cut from a cell of a hole to the outside, along the rows one way. Empty if it is long.
std::vector<int> way_out_from(const Silhouette& shape, const Mask& whole, int first, int way) {
  constexpr float dearest = 24;
  const auto weight = [&](int i) {
    if (shape.inside[i] == 0) return 0.1F;
    const int width = whole.width();
    const float edge = std::max(difference(shape.color[i - 1], shape.color[i + 1]),
                                difference(shape.color[i - width], shape.color[i + width]));
    return 1 - 0.75F * std::min(edge / 0.15F, 1.0F);
  };
  Grid<float> cost(whole.width(), whole.height(), dearest);
  Grid<int> from(whole.width(), whole.height(), -1);
  std::priority_queue<std::pair<float, int>> queue;
  queue.emplace(cost[first] = 0, first);
  while (!queue.empty() && whole[queue.top().second] != 0) {
    const int cell = queue.top().second;
    queue.pop();
    whole.beside(cell, [&](int next) {
      // Across the limb is dear, as that would leave its end behind.
      const float total = cost[cell] + weight(next) * (std::abs(next - cell) == 1 ? 2.2F : 0.7F);
      if (next - cell == -way * whole.width() || total >= cost[next]) return;
      cost[next] = total;
      from[next] = cell;
      queue.emplace(-total, next);
    });
  }
  std::vector<int> cells;
  for (int cell = queue.empty() ? -1 : queue.top().second; cell >= 0; cell = from[cell])
    cells.push_back(cell);
  return cells;
}

}  // namespace

void open_holes(Silhouette& shape, double neck) {
  constexpr std::size_t most = 6;
  const Mask whole = without_holes(shape.inside);
  const std::vector<MaskPatch> holes =
      patches_of(whole.where([&](int i) { return whole[i] > shape.inside[i]; }), false);
  for (const MaskPatch& hole : std::span(holes).first(std::min(holes.size(), most))) {
    if (hole.area() < 12 || hole.bounds.height < 8) continue;
    const bool low = hole.bounds.bottom() > neck + 0.1 * shape.bounds.height;
    const int end = low ? std::ranges::max(hole.cells) : std::ranges::min(hole.cells);
    shape.cut(way_out_from(shape, whole, end, low ? 1 : -1));
  }
}

std::vector<int> find_seam(const Silhouette& shape, const SeamSearch& search) {
  const Grid<float> gains = seam_gains(shape);
  const Mask whole = without_holes(shape.inside);
  const int width = gains.width();
  // The best seam from each cell upward, and the cell that it goes to next.
  Grid<float> best(width, gains.height(), no_seam);
  Grid<int> next(width, gains.height(), -1);
  int start = -1;
  float most = 3;
  for (int y = std::max(search.top, 1); y <= std::min(search.last_start, gains.height() - 2); ++y) {
    for (int x = 1; x + 1 < width; ++x) {
      if (whole(x, y) == 0 || !search.allowed(x, y)) continue;
      float above = 0;
      for (const int step : {0, -1, 1}) {
        const float through = best(x + step, y - 1) - (step == 0 ? 0 : 0.15F);
        if (through <= above) continue;
        above = through;
        next(x, y) = (y - 1) * width + x + step;
      }
      best(x, y) = above + gains(x, y);
      const bool notch = is_notch(shape, whole, x, y);
      if (y < search.first_start || (!notch && search.way_out == 0)) continue;
      const float total =
          notch ? best(x, y) : 0.5F * best(x, y) - cost_of_way_out(shape, x, y, search.way_out);
      if (total <= most) continue;
      most = total;
      start = y * width + x;
    }
  }
  std::vector<int> cells;
  if (start >= 0 && !is_notch(shape, whole, start % width, start / width)) {
    for (int cell = start; shape.inside[cell] != 0; cell += search.way_out) cells.push_back(cell);
  }
  for (int cell = start; cell >= 0; cell = next[cell]) {
    // Cells that meet only at corners would let a midline through.
    cells.push_back(cell);
    if (next[cell] >= 0) cells.push_back(next[cell] + width);
  }
  return cells;
}

}  // namespace sprite::detail
