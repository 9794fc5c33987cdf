// Actors: from C's plain struct to an instance, and its sockets and boxes.

#include "capi/handles.hpp"

namespace sprite::capi {
namespace {

const Clip& clip_of(const sprite_actor& given) {
  return given.animator != nullptr ? given.animator->value.clip() : not_null(given.clip, "clip")->value;
}

void assign(Instance& instance, const sprite_actor& given) {
  const Animator* animator = given.animator == nullptr ? nullptr : &given.animator->value;
  const bool follows = animator != nullptr && given.facing == SPRITE_FACING_RIGHT;
  instance.look = not_null(given.look, "look")->value;
  instance.clip = clip_of(given);
  instance.t = animator == nullptr ? given.t : animator->time();
  instance.fade = animator == nullptr ? Fade{} : animator->fade();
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
                        .facing = follows ? animator->facing() : facing_of(given.facing),
                        .tint = color_of(given.tint)};
}

Instance new_instance(const sprite_actor& given) {
  Instance instance{not_null(given.look, "look")->value, clip_of(given)};
  assign(instance, given);
  return instance;
}

}  // namespace

Instance instance_from(const sprite_actor* actor) {
  return new_instance(read_sized(not_null(actor, "actor"), "actor", usual_actor));
}

std::span<const Instance> crowd_from(sprite_renderer& renderer, const sprite_actor* actors,
                                     std::size_t count) {
  std::vector<Instance>& crowd = renderer.crowd;
  // What is left of a larger crowd would keep its characters alive.
  if (count < crowd.size()) crowd.erase(crowd.begin() + static_cast<std::ptrdiff_t>(count), crowd.end());
  each_sized(actors, count, "actors", usual_actor, [&](const sprite_actor& given, std::size_t i) {
    i < crowd.size() ? assign(crowd[i], given) : crowd.push_back(new_instance(given));
  });
  return crowd;
}

}  // namespace sprite::capi

using namespace sprite::capi;

sprite_status sprite_actor_init(sprite_actor* actor, size_t size) {
  return guarded([&] {
    fill_sized(not_null(actor, "actor"), checked_size(size, "actor"), &usual_actor, sizeof usual_actor);
  });
}

sprite_status sprite_actor_socket(const sprite_actor* actor, const char* name, sprite_marker* out) {
  return sized_result(out, [&]() -> sprite_marker {
    const sprite::Instance instance = instance_from(actor);
    const sprite::Anatomy anatomy = instance.anatomy();
    if (const sprite::Marker* socket = anatomy.socket(not_null(name, "name")))
      return {0, socket->at.x, socket->at.y, socket->angle, socket->depth, socket->flip};
    std::string message = instance.look.character().name() + " has no socket \"" + name + "\"; it has:";
    for (const sprite::Marker& other : anatomy.sockets) message += " " + other.name;
    throw sprite::Error(message);
  });
}

sprite_status sprite_actor_box(const sprite_actor* actor, const char* name, sprite_box* out) {
  return result(out, [&]() -> sprite_box {
    const sprite::Anatomy anatomy = instance_from(actor).anatomy();
    const sprite::Box* box = anatomy.box(not_null(name, "name"));
    if (box == nullptr) return {};
    return {box->rect.x, box->rect.y, box->rect.width, box->rect.height};
  });
}
