#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include <sprite/character.hpp>
#include <sprite/sheet.hpp>

#include "core/report.hpp"
#include "core/workers.hpp"

// Baking for export: what sheets and animated pictures share.

namespace sprite::detail {

/// The threads of one export, and how far it has come.
class ExportJob {
 public:
  ExportJob(int jobs, Progress progress);

  [[nodiscard]] Workers& workers() { return workers_; }
  /// Adds a share of the whole, and reports it. Safe on any thread.
  void advance(double share);

 private:
  Progress progress_;
  std::mutex mutex_;
  double done_ = 0;
  Workers workers_;
};

/// How a look's frames are baked. Nothing is baked mirrored: that is done as the frames are put in place.
struct Framing {
  double scale = 1;
  double shadow = 0;
  Facing view = Facing::right;  ///< One of the five that `view_of` gives.
  int zoom = 1;                 ///< Of pixel art, beyond the look's own. `scale` includes it.
};

/// Checks the options that `SheetOptions` and `AnimationOptions` have in common.
template <class Options>
void check_footage(const Options& options, const Report& report);

/// `scale` or, unless `height` is 0, the scale at which the first idle frame is that many pixels tall,
/// facing right with nothing worn.
double scale_for(const Look& look, double scale, int height);

/// Whole milliseconds, at least 1.
int milliseconds_of(double seconds);

/// How many frames fill `seconds` at `fps`, or `own` for an `fps` of 0; never more than one a millisecond.
/// Throws `Error` past `limits::clip_frames`.
int frame_count(const std::string& clip, double seconds, double fps, int own);

/// The pose of each frame, when the clip plays `turns` times in `frames`.
std::vector<Pose> poses_of(const Clip& clip, int frames, double turns = 1);

/// The rectangle that a frame covers, in pixels about its pivot.
PixelRect extent_of(const Frame& frame, bool flip = false);

/// The ground shadow, fully opaque.
Frame shadow_for(const Look& look, const Framing& framing);

/// Throws `Error` past `limits::export_pixels`.
void expect_within_export_limit(std::uint64_t pixels);

/// Bakes one look's poses, over their shadow if the framing has one.
class FrameBaker {
 public:
  FrameBaker(Look look, const Framing& framing);

  /// Safe on any thread.
  [[nodiscard]] Frame bake(Pose pose) const;

 private:
  Look look_;
  Framing framing_;
  Frame shadow_;
};

/// Bakes the frames of one sheet or animation, and refuses to pass `limits::export_pixels`.
class Footage {
 public:
  explicit Footage(ExportJob& job) : job_(job) {}

  /// Bakes in parallel. Each frame advances the job by `share`, and is shown to `inspect`, on any thread.
  std::vector<Frame> shoot(const FrameBaker& baker, std::span<const Pose> poses, double share,
                           const std::function<void(std::size_t, const Frame&)>& inspect = {});

 private:
  ExportJob& job_;
  std::atomic<std::uint64_t> pixels_{0};
};

}  // namespace sprite::detail
