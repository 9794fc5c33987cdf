#include <unordered_map>

#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>

#include "core/workers.hpp"
#include "pixel/pixel_bake.hpp"
#include "raster/canvas.hpp"
#include "raster/outline.hpp"
#include "render/frame_key.hpp"
#include "render/ladder.hpp"
#include "rig/figure_drawing.hpp"

namespace sprite {
namespace detail {
namespace {

/// In design units: how far snapping and an outline of whole pixels can take the smallest pixel art.
constexpr double pixel_margin = 16;

/// A key's drawing, and what to do to it.
struct Recipe {
  explicit Recipe(const KeyView& key) {
    if (key.layer == Layer::shadow) {
      drawing = draw_shadow(key.look.data(), key.facing);
      return;
    }
    const Pose pose = key.unpacked();
    drawing = draw_figure(key.look.data(), pose, key.density);
    finish = {key.look.outline(),
              flash_fills(drawing, key.look.palette()["ink"], key.look.data().effects ? pose.flash : 0)};
  }

  [[nodiscard]] Rect bounds() const {
    return bounds_of(drawing).grown(finish.outline.width + finish.outline.ring);
  }

  Drawing drawing;
  Finish finish;
};

Frame bake_pixel_art(const KeyView& key, double grid) {
  return key.layer == Layer::shadow ? bake_pixel_shadow(key.look.data(), key.facing, grid)
                                    : bake_pixels(key.look.data(), key.unpacked(), grid);
}

/// Runs `work`, and puts the character's name on its error.
template <class Work>
auto for_character(const KeyView& key, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(key.look.character().name() + ": " + error.what());
  }
}

}  // namespace

Frame bake_exactly(const KeyView& key) {
  check_outline({}, key.density);
  return for_character(key, [&] {
    const int zoom = std::max(key.look.zoom(), 1);
    if (key.look.pixel()) return zoomed(bake_pixel_art(key, key.density / zoom), zoom, key.density);
    const Recipe recipe(key);
    return bake_drawing(recipe.drawing, key.density, recipe.finish);
  });
}

Frame bake_for_cache(const KeyView& key) {
  return for_character(key, [&] {
    if (key.look.pixel()) return bake_pixel_art(key, key.density);
    const Recipe recipe(key);
    if (auto frame = bake_within(recipe.drawing, key.density, recipe.finish, limits::cached_frame_pixels))
      return *frame;
    const Rect bounds = recipe.bounds();
    const double most =
        0.98 * std::min(std::sqrt(limits::cached_frame_pixels / (bounds.width * bounds.height)),
                        limits::frame_side / std::max(bounds.width, bounds.height));
    return bake_drawing(recipe.drawing, Ladder({}).step_below(most), recipe.finish);
  });
}

Rect frame_bounds(const KeyView& key) {
  return for_character(key, [&] { return Recipe(key).bounds().grown(key.look.pixel() ? pixel_margin : 0); });
}

}  // namespace detail

Frame bake(const Look& look, const Pose& pose, double scale) {
  return detail::bake_exactly({look, detail::PackedPose(pose), scale, detail::known_facing(pose.facing)});
}

Frame bake_shadow(const Look& look, double scale, Facing facing) {
  return detail::bake_exactly({look, detail::PackedPose(), scale, view_of(facing), detail::Layer::shadow});
}

std::vector<Frame> bake(const Look& look, std::span<const Pose> poses, double scale, int jobs) {
  std::unordered_map<detail::FrameKey, std::size_t, detail::KeyHash> first_with;
  std::vector<std::size_t> source;
  source.reserve(poses.size());
  for (const Pose& pose : poses) {
    const detail::PackedPose packed(pose);
    const detail::KeyView key{look, packed, scale, detail::known_facing(pose.facing)};
    source.push_back(first_with.emplace(key, source.size()).first->second);
  }
  std::vector<Frame> frames(poses.size());
  const int threads = std::min(jobs > 0 ? jobs : detail::processor_count(),
                               static_cast<int>(std::min<std::size_t>(poses.size(), 256)));
  detail::Workers(threads - 1).for_each(poses.size(), [&](std::size_t i) {
    if (source[i] == i) frames[i] = bake(look, poses[i], scale);
  });
  for (std::size_t i = 0; i < frames.size(); ++i) frames[i] = frames[source[i]];
  return frames;
}

}  // namespace sprite
