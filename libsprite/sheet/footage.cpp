#include "sheet/footage.hpp"

#include <fmt/format.h>

#include <sprite/animation.hpp>
#include <sprite/draw.hpp>
#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/renderer.hpp>
#include <sprite/still.hpp>

#include "motion/frame_timing.hpp"
#include "pixel/pixel_bake.hpp"
#include "raster/trim.hpp"

namespace sprite::detail {
namespace {

constexpr int most_jobs = 256;

/// The figure over its shadow.
Frame composed(const Frame& figure, const Frame& shadow, const Framing& framing) {
  const PixelRect area = extent_of(figure).united(extent_of(shadow));
  const PixelPlane plane(area.width, area.height);
  const PixelBuffer buffer{plane.rows().first, area.width, area.height,
                           static_cast<int>(plane.rows().stride * 4)};
  Placement placement{.x = -1.0 * area.x, .y = -1.0 * area.y, .scale = framing.scale};
  placement.alpha = framing.shadow;
  draw(buffer, shadow, placement);
  placement.alpha = 1;
  draw(buffer, figure, placement);
  return trim(plane, -area.x, -area.y, framing.scale, figure.pixel_art());
}

}  // namespace

ExportJob::ExportJob(int jobs, Progress progress)
    : progress_(std::move(progress)),
      workers_(std::min(jobs > 0 ? jobs : processor_count(), most_jobs) - 1) {}

void ExportJob::advance(double share) {
  if (!progress_) return;
  const std::scoped_lock lock(mutex_);
  done_ = std::min(done_ + share, 1.0);
  progress_(done_);
}

template <class Options>
void check_footage(const Options& options, const Report& report) {
  (void)report["scale"].within(options.scale, limits::min_density, limits::max_density);
  (void)report["height"].within(options.height, 0, limits::frame_side);
  (void)report["fps"].within(options.fps, 0, 1000);
  (void)report["shadow"].within(options.shadow, 0, 1);
  (void)report["columns"].within(options.columns, 0, limits::frame_side);
  (void)report["padding"].within(options.padding, 0, limits::frame_side);
  (void)report["jobs"].within(options.jobs, 0, INT32_MAX);
  if (facing_name(options.facing).empty()) report["facing"].add("it is not one of the eight facings");
  if (options.directions != 0 && options.directions != 4 && options.directions != 8)
    report["directions"].add(fmt::format("there can be 4 or 8, not {}", options.directions));
}
template void check_footage(const SheetOptions&, const Report&);
template void check_footage(const AnimationOptions&, const Report&);

double scale_for(const Look& look, double scale, int height) {
  if (height == 0) return scale;
  if (look.portrait()) return std::clamp(height / portrait_size, limits::min_density, limits::max_density);
  // A character is one size whatever it wears.
  const Look bare = look.character().look({.outline = look.outline().width,
                                           .ring = look.outline().ring,
                                           .effects = false,
                                           .pixel = look.pixel()});
  if (look.zoom() > 1)
    return look.zoom() * scale_for(bare, scale, std::max((height + look.zoom() / 2) / look.zoom(), 1));
  const Pose pose = bare.clip("idle").frame_pose(0);
  const auto bounded = [](double value) {
    return std::clamp(value, limits::min_density, limits::max_density);
  };
  // A frame takes in the pixels that its ink only touches, so the first guess may be a little out.
  const int units = bake(bare, pose, 1).height();
  const double slack = look.pixel() ? 5 : 2;
  double low = bounded((height - slack) / (units + 1));
  double high = bounded((height + slack) / std::max(units - 2.0, 0.25));
  for (int tries = 0; tries < 16; ++tries) {
    const double middle = (low + high) / 2;
    const int found = bake(bare, pose, middle).height();
    if (found == height) return middle;
    (found < height ? low : high) = middle;
  }
  // Snapping can take pixel art past a height and back.
  for (int tries = 1; look.pixel() && tries <= 64; ++tries) {
    const double near = bounded(low * (1 + (tries % 2 == 0 ? tries : -tries) * 0.025 / height));
    if (bake(bare, pose, near).height() == height) return near;
  }
  return low;
}

int milliseconds_of(double seconds) { return std::max(static_cast<int>(std::lround(seconds * 1000)), 1); }

int frame_count(const std::string& clip, double seconds, double fps, int own) {
  const int wanted = fps > 0 ? static_cast<int>(std::lround(seconds * fps)) : own;
  const int frames = std::clamp(wanted, 1, milliseconds_of(seconds));
  if (frames > limits::clip_frames) {
    throw Error(fmt::format("clip '{}' would have {} frames, and the most is {}: lower the frame rate", clip,
                            frames, limits::clip_frames));
  }
  return frames;
}

std::vector<Pose> poses_of(const Clip& clip, int frames, double turns) {
  const bool own = frames == clip.frames() && turns == 1;
  std::vector<Pose> poses;
  for (const double phase : frame_phases(clip.data(), frames, turns))
    poses.push_back(own ? clip.frame_pose(static_cast<int>(poses.size())) : clip.data().pose_at(phase));
  return poses;
}

PixelRect extent_of(const Frame& frame, bool flip) {
  return {flip ? frame.pivot_x() - frame.width() : -frame.pivot_x(), -frame.pivot_y(), frame.width(),
          frame.height()};
}

Frame shadow_for(const Look& look, const Framing& framing) {
  return zoomed(bake_shadow(look, framing.scale / framing.zoom, framing.view), framing.zoom, framing.scale);
}

void expect_within_export_limit(std::uint64_t pixels) {
  if (pixels <= limits::export_pixels) return;
  throw Error(fmt::format("the frames have over {} million pixels: lower the scale, or export fewer at once",
                          limits::export_pixels / 1'000'000));
}

FrameBaker::FrameBaker(Look look, const Framing& framing)
    : look_(std::move(look)),
      framing_(framing),
      shadow_(framing.shadow > 0 ? shadow_for(look_, framing) : Frame()) {}

Frame FrameBaker::bake(Pose pose) const {
  pose.facing = framing_.view;
  Frame frame =
      zoomed(sprite::bake(look_, pose, framing_.scale / framing_.zoom), framing_.zoom, framing_.scale);
  return framing_.shadow > 0 && !look_.portrait() ? composed(frame, shadow_, framing_) : frame;
}

std::vector<Frame> Footage::shoot(const FrameBaker& baker, std::span<const Pose> poses, double share,
                                  const std::function<void(std::size_t, const Frame&)>& inspect) {
  std::vector<Frame> frames(poses.size());
  job_.workers().for_each(poses.size(), [&](std::size_t i) {
    frames[i] = baker.bake(poses[i]);
    if (inspect) inspect(i, frames[i]);
    expect_within_export_limit(pixels_ += frames[i].pixel_count());
    job_.advance(share);
  });
  return frames;
}

}  // namespace sprite::detail

double sprite::scale_for_height(const Look& look, int pixels) {
  detail::require(
      [&](const detail::Report& report) { (void)report["height"].within(pixels, 1, limits::frame_side); });
  return detail::scale_for(look, 1, pixels);
}
