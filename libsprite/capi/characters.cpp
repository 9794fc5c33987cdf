// Characters, their looks and their clips.

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

/// The name by which errors call some text.
std::filesystem::path optional_path(const char* file) { return path_of(file == nullptr ? "" : file, "file"); }

sprite::LookOptions look_options_of(const sprite_look_spec& given) {
  sprite::LookOptions options{.skin = text_of(given.skin),
                              .colors = colors_of(given.colors, given.color_count, "colors"),
                              .wear = strings_of(given.wear, given.wear_count, "wear"),
                              .effects = !given.no_effects,
                              .pixel = given.pixel,
                              .zoom = given.zoom,
                              .portrait = given.portrait};
  set_if_given(options.outline, given.outline);
  set_if_given(options.ring, given.ring);
  if (given.palette_file != nullptr)
    options.palette = sprite::load_palette(path_of(given.palette_file, "palette_file"));
  for (const uint32_t rgb : array_of(given.palette, given.palette_count, "palette"))
    options.palette.push_back(color_of(rgb | 0xff000000));
  return options;
}

}  // namespace

sprite_status sprite_character_open(const char* name_or_path, sprite_character** out) {
  return create(out, [&] { return sprite::open_character(not_null(name_or_path, "name_or_path")); });
}

sprite_status sprite_character_parse(const char* text, const char* file, sprite_character** out) {
  return create(out, [&] { return sprite::parse_character(not_null(text, "text"), optional_path(file)); });
}

sprite_status sprite_character_load_moves(const sprite_character* character, const char* file,
                                          sprite_character** out) {
  return create(out, [&] {
    return sprite::load_moves(not_null(character, "character")->value, path_of(file, "file"));
  });
}

sprite_status sprite_character_parse_moves(const sprite_character* character, const char* text,
                                           const char* file, sprite_character** out) {
  return create(out, [&] {
    return sprite::parse_moves(not_null(character, "character")->value, not_null(text, "text"),
                               optional_path(file));
  });
}

void sprite_character_free(sprite_character* character) { delete character; }

const char* sprite_character_name(const sprite_character* character) {
  return character == nullptr ? nullptr : character->value.name().c_str();
}

sprite_status sprite_character_look(const sprite_character* character, const sprite_look_spec* spec,
                                    sprite_look** out) {
  return create(out, [&] {
    return not_null(character, "character")->value.look(look_options_of(read_sized(spec, "spec")));
  });
}

void sprite_look_free(sprite_look* look) { delete look; }

sprite_status sprite_look_get_info(const sprite_look* look, sprite_look_info* out) {
  return sized_result(out, [&]() -> sprite_look_info {
    const sprite::Look& value = not_null(look, "look")->value;
    return {0,
            value.id(),
            literal(sprite::body_name(value.character().body())),
            literal(sprite::weapon_name(value.weapon())),
            value.pixel(),
            value.portrait()};
  });
}

sprite_status sprite_clip_open(const sprite_character* character, const char* name, sprite_clip** out) {
  return create(out, [&] { return not_null(character, "character")->value.clip(not_null(name, "name")); });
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

const char* sprite_clip_event(const sprite_clip* clip, size_t index, double* phase) {
  if (clip == nullptr || index >= clip->value.events().size()) return nullptr;
  const sprite::Event& event = clip->value.events()[index];
  if (phase != nullptr) *phase = event.at;
  return event.name.c_str();
}
