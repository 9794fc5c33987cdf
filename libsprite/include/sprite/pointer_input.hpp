#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/geometry.hpp>
#include <sprite/viewport.hpp>

namespace sprite {

/// What a window system reports of a mouse, a finger or a pen.
struct PointerEvent {
  enum class Kind : std::uint8_t { down, move, up, cancel };

  Kind kind = Kind::down;
  Point at{};                ///< A cancel needs none.
  std::int64_t pointer = 0;  ///< Any number that tells fingers apart.
  double time = 0;           ///< Seconds, on any clock.
};

/// Each touch gives a `press`, and then either a `tap`, or `drag`s and a `drop`. A `cancel` ends it early.
struct Gesture {
  enum class Kind : std::uint8_t { press, tap, drag, drop, cancel };

  Kind kind = Kind::press;
  std::int64_t pointer = 0;
  Point at{};          ///< Logical units, as are the next two. A tap is where it was pressed.
  Point start{};       ///< Where it was pressed.
  Point delta{};       ///< Of a drag: the movement since the last one, or since the press.
  double seconds = 0;  ///< Since the press.
};

/// Queues pointer events as they come, and delivers them once a frame as taps and drags.
class SPRITE_API PointerInput {
 public:
  /// A touch that strays more than `tap_tolerance` logical units from its start is a drag.
  /// Throws `Error` if that is out of range.
  explicit PointerInput(double tap_tolerance = 10);

  /// Takes an event in logical units. A pointer that is not down is ignored, and so is a position that is not
  /// finite. A second `down` cancels the touch whose `up` was lost.
  void push(const PointerEvent& event);
  /// Takes an event in the window's units.
  void push(PointerEvent event, const Viewport& viewport);
  /// Cancels every touch, as when the window loses the focus.
  void cancel_all(double time = 0);

  /// What has happened since the last call, in order, with each touch's moves merged into one drag.
  /// It holds until the next call.
  std::span<const Gesture> take();

 private:
  struct Touch {
    std::int64_t pointer;
    Point start;
    Point last;
    double since;
    bool dragging;
  };

  void move(Touch& touch, const PointerEvent& event);
  void queue(Gesture::Kind kind, const Touch& touch, double time);

  double tap_tolerance_;
  std::vector<Touch> touches_;
  std::vector<Gesture> queued_;
  std::vector<Gesture> taken_;
};

}  // namespace sprite
