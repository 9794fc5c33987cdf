#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// For each character, a SpriteFrames resource and a scene that carries its pivot. Paths have no "res://", so
// Godot looks beside the file and the folder can go anywhere in a project.

namespace sprite::detail {
namespace {

/// How the text resources of Godot 3 and 4 differ.
struct Dialect {
  int format;
  std::string_view texture;
  std::string_view node;
  std::string_view frames_property;
  std::string_view name_prefix;  ///< Makes a string a StringName.

  [[nodiscard]] bool modern() const { return format >= 3; }
  [[nodiscard]] std::string id(std::size_t number) const {
    return modern() ? fmt::format("\"{}\"", number) : std::to_string(number);
  }
};

constexpr Dialect godot3{2, "Texture", "AnimatedSprite", "frames", ""};
constexpr Dialect godot4{3, "Texture2D", "AnimatedSprite2D", "sprite_frames", "&"};

/// A margin's last two numbers are all that was trimmed away, not the right and bottom parts.
std::string atlas_texture(const Dialect& dialect, std::size_t id, std::size_t image,
                          const SheetCharacter& character, const SheetFrame& frame) {
  const PixelRect& rect = frame.rect;
  return fmt::format(
      "[sub_resource type=\"AtlasTexture\" id={}]\natlas = ExtResource({})\nregion = Rect2({}, {}, {}, {})\n"
      "margin = Rect2({}, {}, {}, {})\n\n",
      dialect.id(id), dialect.id(image), rect.x, rect.y, rect.width, rect.height, frame.offset_x,
      frame.offset_y, character.width - rect.width, character.height - rect.height);
}

/// A clip's frames are evenly spaced, so its speed alone gives its timing.
std::string sprite_frames(const Dialect& dialect, const Sheet& sheet, const SheetCharacter& character) {
  std::map<std::size_t, std::size_t> image_ids;
  std::size_t texture_count = 0;
  std::string images;
  std::string textures;
  std::vector<std::string> animations;
  for (const SheetClip& clip : character.clips) {
    const auto [image, fresh] = image_ids.emplace(clip.page, image_ids.size() + 1);
    if (fresh) {
      images += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", dialect.texture,
                            quoted_text(sheet.pages.at(clip.page).image.path), dialect.id(image->second));
    }
    std::vector<std::string> steps;
    for (const SheetFrame& frame : clip.frames) {
      textures += atlas_texture(dialect, ++texture_count, image->second, character, frame);
      const std::string texture = fmt::format("SubResource({})", dialect.id(texture_count));
      steps.push_back(dialect.modern() ? fmt::format(R"({{"duration": 1.0, "texture": {}}})", texture)
                                       : texture);
    }
    animations.push_back(
        fmt::format("{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {}{},\n\"speed\": {:.6f}\n}}",
                    fmt::join(steps, ", "), clip.loops, dialect.name_prefix, quoted_text(clip_name(clip)),
                    frame_rate(clip)));
  }
  return fmt::format(
      "[gd_resource type=\"SpriteFrames\" load_steps={} format={}]\n\n{}\n{}[resource]\nanimations = [{}]\n",
      image_ids.size() + texture_count + 1, dialect.format, images, textures, fmt::join(animations, ", "));
}

std::string scene(const Dialect& dialect, const Sheet& sheet, const SheetCharacter& character,
                  const std::string& frames_file) {
  const std::string first = quoted_text(clip_name(character.clips.at(0)));
  std::string text = fmt::format(
      "[gd_scene load_steps=2 format={}]\n\n[ext_resource type=\"SpriteFrames\" path={} id={}]\n\n"
      "[node name={} type=\"{}\"]\n",
      dialect.format, quoted_text(frames_file), dialect.id(1),
      quoted_text(replaced(character.name, ".:@/\"%\\", '_')), dialect.node);
  if (sheet.resolution != 1)
    text += fmt::format("scale = Vector2({0}, {0})\n", number(1 / sheet.resolution, 6));
  return text +
         fmt::format(
             "{} = ExtResource({})\nanimation = {}{}\n{}\ncentered = false\noffset = Vector2({}, {})\n",
             dialect.frames_property, dialect.id(1), dialect.name_prefix, first,
             dialect.modern() ? "autoplay = " + first : "playing = true", -character.pivot_x,
             -character.pivot_y);
}

SheetFiles write_godot(const Dialect& dialect, const Sheet& sheet) {
  SheetFiles files;
  for (const SheetCharacter& character : sheet.characters) {
    const std::string frames_file = file_name(sheet, file_stem(character.name), ".tres");
    files.push_back({frames_file, sprite_frames(dialect, sheet, character)});
    files.push_back({file_name(sheet, file_stem(character.name), ".tscn"),
                     scene(dialect, sheet, character, frames_file)});
  }
  files.push_back(write_side_file(sheet));
  return files;
}

}  // namespace

SheetFiles write_godot4(const Sheet& sheet) { return write_godot(godot4, sheet); }
SheetFiles write_godot3(const Sheet& sheet) { return write_godot(godot3, sheet); }

}  // namespace sprite::detail
