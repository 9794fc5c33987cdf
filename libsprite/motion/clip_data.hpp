#pragma once

#include <cmath>
#include <memory>
#include <vector>

#include <sprite/clip.hpp>

#include "core/numbers.hpp"
#include "core/report.hpp"
#include "motion/channels.hpp"

namespace sprite::detail {

/// Where `t` falls in a clip, from 0 to 1.
inline double phase_at(double t, double seconds, bool loop) {
  const double cycles = t / seconds;
  // The usual case, in which truncation is floor. This is on the path of every draw.
  if (loop && cycles >= 0 && cycles < 1e15)
    return cycles - static_cast<double>(static_cast<std::int64_t>(cycles));
  return unit(loop ? fraction(cycles) : cycles);
}

/// A frame's own start time can round to just below it, by less than this much of a frame.
inline constexpr double frame_nudge = 1e-6;

inline int frame_at(double phase, int frames, bool loop) {
  const int frame = static_cast<int>(phase * frames + frame_nudge);
  if (frame < frames) return frame;
  return loop ? 0 : frames - 1;
}

struct ClipData : std::enable_shared_from_this<ClipData> {
  struct Track {
    double Pose::* field;  ///< Null for "stretch".
    Curve curve;
  };

  [[nodiscard]] int frame(double t) const { return frame_at(phase_at(t, seconds, loop), frames, loop); }
  [[nodiscard]] Pose pose_at(double phase) const;
  /// The same without follow-through, for less work.
  [[nodiscard]] Pose acted(double phase) const;

  std::uint64_t id = 0;  ///< Never reused in a process.
  double seconds = 1;
  int frames = 1;
  bool loop = true;
  std::vector<PackedPose> poses;  ///< One for each frame, so that a cache hit runs no pose code.
  std::vector<double> phases;     ///< At which each of those is taken.
  std::string name;
  std::function<Pose(double)> base;
  std::vector<Track> tracks;
  std::vector<Step<Eyes>> eyes;
  std::vector<Step<Mouth>> mouth;
  std::vector<Step<Effect>> effect;
  std::vector<Step<Hand>> hand_near;
  std::vector<Step<Hand>> hand_far;
  std::vector<Event> events;
  double stride_speed = 0;
  bool climbs = false;  ///< Its stride goes up a wall.
};

/// `base` with whatever `changes` sets.
ClipDef changed(ClipDef base, const ClipDef& changes);

/// Validates a description, and takes it in but for its frames. Null if it is too faulty to pose.
std::shared_ptr<ClipData> prepare_clip(const ClipDef& def, const Report& report);

/// Validates and freezes a whole description: `like` is not followed. Null if a fault was reported.
std::shared_ptr<ClipData> compile_clip(const ClipDef& def, const Report& report);

}  // namespace sprite::detail
