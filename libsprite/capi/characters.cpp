// Characters and what comes from them without a renderer: looks, clips and animators.

#include <cmath>

#include <sprite/generate.hpp>

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

const char* item_of(const std::vector<std::string>& names, size_t index) {
  return index < names.size() ? names[index].c_str() : nullptr;
}

/// Clips are compiled on first use, which can fail.
template <class Owner>
const char* usual_clip_name(const Owner& owner, size_t index) {
  const char* name = nullptr;
  result(&name, [&] { return index < owner.clips().size() ? owner.clips()[index].name().c_str() : nullptr; });
  return name;
}

sprite::LookOptions converted(const sprite_look_options& given) {
  sprite::LookOptions options{.skin = given.skin == nullptr ? "" : given.skin,
                              .wear = strings_of(given.wear, given.wear_count, "wear")};
  for (const sprite_color_override& color : array_of(given.colors, given.color_count, "colors")) {
    options.colors.emplace_back(not_null(color.name, "a colour's name"),
                                not_null(color.value, "a colour's value"));
  }
  if (given.outline != nullptr) options.outline = *given.outline;
  if (given.ring != nullptr) options.ring = *given.ring;
  return options;
}

template <class Change>
sprite_status change(sprite_animator* animator, Change apply) {
  return guarded([&] { apply(not_null(animator, "animator")->value); });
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

sprite_status sprite_character_open(const char* name_or_path, sprite_character** out) {
  return create(out, [&] { return sprite::open_character(not_null(name_or_path, "name_or_path")); });
}

sprite_status sprite_character_parse(const char* text, const char* file, sprite_character** out) {
  return create(out,
                [&] { return sprite::parse_character(not_null(text, "text"), file == nullptr ? "" : file); });
}

sprite_status sprite_character_generate(const char* seed, sprite_character** out) {
  return create(out, [&] { return sprite::generate(not_null(seed, "seed")); });
}

sprite_status sprite_character_generate_kind(const char* seed, const char* kind, const char* const* traits,
                                             size_t trait_count, sprite_character** out) {
  return create(out, [&] {
    sprite::GenerateOptions options{.kind = sprite::kind_named(not_null(kind, "kind"))};
    for (size_t i = 0; i < trait_count; ++i)
      options.traits.push_back(sprite::parse_trait(not_null(not_null(traits, "traits")[i], "a trait")));
    return sprite::generate(not_null(seed, "seed"), options);
  });
}

sprite_status sprite_character_load_moves(const sprite_character* character, const char* file,
                                          sprite_character** out) {
  return create(out, [&] {
    return sprite::load_moves(not_null(character, "character")->value, not_null(file, "file"));
  });
}

sprite_status sprite_character_parse_moves(const sprite_character* character, const char* text,
                                           const char* file, sprite_character** out) {
  return create(out, [&] {
    return sprite::parse_moves(not_null(character, "character")->value, not_null(text, "text"),
                               file == nullptr ? "" : file);
  });
}

void sprite_character_free(sprite_character* character) { delete character; }

const char* sprite_character_name(const sprite_character* character) {
  return character == nullptr ? nullptr : character->value.name().c_str();
}

const char* sprite_character_clip_name(const sprite_character* character, size_t index) {
  return character == nullptr ? nullptr : usual_clip_name(character->value, index);
}

const char* sprite_character_any_clip_name(const sprite_character* character, size_t index) {
  return character == nullptr ? nullptr : item_of(character->clips, index);
}

const char* sprite_character_skin_name(const sprite_character* character, size_t index) {
  return character == nullptr ? nullptr : item_of(character->skins, index);
}

sprite_status sprite_look_create(const sprite_character* character, const sprite_look_options* options,
                                 sprite_look** out) {
  return sprite_look_create_effects(character, options, true, out);
}

sprite_status sprite_look_create_effects(const sprite_character* character,
                                         const sprite_look_options* options, bool effects,
                                         sprite_look** out) {
  return create(out, [&] {
    sprite::LookOptions all = converted(options == nullptr ? sprite_look_options{} : *options);
    all.effects = effects;
    return sprite_look{not_null(character, "character")->value.look(all), all};
  });
}

sprite_status sprite_look_portrait(const sprite_look* look, sprite_look** out) {
  return create(out, [&] {
    sprite::LookOptions options = not_null(look, "look")->options;
    options.portrait = true;
    return sprite_look{look->value.character().look(options), options};
  });
}

sprite_status sprite_look_create_pixel(const sprite_character* character, const sprite_look_options* options,
                                       const sprite_pixel_options* pixel, sprite_look** out) {
  return create(out, [&] {
    sprite::LookOptions all = converted(options == nullptr ? sprite_look_options{} : *options);
    const sprite_pixel_options given = pixel == nullptr ? sprite_pixel_options{} : *pixel;
    all.effects = !given.no_effects;
    all.pixel = true;
    all.zoom = given.zoom;
    if (given.palette_file != nullptr) all.palette = sprite::load_palette(given.palette_file);
    for (const uint32_t rgb : array_of(given.palette, given.palette_count, "palette"))
      all.palette.push_back({(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0});
    return sprite_look{not_null(character, "character")->value.look(all), all};
  });
}

void sprite_look_free(sprite_look* look) { delete look; }

sprite_status sprite_clip_open(const sprite_character* character, const char* name, sprite_clip** out) {
  return create(out, [&] { return not_null(character, "character")->value.clip(not_null(name, "name")); });
}

const char* sprite_look_clip_name(const sprite_look* look, size_t index) {
  return look == nullptr ? nullptr : usual_clip_name(look->value, index);
}

sprite_status sprite_look_clip_open(const sprite_look* look, const char* name, sprite_clip** out) {
  return create(out, [&] { return not_null(look, "look")->value.clip(not_null(name, "name")); });
}

void sprite_clip_free(sprite_clip* clip) { delete clip; }

sprite_status sprite_clip_get_info(const sprite_clip* clip, sprite_clip_info* out) {
  return result(out, [&]() -> sprite_clip_info {
    const sprite::Clip& value = not_null(clip, "clip")->value;
    return {value.name().c_str(), value.seconds(), value.stride_speed(), value.frames(), value.loops()};
  });
}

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
