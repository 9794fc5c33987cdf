#include "pixel/breathing.hpp"

#include <numeric>
#include <utility>

#include "rig/snapping.hpp"

namespace sprite::detail {
namespace {

constexpr double deepest_breath = 0.06;
/// What it costs to touch a pixel of a face, beside 1 for an edge between colours.
constexpr int face_cost = 8;

/// The lines from `first` up to `end`, with `more` repeated or, if that is negative, dropped. Those of least
/// `cost` are chosen, no two side by side.
template <class Cost>
std::vector<int> relined(int first, int end, int more, Cost cost) {
  std::vector<int> lines(static_cast<std::size_t>(end - first));
  std::iota(lines.begin(), lines.end(), first);
  std::vector<std::pair<int, int>> ranked;
  for (int line = first + 1; line + 1 < end && more != 0; ++line) ranked.emplace_back(cost(line), line);
  std::ranges::sort(ranked);
  for (int left = std::abs(more); left > 0 && !ranked.empty(); --left) {
    const int line = ranked.front().second;
    const auto place = std::ranges::find(lines, line);
    more > 0 ? lines.insert(place, line) : lines.erase(place);
    std::erase_if(ranked, [&](const auto& other) { return std::abs(other.second - line) <= 1; });
  }
  return lines;
}

PixelRect painted_part(const Cells& cells) {
  const PixelRect area = cells.extent();
  PixelRect painted;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!cells.at(x, y).empty()) painted = painted.united({x, y, 1, 1});
    }
  }
  return painted;
}

}  // namespace

Point take_breath(Pose& pose, const Skeleton& skeleton) {
  const bool slight = std::abs(pose.sx - 1) < deepest_breath && std::abs(pose.sy - 1) < deepest_breath;
  if (skeleton.measures.has_head || !slight) return {1, 1};
  return {std::exchange(pose.sx, 1), std::exchange(pose.sy, 1)};
}

Cells breathed(Cells cells, Point squash, const Swatches& swatches) {
  if (squash == Point{1, 1}) return cells;
  const PixelRect box = painted_part(cells);
  const auto taller = static_cast<int>(whole((squash.y - 1) * box.height));
  const auto wider = static_cast<int>(whole((squash.x - 1) * box.width / 2));
  if (box.empty() || (taller == 0 && wider == 0)) return cells;
  const auto cost_along = [&](const PixelRect& line, int dx, int dy) {
    int cost = 0;
    for (int i = 0; i < line.width * line.height; ++i) {
      const Cell& cell = cells.at(line.x + i * dy, line.y + i * dx);
      const Cell& next = cells.at(line.x + i * dy + dx, line.y + i * dx + dy);
      const bool edge =
          cell.empty() != next.empty() || swatches.index_of(cell.coat) != swatches.index_of(next.coat);
      cost += (edge ? 1 : 0) + (cell.kind == Cell::Kind::kept ? face_cost : 0);
    }
    return cost;
  };
  // Rows low in the figure are preferred, so that all above them rises as one.
  const std::vector<int> rows = relined(box.y, box.bottom(), taller, [&](int y) {
    return cost_along({box.x, y, box.width, 1}, 0, 1) + (box.bottom() - y) / 2;
  });
  const int middle = box.x + box.width / 2;
  const auto column_cost = [&](int x) {
    return cost_along({x, box.y, 1, box.height}, 1, 0) - std::abs(x - middle) / 2;
  };
  std::vector<int> columns = relined(box.x, middle, wider, column_cost);
  const int left = middle - static_cast<int>(columns.size());
  for (const int x : relined(middle, box.right(), wider, column_cost)) columns.push_back(x);

  const PixelRect to{left, box.bottom() - static_cast<int>(rows.size()), static_cast<int>(columns.size()),
                     static_cast<int>(rows.size())};
  Cells result(cells.extent().grown(-2).united(to));
  result.patches = cells.patches;
  for (int y = 0; y < to.height; ++y) {
    for (int x = 0; x < to.width; ++x)
      result.at(to.x + x, to.y + y) =
          cells.at(columns[static_cast<std::size_t>(x)], rows[static_cast<std::size_t>(y)]);
  }
  return result;
}

}  // namespace sprite::detail
