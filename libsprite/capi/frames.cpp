// Baked frames, one at a time.

#include "capi/handles.hpp"

using namespace sprite::capi;

sprite_status sprite_actor_frame(sprite_renderer* renderer, const sprite_actor* actor, double density,
                                 sprite_frame** out) {
  sprite::Frame frame;
  if (out != nullptr) *out = nullptr;
  const sprite_status status = render(renderer, [&](sprite::Renderer& value) {
    if (!(density > 0)) throw sprite::Error("density must be above 0; it is 1 for a pixel to a unit");
    frame = value.frame(instance_from(actor), density);
  });
  return status != SPRITE_OK ? status : create(out, [&] { return std::move(frame); });
}

sprite_status sprite_frame_tinted(const sprite_frame* frame, uint32_t tint, double flash,
                                  sprite_frame** out) {
  return create(out, [&] {
    return sprite::tinted(not_null(frame, "frame")->value, {.flash = flash, .tint = color_of(tint)});
  });
}

sprite_status sprite_frame_transform(const sprite_frame* frame, const sprite_actor* actor,
                                     sprite_matrix* out) {
  return result(out, [&]() -> sprite_matrix {
    const sprite::Transform to =
        sprite::frame_transform(not_null(frame, "frame")->value, instance_from(actor).placement);
    return {to.xx, to.yx, to.xy, to.yy, to.x0, to.y0};
  });
}

void sprite_frame_free(sprite_frame* frame) { delete frame; }

bool sprite_frame_is_pixel_art(const sprite_frame* frame) {
  return frame != nullptr && frame->value.pixel_art();
}

sprite_status sprite_frame_get_info(const sprite_frame* frame, sprite_frame_info* out) {
  return result(out, [&]() -> sprite_frame_info {
    const sprite::Frame& f = not_null(frame, "frame")->value;
    return {f.id(), f.pixels(), f.density(), f.width(), f.height(), f.stride(), f.pivot_x(), f.pivot_y()};
  });
}
