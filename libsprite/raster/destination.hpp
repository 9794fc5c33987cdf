#pragma once

#include <limits>
#include <optional>

#include <sprite/cairo.hpp>
#include <sprite/draw.hpp>

#include "core/workers.hpp"
#include "raster/blit.hpp"
#include "raster/target_state.hpp"

namespace sprite::detail {

/// A placement within `outer`, which ends in pixels, and on a whole one if the placement snaps.
inline Transform placed_within(const Transform& outer, const Placement& placement) {
  Transform inner;
  if (placement.rotation == 0 && outer.upright()) [[likely]] {
    inner.xx = outer.xx * ((placement.is_flipped() ? -placement.scale : placement.scale) / placement.stretch);
    inner.yy = outer.yy * (placement.scale * placement.stretch);
    inner.x0 = outer.xx * placement.x + outer.x0;
    inner.y0 = outer.yy * placement.y + outer.y0;
  } else {
    inner = outer * placement.transform();
  }
  if (placement.snap) {
    inner.x0 = std::floor(inner.x0 + 0.5);
    inner.y0 = std::floor(inner.y0 + 0.5);
  }
  return inner;
}

/// A `Target` for the length of one call. Whatever our kernels cannot serve goes through Cairo.
class Destination {
 public:
  explicit Destination(const Target& target)
      : target_(target.state() != nullptr ? *target.state() : own_.emplace(target)) {}
  explicit Destination(const TargetState& state) : target_(state) {}
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;

  /// From design units to device pixels. Not finite if the placement draws nothing.
  [[nodiscard]] Transform locate(const Placement& placement) const {
    Transform located = placed_within(target_.user_to_device, placement);
    if (!(placement.alpha > 0) || located.determinant() == 0 || target_.visible.empty())
      located.x0 = std::numeric_limits<double>::quiet_NaN();
    return located;
  }
  /// Device pixels to a design unit. Stretch does not count, so that it never makes a new frame.
  [[nodiscard]] double density_for(const Placement& placement) const {
    return target_.density * std::abs(placement.scale);
  }
  /// Device pixels to a user unit.
  [[nodiscard]] double density() const { return target_.density; }
  /// The alpha that drawing a frame would lay on the device pixel under a point of user space.
  [[nodiscard]] std::uint32_t alpha_at(const FrameData& frame, const Transform& located, Point point) const;
  /// The device pixels inside the clip's bounds.
  [[nodiscard]] const Rect& visible() const { return target_.visible; }
  /// Whether any of a frame lies there, where `to_device` maps its pixels.
  [[nodiscard]] bool shows(const FrameData& frame, const Transform& to_device) const {
    return route(frame, to_device) != Route::nowhere;
  }

  void draw(const FrameData& frame, const Transform& located, Coloring coloring);

  /// As `draw`, but it may wait until `flush`, so that what it hides need not be painted. The caller keeps
  /// the frame alive until then.
  void queue(const FrameData& frame, const Transform& located, Coloring coloring);
  /// Paints what is queued. `workers` may be null.
  void flush(Workers* workers);
  void reserve(std::size_t count) {
    queued_.reserve(count);
    unplaced_.reserve(count);
  }

 private:
  enum class Route : std::uint8_t { nowhere, kernels, cairo };

  /// A queued blit that touches nothing until it is placed.
  struct Unplaced {
    std::size_t index;
    Transform located;
  };

  void place_queued(Workers* workers);
  [[nodiscard]] Route route(const FrameData& frame, const Transform& to_device) const;
  void paint_with_cairo(const FrameData& frame, const Transform& to_device, Coloring coloring);
  /// Runs `write` between Cairo's flush and its mark_dirty.
  template <class Write>
  void write_pixels(Write write);

  std::optional<TargetState> own_;
  const TargetState& target_;
  ScratchVector<Blit> queued_;
  ScratchVector<Unplaced> unplaced_;
};

/// The pixels to a design unit that a located figure needs: the scale along its more magnified axis.
double density_needed(const Transform& located);

/// From a frame's pixels to the device's, where `located` maps its design units.
Transform frame_to_device(const FrameData& frame, const Transform& located);

/// Whether it is finite, and its scale is one that `place` and Cairo can take.
bool can_blit(const Transform& to_device);

/// Below a half, bilinear filtering skips source pixels.
bool shrinks_far(const Transform& to_device);

/// The alpha that a blit, unfaded, lays on the device pixel under a point.
std::uint32_t alpha_under(Blit blit, Point device);

}  // namespace sprite::detail
