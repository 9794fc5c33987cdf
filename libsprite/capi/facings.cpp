// Facings: their names, and turning with a movement.

#include "capi/handles.hpp"

using namespace sprite::capi;

const char* sprite_facing_name(sprite_facing facing) {
  return literal(sprite::facing_name(static_cast<sprite::Facing>(facing)));
}

sprite_status sprite_facing_toward(double dx, double dy, sprite_facing current, int directions,
                                   sprite_facing* out) {
  return result(out, [&] {
    return static_cast<sprite_facing>(sprite::facing_toward({dx, dy}, facing_of(current), directions));
  });
}

sprite_status sprite_clip_stride_velocity(const sprite_clip* clip, sprite_facing facing, sprite_point* out) {
  return result(out, [&]() -> sprite_point {
    const sprite::Point velocity = not_null(clip, "clip")->value.stride_velocity(facing_of(facing));
    return {velocity.x, velocity.y};
  });
}

sprite_status sprite_animator_set_facing(sprite_animator* animator, sprite_facing facing) {
  return guarded([&] { not_null(animator, "animator")->value.set_facing(facing_of(facing)); });
}

sprite_status sprite_animator_set_velocity(sprite_animator* animator, double dx, double dy, int directions) {
  return guarded([&] { not_null(animator, "animator")->value.set_velocity({dx, dy}, directions); });
}
