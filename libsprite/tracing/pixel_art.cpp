#include "tracing/pixel_art.hpp"

#include <set>

#include "tracing/grid.hpp"

namespace sprite::detail {
namespace {

constexpr int most_art_pixels = 160;  // Along a side of the figure.

/// Where the art's pixels start along one axis, and how long each is.
struct Ruling {
  double start = 0;
  double pitch = 1;
  int count = 0;
};

/// The columns, or the rows, that differ from the one before.
std::vector<int> changes_along(const Bitmap& picture, bool rows) {
  const std::vector<std::uint32_t>& pixels = picture.pixels();
  std::vector<std::uint8_t> changed(static_cast<std::size_t>(rows ? picture.height() : picture.width()));
  const auto width = static_cast<std::size_t>(picture.width());
  for (std::size_t y = rows ? 1 : 0; y * width < pixels.size(); ++y) {
    for (std::size_t x = rows ? 0 : 1; x < width; ++x) {
      if (pixels[y * width + x] != pixels[y * width + x - (rows ? width : 1)]) changed[rows ? y : x] = 1;
    }
  }
  std::vector<int> places;
  for (std::size_t i = 0; i < changed.size(); ++i) {
    if (changed[i] != 0) places.push_back(static_cast<int>(i));
  }
  return places;
}

/// The even steps of 2 pixels or more on which all the changes fall, if there are such.
std::optional<Ruling> ruling_of(const std::vector<int>& changes, int side) {
  if (changes.size() < 5) return {};
  std::vector<float> gaps;
  for (std::size_t i = 1; i < changes.size(); ++i)
    gaps.push_back(static_cast<float>(changes[i] - changes[i - 1]));
  const double least = std::ranges::min(gaps);
  if (least < 2) return {};
  // An enlargement by a fraction makes some pixels one longer than others.
  double sum = 0;
  double singles = 0;
  for (const float gap : gaps) {
    if (gap > least + 1) continue;
    sum += gap;
    ++singles;
  }
  double steps = 0;
  for (const float gap : gaps) steps += std::round(gap * singles / sum);
  const double pitch = (changes.back() - changes.front()) / steps;
  const auto off = [&](int at) { return std::abs(std::remainder(at - changes.front(), pitch)) > 1; };
  if (singles < 0.3 * static_cast<double>(gaps.size()) || std::ranges::any_of(changes, off)) return {};
  const double start = changes.front() - std::round(changes.front() / pitch) * pitch;
  return Ruling{start, pitch, static_cast<int>(std::lround((side - start) / pitch))};
}

Bitmap one_pixel_each(const Bitmap& picture, const Ruling& across, const Ruling& down) {
  const auto middle = [](const Ruling& ruling, int i, int side) {
    return static_cast<std::size_t>(std::clamp(ruling.start + (i + 0.5) * ruling.pitch, 0.0, side - 1.0));
  };
  std::vector<std::uint32_t> pixels;
  for (int y = 0; y < down.count; ++y) {
    const std::size_t row = middle(down, y, picture.height()) * static_cast<std::size_t>(picture.width());
    for (int x = 0; x < across.count; ++x)
      pixels.push_back(picture.pixels()[row + middle(across, x, picture.width())]);
  }
  const Rect area{across.start, down.start, across.count * across.pitch, down.count * down.pitch};
  return {picture.to_picture().bounds(area), across.count, std::move(pixels)};
}

/// Few colours, and no soft edge.
bool has_hard_pixels(const Bitmap& picture, std::size_t most_colors) {
  std::set<std::uint32_t> colors;
  std::set<std::uint32_t> alphas;
  std::uint32_t last = 0;
  for (const std::uint32_t pixel : picture.pixels()) {
    if (pixel == last) continue;
    colors.insert(last = pixel);
    alphas.insert(pixel >> 24);
    if (colors.size() > most_colors || alphas.size() > 5) return false;
  }
  return true;
}

}  // namespace

std::optional<Bitmap> as_pixel_art(const Bitmap& picture) {
  if (!has_hard_pixels(picture, 256)) return {};
  const std::vector<int> columns = changes_along(picture, false);
  const std::vector<int> rows = changes_along(picture, true);
  const auto span_of = [](const std::vector<int>& changes) {
    return changes.empty() ? 0 : changes.back() - changes.front();
  };
  const int size = std::max(span_of(columns), span_of(rows));
  const std::optional<Ruling> across = ruling_of(columns, picture.width());
  const std::optional<Ruling> down = ruling_of(rows, picture.height());
  if (across && down && std::abs(across->pitch / down->pitch - 1) < 0.1 &&
      size <= most_art_pixels * down->pitch)
    return one_pixel_each(picture, *across, *down);
  if (size <= 48 || (size <= most_art_pixels && has_hard_pixels(picture, 96))) return picture;
  return {};
}

}  // namespace sprite::detail
