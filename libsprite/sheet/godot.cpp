#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/names.hpp"
#include "sheet/text.hpp"
#include "sheet/writers.hpp"

// For each character, a SpriteFrames resource with the game data as its metadata, and a scene whose script
// plays that. Paths have no "res://", so Godot looks beside the file and the folder can go anywhere in a
// project. Users' names go only into quoted strings, and never into the script.

namespace sprite::detail {
namespace {

/// How the text resources of Godot 3 and 4 differ.
struct Dialect {
  int format;
  std::string_view texture;
  std::string_view node;
  std::string_view frames_property;
  std::string_view name_prefix;  ///< Makes a string a StringName.
  std::string_view marker;
  std::string_view strings;

  [[nodiscard]] bool modern() const { return format >= 3; }
  [[nodiscard]] std::string id(std::size_t number) const {
    return modern() ? fmt::format("\"{}\"", number) : std::to_string(number);
  }
};

constexpr Dialect godot3{2, "Texture", "AnimatedSprite", "frames", "", "Position2D", "PoolStringArray"};
constexpr Dialect godot4{3,   "Texture2D", "AnimatedSprite2D", "sprite_frames",
                         "&", "Marker2D",  "PackedStringArray"};

/// Names, each with its value as Godot writes it.
using Entries = std::vector<std::pair<std::string, std::string>>;

std::string dictionary(const Entries& entries, std::string_view separator = ", ") {
  const auto text = [](const auto& entry) { return quoted_text(entry.first) + ": " + entry.second; };
  return "{" + joined(entries, separator, text) + "}";
}

std::string metadata(const Dialect& dialect, const Entries& entries) {
  if (!dialect.modern()) return "__meta__ = " + dictionary(entries, ",\n") + "\n";
  return joined(entries, "", [](const auto& entry) {
    return fmt::format("metadata/{} = {}\n", entry.first, entry.second);
  });
}

std::string vector2(double x, double y) { return fmt::format("Vector2({}, {})", number(x), number(y)); }

std::string name_list(const std::vector<std::string>& names) {
  return "[" + joined(names, ", ", quoted_text) + "]";
}

std::string frame_data(const SheetCharacter& character, const SheetFrame& frame) {
  Entries sockets;
  for (const Marker& marker : frame.sockets) {
    sockets.emplace_back(marker.name,
                         fmt::format("[{}, {}, {}, {}, {}]", number(marker.at.x), number(marker.at.y),
                                     number(marker.angle, 3), number(marker.depth), marker.flip ? -1 : 1));
  }
  Entries boxes;
  for (const auto& [name, rect] : frame.boxes) {
    boxes.emplace_back(name, fmt::format("Rect2({}, {}, {}, {})", number(rect.x), number(rect.y),
                                         number(rect.width), number(rect.height)));
  }
  Entries data{{"sockets", dictionary(sockets)}, {"boxes", dictionary(boxes)}};
  if (!frame.events.empty()) data.emplace_back("events", name_list(frame.events));
  const auto layer = [&](const SheetLayer& one) { return layer_numbers(character, one); };
  if (!frame.layers.empty()) data.emplace_back("layers", "[" + joined(frame.layers, ", ", layer) + "]");
  return dictionary(data);
}

Entries game_data(const Sheet& sheet, const SheetCharacter& character) {
  const auto step = [&](const SheetFrame& frame) { return frame_data(character, frame); };
  Entries clips;
  for (const SheetClip& clip : character.clips) {
    clips.emplace_back(clip_name(clip),
                       dictionary({{"clip", quoted_text(clip.name)},
                                   {"facing", quoted_text(facing_name(clip.facing.value_or(Facing::right)))},
                                   {"stride", vector2(clip.stride_velocity.x, clip.stride_velocity.y)},
                                   {"steps", "[\n" + joined(clip.frames, ",\n", step) + "\n]"}}));
  }
  // A sheet without directions faces two ways, by being flipped.
  return {{"canvas", vector2(character.width, character.height)},
          {"pivot", vector2(character.pivot_x, character.pivot_y)},
          {"directions", std::to_string(std::max(sheet.directions, 2))},
          {"clips", dictionary(clips, ",\n")}};
}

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
      // In Godot 3 the filter is the image's, and a region of it hands its flags on.
      if (sheet.pixel_art && !dialect.modern()) textures.insert(textures.size() - 1, "flags = 0\n");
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
      "[gd_resource type=\"SpriteFrames\" load_steps={} format={}]\n\n{}\n{}[resource]\nanimations = "
      "[{}]\n{}",
      image_ids.size() + texture_count + 1, dialect.format, images, textures, fmt::join(animations, ", "),
      metadata(dialect, game_data(sheet, character)));
}

std::string node_name(std::string_view name) { return replaced(name, ".:@/\"%\\", '_'); }

/// A scene's nodes for sockets and boxes, each placed as in the first frame that has it.
class SceneChildren {
 public:
  explicit SceneChildren(const Dialect& dialect) : dialect_(dialect) {}

  void add(const SheetCharacter& character) {
    for (const SheetClip& clip : character.clips) {
      for (const SheetFrame& frame : clip.frames) {
        for (const Marker& marker : frame.sockets) add_socket(marker);
        for (const Box& box : frame.boxes) add_box(box, started_);
        started_ = true;
      }
    }
  }

  Entries sockets;  ///< With the name of each one's node, as are the boxes.
  Entries boxes;
  std::string shapes;
  std::string nodes;

 private:
  /// The name of a new node for `key`; empty if it has one already.
  std::string claim(Entries& entries, const std::string& key, std::string_view suffix) {
    if (std::ranges::count(entries, key, &Entries::value_type::first) > 0) return "";
    std::string name = node_name(key).append(suffix);
    while (!taken_.insert(name).second) name += '_';
    return entries.emplace_back(key, quoted_text(name)).second;
  }

  void add_socket(const Marker& marker) {
    const std::string name = claim(sockets, marker.name, "");
    if (name.empty()) return;
    nodes += fmt::format("\n[node name={} type=\"{}\" parent=\".\"]\nposition = {}\nrotation = {}\n", name,
                         dialect_.marker, vector2(marker.at.x, marker.at.y), number(marker.angle, 3));
  }

  void add_box(const Box& box, bool disabled) {
    const std::string name = claim(boxes, box.name, "_box");
    if (name.empty()) return;
    const auto [x, y, width, height] = box.rect;
    const std::string id = dialect_.id(boxes.size());
    shapes += fmt::format(
        "[sub_resource type=\"RectangleShape2D\" id={}]\nresource_local_to_scene = true\n{}\n\n", id,
        dialect_.modern() ? "size = " + vector2(width, height)
                          : "extents = " + vector2(width / 2, height / 2));
    nodes += fmt::format(
        "\n[node name={0} type=\"Area2D\" parent=\".\"]\nposition = {1}\n\n"
        "[node name=\"shape\" type=\"CollisionShape2D\" parent={0}]\nshape = SubResource({2})\ndisabled = "
        "{3}\n",
        name, vector2(x + width / 2, y + height / 2), id, disabled);
  }

  const Dialect& dialect_;
  std::set<std::string> taken_;
  bool started_ = false;
};

std::string frames_file(const Sheet& sheet, const std::string& character) {
  return file_name(sheet, file_stem(character), ".tres");
}

std::string root_node(const Dialect& dialect, const Sheet& sheet, const SheetCharacter& character) {
  const std::string first = quoted_text(clip_name(character.clips.at(0)));
  std::string text =
      fmt::format("[node name={} type=\"{}\"]\n", quoted_text(node_name(character.name)), dialect.node);
  if (sheet.pixel_art && dialect.modern()) text += "texture_filter = 1\n";
  if (sheet.resolution != 1)
    text += fmt::format("scale = Vector2({0}, {0})\n", number(1 / sheet.resolution, 6));
  return text + fmt::format(
                    "{} = ExtResource({})\nanimation = {}{}\n{}centered = false\noffset = {}\n"
                    "script = ExtResource({})\n",
                    dialect.frames_property, dialect.id(1), dialect.name_prefix, first,
                    dialect.modern() ? "" : "playing = true\n",
                    vector2(-character.pivot_x, -character.pivot_y), dialect.id(2));
}

std::string scene(const Dialect& dialect, const Sheet& sheet, const SheetCharacter& character) {
  std::vector<std::string> resources;
  const auto link = [&](std::string_view type, std::string_view file) {
    resources.push_back(fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", type, quoted_text(file),
                                    dialect.id(resources.size() + 1)));
    return fmt::format("ExtResource({})", dialect.id(resources.size()));
  };
  const std::string unarmed = link("SpriteFrames", frames_file(sheet, character.name));
  link("Script", godot_script);
  SceneChildren children(dialect);
  for (const SheetCharacter& one : sheet.characters) {
    if (&one == &character || one.wearer == character.name) children.add(one);
  }
  Entries items;
  std::vector<std::string> worn;
  for (const SheetItem& item : character.items) {
    Entries facts{{"replaces", name_list(item.replaces)}};
    if (!item.character.empty())
      facts.emplace_back("frames", link("SpriteFrames", frames_file(sheet, item.character)));
    items.emplace_back(item.name, dictionary(facts));
    if (item.worn) worn.push_back(item.name);
  }
  const auto rule_text = [](const SheetRule& rule) {
    return dictionary({{"with", name_list(rule.with)}, {"without", name_list(rule.without)}});
  };
  const Entries data{{"sockets", dictionary(children.sockets)},
                     {"boxes", dictionary(children.boxes)},
                     {"items", dictionary(items, ",\n")},
                     {"rules", "[" + joined(character.rules, ",\n", rule_text) + "]"},
                     {"unarmed", unarmed}};
  const std::string outfit = fmt::format("worn = {}({})\n", dialect.strings, joined(worn, ", ", quoted_text));
  return fmt::format("[gd_scene load_steps={} format={}]\n\n{}\n{}{}{}{}",
                     resources.size() + children.boxes.size() + 1, dialect.format, fmt::join(resources, ""),
                     children.shapes, root_node(dialect, sheet, character),
                     metadata(dialect, data) + (worn.empty() ? "" : outfit), children.nodes);
}

/// The script is written for Godot 4. A line that differs in Godot 3 ends in a comment that has it.
std::string script(const Dialect& dialect) {
  constexpr std::string_view mark = "  # Godot 3:";
  std::string text = player_source("godot_player");
  for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark)) {
    const std::size_t end = text.find('\n', at);
    const std::size_t start = dialect.modern() ? at : text.find_first_not_of('\t', text.rfind('\n', at) + 1);
    const std::string older(trimmed(std::string_view(text).substr(0, end).substr(at + mark.size())));
    text.replace(start, end - start, dialect.modern() ? "" : older);
  }
  return text;
}

SheetFiles write_godot(const Dialect& dialect, const Sheet& sheet) {
  SheetFiles files;
  for (const SheetCharacter& character : sheet.characters) {
    files.push_back({frames_file(sheet, character.name), sprite_frames(dialect, sheet, character)});
    if (character.wearer.empty())
      files.push_back(
          {file_name(sheet, file_stem(character.name), ".tscn"), scene(dialect, sheet, character)});
  }
  files.push_back({std::string(godot_script), script(dialect)});
  files.push_back(write_side_file(sheet));
  return files;
}

}  // namespace

SheetFiles write_godot4(const Sheet& sheet) { return write_godot(godot4, sheet); }
SheetFiles write_godot3(const Sheet& sheet) { return write_godot(godot3, sheet); }

}  // namespace sprite::detail
