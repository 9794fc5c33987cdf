#include "raster/texture.hpp"

#include <climits>
#include <cmath>

#include <sprite/limits.hpp>

#include "raster/recording.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail {
namespace {

/// The level that has a pixel for each one of pixel art.
constexpr int exact_level = INT_MAX;
/// A bitmap has no more than about this many pixels a side.
constexpr double longest_texture = 4096;

int texture_level_within(double resolution) {
  return static_cast<int>(std::floor(2 * std::log2(resolution) + 1e-9));
}

}  // namespace

Texture::Texture(const Rect& area, std::function<void(cairo_t*)> paint, double pixel)
    : area_(area), paint_(std::move(paint)), pixel_(pixel) {}

std::shared_ptr<const Texture::Level> Texture::level_for(double density) const {
  // Bilinear filtering is sharpest, and does not yet skip pixels, when it shrinks by √2 to 2. So large a
  // bitmap that it could not be kept is only as fine as the frame.
  const double kept = std::sqrt(limits::cached_frame_pixels / (area_.width * area_.height));
  const double finest = longest_texture / std::max(area_.width, area_.height);
  const bool exact = pixel_ * density > 0.999;
  const double wanted = std::min({2 * density, std::max(kept, density), finest});
  const int k = exact ? exact_level : texture_level_within(std::max(wanted, limits::min_density));

  const std::scoped_lock lock(mutex_);
  if (const auto found = levels_.find(k); found != levels_.end()) return found->second;
  auto level = painted(exact ? 1 / pixel_ : std::exp2(k / 2.0), !exact);
  if (exact || std::exp2(k / 2.0) <= kept) {
    bytes_ += level->pixels.size() * sizeof(std::uint32_t);
    levels_[k] = level;
  }
  return level;
}

std::shared_ptr<const Texture::Level> Texture::painted(double resolution, bool smooth) const {
  const auto pixels_in = [&](double length) {
    return std::max(1, static_cast<int>(std::ceil(length * resolution - 1e-6)));
  };
  const int width = pixels_in(area_.width) + 2;
  const int height = pixels_in(area_.height) + 2;
  const Transform view =
      Transform::scaling(resolution, resolution) * Transform::translation({-area_.x, -area_.y});
  auto level = std::make_shared<Level>();
  level->pixels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  const Rows<std::uint32_t> rows{level->pixels.data(), width};
  run_painter(surface_over(rows.from(1, 1), width - 2, height - 2).get(), view, paint_);
  level->texels = {rows, width, height, smooth};
  level->to_pixels = Transform::translation({1, 1}) * view;
  return level;
}

}  // namespace sprite::detail
