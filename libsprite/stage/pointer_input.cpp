#include <sprite/pointer_input.hpp>

#include <sprite/limits.hpp>

#include "core/report.hpp"

namespace sprite {

PointerInput::PointerInput(double tap_tolerance) : tap_tolerance_(tap_tolerance) {
  detail::require([&](const detail::Report& report) {
    report["tap_tolerance"].within(tap_tolerance, 0, limits::coordinate);
  });
}

void PointerInput::push(PointerEvent event, const Viewport& viewport) {
  event.at = viewport.to_logical(event.at);
  push(event);
}

void PointerInput::push(const PointerEvent& event) {
  using Kind = PointerEvent::Kind;
  const bool placed = std::isfinite(event.at.x + event.at.y);
  if (const auto touch = std::ranges::find(touches_, event.pointer, &Touch::pointer);
      touch != touches_.end()) {
    const bool carries_on = event.kind == Kind::move || event.kind == Kind::up;
    if (carries_on && placed) move(*touch, event);
    if (event.kind == Kind::move) return;
    const Gesture::Kind release = touch->dragging ? Gesture::Kind::drop : Gesture::Kind::tap;
    queue(carries_on ? release : Gesture::Kind::cancel, *touch, event.time);
    touches_.erase(touch);
  }
  if (event.kind == Kind::down && placed) {
    touches_.push_back({event.pointer, event.at, event.at, event.time, false});
    queue(Gesture::Kind::press, touches_.back(), event.time);
  }
}

void PointerInput::move(Touch& touch, const PointerEvent& event) {
  touch.dragging = touch.dragging || length(event.at - touch.start) > tap_tolerance_;
  if (!touch.dragging || event.at == touch.last) return;
  Point delta = event.at - touch.last;
  touch.last = event.at;
  const auto latest = std::ranges::find(queued_.rbegin(), queued_.rend(), touch.pointer, &Gesture::pointer);
  if (latest != queued_.rend() && latest->kind == Gesture::Kind::drag) {
    delta = delta + latest->delta;
    queued_.erase(std::next(latest).base());
  }
  queue(Gesture::Kind::drag, touch, event.time);
  queued_.back().delta = delta;
}

void PointerInput::queue(Gesture::Kind kind, const Touch& touch, double time) {
  queued_.push_back({kind, touch.pointer, touch.last, touch.start, {}, std::max(0.0, time - touch.since)});
}

void PointerInput::cancel_all(double time) {
  for (const Touch& touch : touches_) queue(Gesture::Kind::cancel, touch, time);
  touches_.clear();
}

std::span<const Gesture> PointerInput::take() {
  taken_.swap(queued_);
  queued_.clear();
  return taken_;
}

}  // namespace sprite
