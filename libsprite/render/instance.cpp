#include <sprite/instance.hpp>

#include "raster/blocks.hpp"
#include "render/ladder.hpp"
#include "render/posture.hpp"

namespace sprite {
namespace detail {

int fading_frame(const Clip& clip, int index) {
  const int frames = clip.frames();
  const int quarter = 4 * index / frames;
  if (clip.loops()) return (2 * quarter + 1) * frames / 8;
  // A clip that plays once is most often entered at its start and left at its end.
  return quarter == 3 ? frames - 1 : (quarter * frames + 3) / 4;
}

Pose pose_shown(const Clip& clip, int index, const Fade& fade, bool blink) {
  if (!fade.from || !alters_pose(fade)) return blinked(clip.frame_pose(index), blink);
  const int last_shown = fade.from->sample(fade.t).frame;
  const double weight = in_quarters(fade.weight);
  if (weight == 1) return fade.from->frame_pose(last_shown);
  return mix(clip.frame_pose(fading_frame(clip, index)),
             fade.from->frame_pose(fading_frame(*fade.from, last_shown)), weight);
}

}  // namespace detail

Pose Instance::pose() const {
  Pose pose = detail::pose_shown(clip, clip.sample(t).frame, fade, placement.blink);
  pose.facing = view_of(placement.facing);
  return pose;
}

Anatomy Instance::anatomy() const {
  if (!look.pixel()) return look.anatomy(pose()).transformed(placement.transform());
  const double grid = detail::pixel_grid(look.data(), std::abs(placement.scale));
  const Transform to_art = Transform::scaling(grid, grid);
  return look.anatomy(pose(), grid * std::max(look.zoom(), 1))
      .transformed(detail::with_whole_zoom(placement.transform() * to_art.inverse()) * to_art);
}

}  // namespace sprite
