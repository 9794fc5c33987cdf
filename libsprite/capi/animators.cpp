// One actor's playback.

#include <cmath>

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

template <class Change>
sprite_status change(sprite_animator* animator, Change apply) {
  return guarded([&] { apply(not_null(animator, "animator")->value); });
}

}  // namespace

sprite_status sprite_animator_create(const sprite_clip* clip, uint32_t seed, sprite_animator** out) {
  return create(out, [&] { return sprite::Animator(not_null(clip, "clip")->value, seed); });
}

void sprite_animator_free(sprite_animator* animator) { delete animator; }

sprite_status sprite_animator_play(sprite_animator* animator, const sprite_clip* clip, double fade,
                                   bool restart) {
  return change(animator, [&](auto& value) { value.play(not_null(clip, "clip")->value, {fade, restart}); });
}

sprite_status sprite_animator_queue(sprite_animator* animator, const sprite_clip* clip, double fade) {
  return change(animator, [&](auto& value) { value.queue(not_null(clip, "clip")->value, {fade}); });
}

sprite_status sprite_animator_set_speed(sprite_animator* animator, double speed) {
  return change(animator, [&](auto& value) { value.set_speed(speed); });
}

sprite_status sprite_animator_match_ground_speed(sprite_animator* animator, double speed) {
  return change(animator, [&](auto& value) {
    value.match_ground_speed(std::isnan(speed) ? std::nullopt : std::optional(speed));
  });
}

sprite_status sprite_animator_set_blinking(sprite_animator* animator, bool enabled) {
  return change(animator, [&](auto& value) { value.set_blinking(enabled); });
}

sprite_status sprite_animator_advance(sprite_animator* animator, double seconds) {
  return change(animator, [&](auto& value) { animator->events = value.advance(seconds); });
}

const char* sprite_animator_event(const sprite_animator* animator, size_t index) {
  if (animator == nullptr || index >= animator->events.size()) return nullptr;
  return animator->events[index].name.c_str();
}

sprite_status sprite_animator_get_info(const sprite_animator* animator, sprite_animator_info* out) {
  return result(out, [&]() -> sprite_animator_info {
    const sprite::Animator& value = not_null(animator, "animator")->value;
    return {value.clip().name().c_str(), value.time(), value.finished(),
            static_cast<sprite_facing>(value.facing())};
  });
}
