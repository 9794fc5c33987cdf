#include <algorithm>

#include <sprite/instance.hpp>

#include "actor.hpp"
#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {
namespace {

/// The names of clips and events go to JavaScript as positions in this list, so that playing makes no
/// strings.
std::vector<std::string>& numbered_names() {
  static std::vector<std::string> names;
  return names;
}

int number_of(const std::string& name) {
  std::vector<std::string>& names = numbered_names();
  const auto number = static_cast<int>(std::ranges::find(names, name) - names.begin());
  if (number == std::ssize(names)) names.push_back(name);
  return number;
}

std::span<const Event>& latest_events() {
  static std::span<const Event> events;
  return events;
}

void wear_look(Actor& actor, const Look& look) {
  if (actor.look_id == look.id()) return;
  actor.animator.change_clips([&](const Clip& clip) { return look.find_clip(clip.name()).value_or(clip); });
  actor.look_id = look.id();
  actor.asked_clip.reset();
}

Clip clip_asked(Actor& actor, Handle look_handle, Handle clip) {
  auto name = Value::from(clip, "clip").as<std::string>();
  if (actor.asked_clip && actor.asked == name) return *actor.asked_clip;
  const Look look = look_of(Value::from(look_handle, "look"));
  wear_look(actor, look);
  const Clip& found = actor.asked_clip.emplace(look.clip(name));
  actor.asked = std::move(name);
  return found;
}

PlayOptions play_options_of(Handle given) {
  PlayOptions play;
  if (given == 0) return play;
  Options options(Value::from(given, "options"));
  options["fade"].read(play.fade);
  options["restart"].read(play.restart);
  options.finish();
  return play;
}

}  // namespace

SPRITE_TO_JS(numbered_name)(int number)->Handle {
  return guarded([&] { return Value(numbered_names().at(static_cast<std::size_t>(number))); });
}

SPRITE_TO_JS(actor_new)(Handle look_handle, Handle clip, Handle given)->Actor* {
  return guarded([&] {
    const Look look = look_of(Value::from(look_handle, "look"));
    Options options(Value::from(given, "options"));
    std::uint32_t seed = 0;
    options["seed"].read(seed);
    options.finish();
    return new Actor{Animator(look.clip(Value::from(clip, "clip").as<std::string>()), seed), look.id()};
  });
}

SPRITE_TO_JS(actor_free)(Actor* actor)->void { delete actor; }

SPRITE_TO_JS(actor_dress)(Actor* actor, Handle look)->void {
  guarded([&] { wear_look(*actor, look_of(Value::from(look, "look"))); });
}

SPRITE_TO_JS(actor_play)(Actor* actor, Handle look, Handle clip, Handle options)->void {
  guarded([&] { actor->animator.play(clip_asked(*actor, look, clip), play_options_of(options)); });
}

SPRITE_TO_JS(actor_queue)(Actor* actor, Handle look, Handle clip, Handle options)->void {
  guarded([&] { actor->animator.queue(clip_asked(*actor, look, clip), play_options_of(options)); });
}

/// Gives how many events there are for `actor_event`.
SPRITE_TO_JS(actor_advance)(Actor* actor, double seconds)->std::size_t {
  return guarded([&] { return (latest_events() = actor->animator.advance(seconds)).size(); });
}

SPRITE_TO_JS(actor_event)(std::size_t index)->int { return number_of(latest_events()[index].name); }
SPRITE_TO_JS(actor_clip)(const Actor* actor)->int { return number_of(actor->animator.clip().name()); }
SPRITE_TO_JS(actor_time)(const Actor* actor)->double { return actor->animator.time(); }
SPRITE_TO_JS(actor_finished)(const Actor* actor)->bool { return actor->animator.finished(); }

SPRITE_TO_JS(actor_facing)(const Actor* actor)->int {
  return number_of(std::string(facing_name(actor->animator.facing())));
}

SPRITE_TO_JS(actor_turn)(Actor* actor, Handle facing)->void {
  guarded([&] { actor->animator.set_facing(Value::from(facing, "facing").as<Facing>()); });
}

SPRITE_TO_JS(actor_set_speed)(Actor* actor, double speed)->void { actor->animator.set_speed(speed); }
SPRITE_TO_JS(actor_set_blinking)(Actor* actor, bool blinks)->void { actor->animator.set_blinking(blinks); }

SPRITE_TO_JS(actor_match_ground)(Actor* actor, bool matches, double speed)->void {
  actor->animator.match_ground_speed(matches ? std::optional(speed) : std::nullopt);
}

SPRITE_TO_JS(actor_set_velocity)(Actor* actor, double x, double y, int directions)->void {
  guarded([&] { actor->animator.set_velocity({x, y}, directions); });
}

/// Whether it has another pose or facing than at the last call.
SPRITE_TO_JS(actor_moved)(Actor* actor, Handle look)->bool {
  return guarded([&] {
    Pose pose = instance_of(look_of(Value::from(look, "look")), actor->animator).pose();
    pose.facing = actor->animator.facing();
    if (actor->last_pose && *actor->last_pose == pose) return false;
    actor->last_pose = std::make_unique<Pose>(pose);
    return true;
  });
}

}  // namespace sprite::js
