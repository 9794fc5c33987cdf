// Instances, renderers and frames.

#include <cmath>
#include <utility>

#include <sprite/files.hpp>
#include <sprite/png.hpp>
#include <sprite/renderer.hpp>

#include "capi/handles.hpp"

using namespace sprite::capi;

struct sprite_renderer {
  sprite::Renderer value;
  std::optional<sprite::Error> failed_bake{};
  /// Kept between draws: a crowd changes little, and equal handles need no counting.
  std::vector<sprite::Instance> crowd{};
};

struct sprite_frame {
  sprite::Frame value;
};

namespace {

const sprite::Clip& clip_of(const sprite_instance& given) {
  return given.animator != nullptr ? given.animator->value.clip() : not_null(given.clip, "clip")->value;
}

sprite::Facing facing_shown(const sprite_instance& given) {
  // To programs built before the field was there it is padding, so an unknown value is no error.
  if (given.facing != SPRITE_FACING_RIGHT && given.facing <= SPRITE_FACING_UP_RIGHT)
    return facing_of(given.facing);
  return given.animator != nullptr ? given.animator->value.facing() : sprite::Facing::right;
}

sprite::Color color_of(std::uint32_t argb) {
  const auto channel = [&](int shift) { return (argb >> shift & 255) / 255.0; };
  return {channel(16), channel(8), channel(0), channel(24)};
}

void assign(sprite::Instance& instance, const sprite_instance& given) {
  const sprite::Animator* animator = given.animator == nullptr ? nullptr : &given.animator->value;
  instance.look = not_null(given.look, "look")->value;
  instance.clip = clip_of(given);
  instance.t = animator == nullptr ? given.t : animator->time();
  instance.fade = animator == nullptr ? sprite::Fade{} : animator->fade();
  instance.placement = {.x = given.x,
                        .y = given.y,
                        .scale = given.scale,
                        .flip = given.flip,
                        .stretch = given.stretch,
                        .alpha = given.alpha,
                        .snap = given.snap,
                        .rotation = given.rotation,
                        .shadow = given.shadow,
                        .altitude = given.altitude,
                        .blink = given.blink || (animator != nullptr && animator->blink()),
                        .flash = given.flash,
                        .facing = facing_shown(given),
                        .tint = color_of(given.tint)};
}

sprite::Instance converted(const sprite_instance* given) {
  not_null(given, "instance");
  sprite::Instance instance{not_null(given->look, "look")->value, clip_of(*given)};
  assign(instance, *given);
  return instance;
}

sprite::Marker socket_of(const sprite_instance* instance, const char* name) {
  const sprite::Anatomy anatomy = converted(instance).anatomy();
  if (const sprite::Marker* socket = anatomy.socket(not_null(name, "name"))) return *socket;
  std::string message = instance->look->value.character().name() + " has no socket \"" + name + "\"; it has:";
  for (const sprite::Marker& other : anatomy.sockets) message += " " + other.name;
  throw sprite::Error(message);
}

sprite::Target converted(const sprite_target* given) {
  if (not_null(given, "target")->cr != nullptr) return given->cr;
  not_null(given->pixels, "the target's cr, like its pixels,");
  if (given->stride != 0 && (given->stride % 4 != 0 || std::abs(given->stride / 4) < given->width)) {
    throw sprite::Error(
        "the target's stride must be in bytes: a multiple of 4, and at least 4 times its width");
  }
  return sprite::PixelBuffer{given->pixels, given->width, given->height, given->stride};
}

void configure(sprite_renderer& renderer, const sprite_renderer_options& given) {
  const std::span ladder = array_of(given.ladder, given.ladder_count, "ladder");
  renderer.value.configure(
      {.max_frames = given.max_frames,
       .max_pixels = given.max_pixels,
       .ladder = {ladder.begin(), ladder.end()},
       .cache = given.cache,
       .guard = given.guard,
       .workers = given.workers,
       .bake_budget = given.bake_budget < 0 ? std::nullopt : std::optional(given.bake_budget),
       .on_error = [&renderer](const sprite::Error& error) { renderer.failed_bake = error; }});
}

/// Runs `work` on the renderer, and fails if a bake did.
template <class Work>
sprite_status render(sprite_renderer* renderer, Work work) {
  return guarded([&] {
    work(not_null(renderer, "renderer")->value);
    if (auto error = std::exchange(renderer->failed_bake, std::nullopt)) throw sprite::Error(*error);
  });
}

}  // namespace

sprite_instance sprite_instance_default() {
  sprite_instance instance{};
  instance.scale = instance.stretch = instance.alpha = 1;
  instance.snap = true;
  return instance;
}

sprite_status sprite_instance_socket(const sprite_instance* instance, const char* name, sprite_socket* out) {
  return result(out, [&]() -> sprite_socket {
    const sprite::Marker socket = socket_of(instance, name);
    return {socket.at.x, socket.at.y, socket.angle};
  });
}

sprite_status sprite_instance_marker(const sprite_instance* instance, const char* name, sprite_marker* out) {
  return result(out, [&]() -> sprite_marker {
    const sprite::Marker socket = socket_of(instance, name);
    return {socket.at.x, socket.at.y, socket.angle, socket.depth, socket.flip};
  });
}

sprite_status sprite_instance_is_flipped(const sprite_instance* instance, bool* out) {
  return result(out, [&] { return converted(instance).placement.is_flipped(); });
}

sprite_status sprite_instance_box(const sprite_instance* instance, const char* name, sprite_box* out) {
  return result(out, [&]() -> sprite_box {
    const sprite::Anatomy anatomy = converted(instance).anatomy();
    const sprite::Box* box = anatomy.box(not_null(name, "name"));
    if (box == nullptr) return {};
    return {box->rect.x, box->rect.y, box->rect.width, box->rect.height};
  });
}

sprite_renderer_options sprite_renderer_options_default() {
  const sprite::RendererOptions usual;
  return {usual.max_frames, usual.max_pixels, nullptr, 0, -1, usual.workers, usual.cache, usual.guard};
}

sprite_status sprite_renderer_create(const sprite_renderer_options* options, sprite_renderer** out) {
  return guarded([&] {
    *not_null(out, "out") = nullptr;
    auto renderer = std::make_unique<sprite_renderer>();
    configure(*renderer, options == nullptr ? sprite_renderer_options_default() : *options);
    *out = renderer.release();
  });
}

void sprite_renderer_free(sprite_renderer* renderer) { delete renderer; }

sprite_status sprite_renderer_configure(sprite_renderer* renderer, const sprite_renderer_options* options) {
  return guarded([&] { configure(*not_null(renderer, "renderer"), *not_null(options, "options")); });
}

sprite_status sprite_renderer_draw(sprite_renderer* renderer, const sprite_target* target,
                                   const sprite_instance* instances, size_t count) {
  return render(renderer, [&](sprite::Renderer& value) {
    const std::span given = array_of(instances, count, "instances");
    std::vector<sprite::Instance>& crowd = renderer->crowd;
    if (count > crowd.size()) crowd.resize(count, converted(instances));
    // What is left of a larger crowd would keep its characters alive.
    crowd.erase(crowd.begin() + std::ssize(given), crowd.end());
    for (std::size_t i = 0; i < count; ++i) assign(crowd[i], given[i]);
    if (count == 1) return value.draw(converted(target), crowd.front());
    value.draw(converted(target), std::span(crowd));
  });
}

sprite_status sprite_renderer_hit_test(sprite_renderer* renderer, const sprite_target* target,
                                       const sprite_instance* instance, double x, double y, bool* out) {
  return render(renderer, [&](sprite::Renderer& value) {
    *not_null(out, "out") = value.hit_test(converted(target), converted(instance), {x, y});
  });
}

sprite_status sprite_renderer_begin_frame(sprite_renderer* renderer) {
  return render(renderer, [](sprite::Renderer& value) { value.begin_frame(); });
}

sprite_status sprite_renderer_prewarm(sprite_renderer* renderer, const sprite_look* look,
                                      const sprite_clip* clip, double scale) {
  return sprite_renderer_prewarm_facing(renderer, look, clip, scale, SPRITE_FACING_RIGHT);
}

sprite_status sprite_renderer_prewarm_facing(sprite_renderer* renderer, const sprite_look* look,
                                             const sprite_clip* clip, double scale, sprite_facing facing) {
  return render(renderer, [&](sprite::Renderer& value) {
    const auto clips = clip == nullptr ? std::span<const sprite::Clip>() : std::span(&clip->value, 1);
    value.prewarm(not_null(look, "look")->value, clips, scale, {facing_of(facing)});
  });
}

sprite_status sprite_renderer_bake_pending(sprite_renderer* renderer, double seconds) {
  return render(renderer, [&](sprite::Renderer& value) {
    if (seconds == HUGE_VAL) return value.finish_pending();
    value.bake_pending(seconds);
  });
}

sprite_status sprite_renderer_drop(sprite_renderer* renderer, const sprite_character* character) {
  return render(renderer, [&](sprite::Renderer& value) {
    renderer->crowd.clear();
    character == nullptr ? value.clear() : value.drop(character->value);
  });
}

sprite_status sprite_renderer_get_stats(const sprite_renderer* renderer, sprite_stats* out) {
  return result(out, [&]() -> sprite_stats {
    const sprite::CacheStats s = not_null(renderer, "renderer")->value.stats();
    return {s.hits,      s.misses,    s.evictions, s.bakes,           s.rebakes,
            s.frames,    s.pixels,    s.bytes,     s.oversize_pixels, s.failures,
            s.stand_ins, s.postponed, s.pending,   s.bake_seconds,    s.guard_engaged};
  });
}

sprite_status sprite_renderer_frame(sprite_renderer* renderer, const sprite_instance* instance,
                                    sprite_frame** out) {
  sprite::Frame frame;
  if (out != nullptr) *out = nullptr;
  const sprite_status status =
      render(renderer, [&](sprite::Renderer& value) { frame = value.frame(converted(instance)); });
  return status != SPRITE_OK ? status : create(out, [&] { return std::move(frame); });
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

sprite_status sprite_frame_write_png(const sprite_frame* frame, const char* file) {
  return guarded([&] {
    sprite::write_file(not_null(file, "file"), sprite::encode_png(not_null(frame, "frame")->value));
  });
}
