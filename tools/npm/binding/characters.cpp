// What characters, looks and clips tell of themselves.

#include <sprite/renderer.hpp>

#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {
namespace {

Character given_character(Handle character) { return character_of(Value::from(character, "character")); }
Look given_look(Handle look) { return look_of(Value::from(look, "look")); }

Clip given_clip(Handle look, Handle clip) {
  return given_look(look).clip(Value::from(clip, "clip").as<std::string>());
}

Value names_of(const std::vector<Clip>& clips) {
  return Value::list(clips, [](const Clip& clip) { return clip.name(); });
}

}  // namespace

SPRITE_TO_JS(cast_source)(Handle name)->Handle {
  return guarded([&] { return Value(builtin_source(Value::from(name, "name").as<std::string>())); });
}

SPRITE_TO_JS(color_parse)(Handle text)->Handle {
  return guarded([&] {
    const auto parsed = Value::from(text, "color").as<Color>();
    return Value::list(std::array{parsed.r, parsed.g, parsed.b, parsed.a});
  });
}

SPRITE_TO_JS(character_name)(Handle character)->Handle {
  return guarded([&] { return Value(given_character(character).name()); });
}

SPRITE_TO_JS(character_facts)(Handle handle)->Handle {
  return guarded([&] {
    const Character character = given_character(handle);
    const Value traits = Value::record();
    for (const auto& [slot, choice] : character.traits()) traits.set_named(slot, choice);
    return Value::record({{"body", body_name(character.body())},
                          {"clips", names_of(character.clips())},
                          {"allClips", Value::list(character.clip_names())},
                          {"skins", Value::list(character.skins())},
                          {"accessories", Value::list(character.accessories())},
                          {"traits", traits},
                          {"pieces", Value::list(character.pieces())}});
  });
}

SPRITE_TO_JS(character_motionless)(Handle character)->Handle {
  return guarded([&] { return Value::list(given_character(character).motionless_clips()); });
}

/// Makes it, and gives whether it is pixel art.
SPRITE_TO_JS(look_check)(Handle look)->Handle {
  return guarded([&] { return Value(given_look(look).pixel()); });
}

SPRITE_TO_JS(look_facts)(Handle handle)->Handle {
  return guarded([&] {
    const Look look = given_look(handle);
    const Value colors = Value::record();
    for (const auto& [name, value] : look.palette().entries()) colors.set_named(name, value.hex());
    return Value::record(
        {{"colors", colors}, {"worn", Value::list(look.worn())}, {"weapon", weapon_name(look.weapon())}});
  });
}

SPRITE_TO_JS(look_clips)(Handle look)->Handle {
  return guarded([&] { return names_of(given_look(look).clips()); });
}

SPRITE_TO_JS(look_bounds)(Handle handle, Handle clips, Handle facing)->Handle {
  return guarded([&] {
    const Look look = given_look(handle);
    const auto turned = Value::from(facing, "facing").as<Facing>();
    Rect bounds;
    for (const Value& name : Value::from(clips, "clips").items()) {
      const Clip clip = look.clip(name.as<std::string>());
      for (int i = 0; i < clip.frames(); ++i) {
        Pose pose = clip.frame_pose(i);
        pose.facing = view_of(turned);
        bounds = bounds.united(bake(look, pose).bounds());
      }
    }
    return Value(Placement{.facing = turned}.transform().bounds(bounds));
  });
}

SPRITE_TO_JS(clip_facts)(Handle look, Handle name)->Handle {
  return guarded([&] {
    const Clip clip = given_clip(look, name);
    const auto event_value = [](const Event& event) {
      return Value::record({{"name", event.name}, {"at", event.at}});
    };
    return Value::record({{"name", clip.name()},
                          {"seconds", clip.seconds()},
                          {"frames", clip.frames()},
                          {"loops", clip.loops()},
                          {"events", Value::list(clip.events(), event_value)},
                          {"strideSpeed", clip.stride_speed()}});
  });
}

SPRITE_TO_JS(clip_stride)(Handle look, Handle name, Handle facing)->Handle {
  return guarded([&] {
    const Point stride = given_clip(look, name).stride_velocity(Value::from(facing, "facing").as<Facing>());
    return Value::record({{"x", stride.x}, {"y", stride.y}});
  });
}

SPRITE_TO_JS(clip_frame_at)(Handle look, Handle name, Handle time)->Handle {
  return guarded(
      [&] { return Value(given_clip(look, name).sample(Value::from(time, "time").as<double>()).frame); });
}

SPRITE_TO_JS(clip_frame_start)(Handle look, Handle name, Handle frame)->Handle {
  return guarded(
      [&] { return Value(given_clip(look, name).frame_start(Value::from(frame, "frame").as<int>())); });
}

}  // namespace sprite::js
