#include "tracing/grid.hpp"

#include <functional>
#include <numeric>

namespace sprite::detail {
namespace {

constexpr int far_away = 30000;

/// For each cell, the row of the nearest set cell in its column.
Grid<int> nearest_rows(const Mask& mask) {
  Grid<int> rows(mask.width(), mask.height(), -far_away);
  for (int y = 0; y < mask.height(); ++y) {
    for (int x = 0; x < mask.width(); ++x) {
      if (mask(x, y) != 0 || y > 0) rows(x, y) = mask(x, y) != 0 ? y : rows(x, y - 1);
    }
  }
  for (int y = mask.height() - 2; y >= 0; --y) {
    for (int x = 0; x < mask.width(); ++x) {
      if (std::abs(rows(x, y + 1) - y) < y - rows(x, y)) rows(x, y) = rows(x, y + 1);
    }
  }
  return rows;
}

}  // namespace

Shade over_white(std::uint32_t pixel) {
  const auto level = [&](int shift) {
    return static_cast<float>((pixel >> shift & 0xff) + 255 - (pixel >> 24)) / 255;
  };
  return {level(16), level(8), level(0)};
}

std::uint32_t pixel_of(const Shade& color, float opacity) {
  const auto level = [&](float value) {
    return static_cast<std::uint32_t>(std::lrint(std::clamp(value, 0.0F, 1.0F) * opacity * 255));
  };
  return level(1) << 24 | level(color[0]) << 16 | level(color[1]) << 8 | level(color[2]);
}

float quantile(std::vector<float> values, double share) {
  if (values.empty()) return 0;
  const auto at = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

// Each row takes the lower envelope of a parabola for each column: Felzenszwalb and Huttenlocher, "Distance
// Transforms of Sampled Functions".
Nearness nearness_to(const Mask& mask) {
  struct Parabola {
    int column;
    double from;
  };
  const Grid<int> rows = nearest_rows(mask);
  Nearness found{{mask.width(), mask.height()}, {mask.width(), mask.height()}};
  std::vector<Parabola> envelope;
  for (int y = 0; y < mask.height(); ++y) {
    const auto lifted = [&](int x) { return 1.0 * (rows(x, y) - y) * (rows(x, y) - y) + 1.0 * x * x; };
    envelope.assign(1, {0, -HUGE_VAL});
    for (int x = 1; x < mask.width(); ++x) {
      const auto crossing = [&] {
        return (lifted(x) - lifted(envelope.back().column)) / (2 * (x - envelope.back().column));
      };
      while (crossing() <= envelope.back().from) envelope.pop_back();
      envelope.push_back({x, crossing()});
    }
    for (int x = mask.width() - 1; x >= 0; --x) {
      while (envelope.back().from > x) envelope.pop_back();
      const int column = envelope.back().column;
      found.distance(x, y) = static_cast<float>(length({1.0 * (x - column), 1.0 * (rows(column, y) - y)}));
      found.nearest(x, y) = std::max(rows(column, y), 0) * mask.width() + column;
    }
  }
  return found;
}

Grid<float> depth_in(const Mask& mask) {
  return nearness_to(mask.where([&](int i) { return mask[i] == 0; })).distance;
}

Mask opened(const Mask& mask, double radius) {
  const Grid<float> depth = depth_in(mask);
  const Grid<float> away = nearness_to(mask.where([&](int i) { return depth[i] > radius; })).distance;
  return mask.where([&](int i) { return mask[i] != 0 && away[i] <= radius + 1; });
}

Mask without_holes(const Mask& mask) {
  Mask whole = mask;
  const PixelRect inner = PixelRect{0, 0, mask.width(), mask.height()}.grown(-1);
  for (const MaskPatch& patch : patches_of(mask.where([&](int i) { return mask[i] == 0; }), false)) {
    if (patch.bounds.intersected(inner) == patch.bounds) set_cells(whole, patch, 1);
  }
  return whole;
}

PixelRect bounds_of_set(const Mask& mask) {
  PixelRect bounds;
  for (int y = 0; y < mask.height(); ++y) {
    int left = 0;
    int right = mask.width();
    while (left < right && mask(left, y) == 0) ++left;
    while (left < right && mask(right - 1, y) == 0) --right;
    bounds = bounds.united(PixelRect::between(left, y, right, y + 1));
  }
  return bounds.empty() ? PixelRect{} : bounds;
}

int count_set(const Mask& mask) { return std::accumulate(mask.cells().begin(), mask.cells().end(), 0); }

std::vector<MaskPatch> patches_of(const Mask& mask, bool corners) {
  std::vector<MaskPatch> patches;
  Mask left = mask;
  for (int first = 0; first < mask.size(); ++first) {
    if (left[first] == 0) continue;
    MaskPatch& patch = patches.emplace_back();
    const auto take = [&](int cell) {
      if (left[cell] != 0) patch.cells.push_back(cell);
      left[cell] = 0;
    };
    take(first);
    for (std::size_t i = 0; i < patch.cells.size(); ++i) {
      const int cell = patch.cells[i];
      patch.bounds = patch.bounds.united({cell % mask.width(), cell / mask.width(), 1, 1});
      patch.centre = patch.centre + mask.centre_of(cell);
      corners ? mask.around(cell, 1, take) : mask.beside(cell, take);
    }
    patch.centre = patch.centre * (1 / patch.area());
  }
  std::ranges::stable_sort(patches, std::greater{}, &MaskPatch::area);
  return patches;
}

}  // namespace sprite::detail
