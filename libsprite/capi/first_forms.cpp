// The calls of 0.1.0 whose structs cannot grow, in terms of those that can. The ones for seeds and sheets
// are with their modules' other calls.

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

const char* item_of(const std::vector<std::string>& names, size_t index) {
  return index < names.size() ? names[index].c_str() : nullptr;
}

/// Field by field, since an instance's padding may hold anything.
sprite_actor widened(const sprite_instance& given) {
  sprite_actor actor = usual_actor;
  actor.look = given.look;
  actor.animator = given.animator;
  actor.clip = given.clip;
  actor.t = given.t;
  actor.x = given.x;
  actor.y = given.y;
  actor.scale = given.scale;
  actor.stretch = given.stretch;
  actor.alpha = given.alpha;
  actor.rotation = given.rotation;
  actor.shadow = given.shadow;
  actor.altitude = given.altitude;
  actor.flash = given.flash;
  actor.flip = given.flip;
  actor.snap = given.snap;
  actor.blink = given.blink;
  return actor;
}

/// Gives `call` the instance as an actor, or null for null.
template <class Call>
sprite_status as_actor(const sprite_instance* instance, Call call) {
  if (instance == nullptr) return call(nullptr);
  const sprite_actor actor = widened(*instance);
  return call(&actor);
}

}  // namespace

const char* sprite_builtin_name(size_t index) {
  const char* name = nullptr;
  result(&name, [&] {
    static const std::vector<std::string> names = sprite::builtin_names();
    return item_of(names, index);
  });
  return name;
}

const char* sprite_character_clip_name(const sprite_character* character, size_t index) {
  if (character == nullptr) return nullptr;
  const char* name = nullptr;
  // Clips are compiled on first use, which can fail.
  result(&name, [&] {
    const std::vector<sprite::Clip>& clips = character->value.clips();
    return index < clips.size() ? clips[index].name().c_str() : nullptr;
  });
  return name;
}

const char* sprite_character_skin_name(const sprite_character* character, size_t index) {
  return character == nullptr ? nullptr : item_of(character->skins, index);
}

sprite_status sprite_look_create(const sprite_character* character, const sprite_look_options* options,
                                 sprite_look** out) {
  if (options == nullptr) return sprite_character_look(character, nullptr, out);
  sprite_look_spec spec{};
  spec.size = sizeof spec;
  spec.skin = options->skin;
  spec.colors = options->colors;
  spec.color_count = options->color_count;
  spec.wear = options->wear;
  spec.wear_count = options->wear_count;
  spec.outline = options->outline;
  spec.ring = options->ring;
  return sprite_character_look(character, &spec, out);
}

sprite_instance sprite_instance_default() {
  sprite_instance instance{};
  instance.scale = instance.stretch = instance.alpha = 1;
  instance.snap = true;
  return instance;
}

sprite_status sprite_instance_socket(const sprite_instance* instance, const char* name, sprite_socket* out) {
  sprite_marker marker{};
  marker.size = sizeof marker;
  const sprite_status status = as_actor(
      instance, [&](const sprite_actor* actor) { return sprite_actor_socket(actor, name, &marker); });
  if (status != SPRITE_OK) return status;
  return result(out, [&] { return sprite_socket{marker.x, marker.y, marker.angle}; });
}

sprite_status sprite_instance_box(const sprite_instance* instance, const char* name, sprite_box* out) {
  return as_actor(instance, [&](const sprite_actor* actor) { return sprite_actor_box(actor, name, out); });
}

sprite_status sprite_renderer_frame(sprite_renderer* renderer, const sprite_instance* instance,
                                    sprite_frame** out) {
  return as_actor(instance,
                  [&](const sprite_actor* actor) { return sprite_actor_frame(renderer, actor, 1, out); });
}

sprite_status sprite_renderer_draw(sprite_renderer* renderer, const sprite_target* target,
                                   const sprite_instance* instances, size_t count) {
  const sprite_status status = guarded([&] {
    not_null(renderer, "renderer")->widened.clear();
    for (const sprite_instance& one : array_of(instances, count, "instances"))
      renderer->widened.push_back(widened(one));
  });
  return status != SPRITE_OK ? status : sprite_draw(renderer, target, renderer->widened.data(), count);
}

sprite_status sprite_renderer_hit_test(sprite_renderer* renderer, const sprite_target* target,
                                       const sprite_instance* instance, double x, double y, bool* out) {
  return as_actor(instance, [&](const sprite_actor* actor) {
    return sprite_hit_test(renderer, target, actor, x, y, out);
  });
}

sprite_status sprite_renderer_prewarm(sprite_renderer* renderer, const sprite_look* look,
                                      const sprite_clip* clip, double scale) {
  return render(renderer, [&](sprite::Renderer& value) {
    const auto clips = clip == nullptr ? std::span<const sprite::Clip>() : std::span(&clip->value, 1);
    value.prewarm(not_null(look, "look")->value, clips, scale);
  });
}
