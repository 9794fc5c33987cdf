#include "cast/starter_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "format/character_file.hpp"
#include "format/quoting.hpp"
#include "rig/character_data.hpp"

namespace sprite::detail {
namespace {

constexpr std::string_view plain_figure = R"(body = "biped"
outline = 1.2             # the sticker line round the whole figure
effects = true            # stars when hurt, z's when asleep

[palette]
skin = "#ffd2a8"
hair = "#7a4630"
shirt = "#3fa7d6"
trousers = "#4a4e8c"

[skin.autumn]             # --skin autumn
hair = "#d9642c"
shirt = "#6aa84f"

# Parts are painted in this order, back to front. Each is drawn where it is in the standing figure, and
# moves with its joint.

[[part]]
joint = "arm_far"
limb = { width = 4.5 }
fill = "skin"
tone = -0.15              # a little darker, as it is further away

[[part]]
joint = "hand_far"
blob = { at = [11, -16], radius = 3.2 }
fill = "skin"
tone = -0.15
shade = "flat"
merge = true              # no ink line between it and the part before

[[part]]
joint = "leg_near"
limb = { width = [7, 6] }
fill = "trousers"
mirror = true             # and the same on leg_far

[[part]]
joint = "foot_far"
box = { at = [7, -3], size = [9, 4.5], round = 2 }
fill = "hair"

[[part]]
joint = "foot_near"
box = { at = [-4, -3], size = [9, 4.5], round = 2 }
fill = "hair"

[[part]]
joint = "body"
box = { at = [0, -22], size = [17, 19], round = 6 }
fill = "shirt"
shade = "cel"

[[part]]
id = "head"
joint = "head"
blob = { at = [1, -44], radius = [16, 14.5] }
fill = "skin"
shade = "cel"

[[part]]
joint = "head"
blob = { at = [-6, -37.5], radius = [3, 1.8] }
fill = "salmon"
opacity = 0.6
clip = "head"             # shows only inside the part with this id

[[part]]
id = "hair"
joint = "head"
path = """
M-14 -37 C-22 -50 -13 -61 0 -61 L5 -65 L6 -60.5 C15 -59 20 -52 18 -45 Q14 -47 12 -51 Q8 -47 2 -48
L3 -51 Q-3 -46 -9 -47 Q-10 -41 -14 -37 Z"""
fill = "hair"
shade = "cel"

[[part]]
joint = "head"
eye = { at = [-1, -42.5], radius = [2.4, 3.2] }
mirror = 5                # a second eye, mirrored about x = 5

[[part]]
joint = "head"
mouth = { at = [5, -36.5], width = 5 }

[[part]]
joint = "arm_near"
limb = { width = 4.5 }
fill = "skin"

[[part]]
joint = "hand_near"
blob = { at = [-11, -16], radius = 3.2 }
fill = "skin"
shade = "flat"
merge = true

# The other views are derived from this one: see them with `sprite gallery FILE --turnaround -o a.png`.
# A view can redraw any part that has an id. docs/facings.md says how.

[[view.up.part]]          # the hair from behind, which up_right uses too
id = "hair"
path = """
M0 -61 L-4 -65 L-5 -60.5 C-18 -58 -21 -45 -14 -35 L-11.5 -37 L-8 -32.5 L-4 -35.5 L0 -31.5 L4 -35.5
L8 -32.5 L11.5 -37 L14 -35 C22 -47 15 -61 0 -61 Z"""
)";

constexpr std::string_view clip_example = R"(
# A clip of your own, beside the 14 that every character has.
#[clip.wiggle]
#seconds = 0.8
#lean = { wave = 0.2 }
#eyes = "happy"
)";

std::string heading(const std::string& name) {
  return fmt::format(
      "# A libsprite character. The origin is between its feet, y points down, and it faces right.\n"
      "# See it with `sprite gallery FILE --clip all -o a.png` or `sprite frame FILE --bones --grid -o "
      "a.png`.\n"
      "# docs/character-files.md lists every key.\n\n"
      "format = {}\nname = {}\n",
      format_version, toml_string(name));
}

/// A comment that lists names, in lines of about 100 characters.
std::string listed(std::string_view title, const std::vector<std::string>& names) {
  std::string text = fmt::format("# {}:", title);
  std::size_t line_start = 0;
  for (const std::string& name : names) {
    if (text.size() - line_start + name.size() > 100) {
      line_start = text.size();
      text += "\n#  ";
    }
    text += " " + toml_key(name);
  }
  return text + "\n";
}

std::string pair_of(Point point, std::string_view form) {
  // Adding zero turns -0 into 0.
  return fmt::format(fmt::runtime(fmt::format("[{0}, {0}]", form)), point.x + 0.0, point.y + 0.0);
}

std::string one_or_list(std::vector<std::string> names) {
  for (std::string& name : names) name = toml_string(name);
  return names.size() == 1 ? names[0] : fmt::format("[{}]", fmt::join(names, ", "));
}

std::string part_for(const LayeredFigure::Piece& piece) {
  std::string keys = piece.elements.empty() ? "" : " element = " + one_or_list(piece.elements);
  if (const auto& crop = piece.crop)
    keys += fmt::format(", crop = [{:g}, {:g}, {:g}, {:g}]", crop->x, crop->y, crop->width, crop->height);
  const std::string when =
      piece.feature.empty() ? ""
                            : fmt::format("when = {{ {} = {} }}\n", piece.feature, one_or_list(piece.states));
  return fmt::format("\n[[part]]\njoint = \"{}\"\nimage = {{{}{}}}\n{}", piece.joint, keys,
                     keys.empty() ? "" : " ", when);
}

}  // namespace

std::string plain_starter(const std::string& name) {
  return fmt::format("{}{}{}", heading(name), plain_figure, clip_example);
}

std::string like_starter(const std::string& name, const std::string& like, const Character& base) {
  const CharacterData& data = base.data();
  std::string text = heading(name);
  text +=
      fmt::format("like = {}   # all that is not given here comes from it\n\n[palette]\n", toml_string(like));
  for (const auto& [entry, value] : data.palette)
    text += fmt::format("{} = {}\n", toml_key(entry), toml_string(value));
  text +=
      "\n# Multipliers on the figure and on how it walks. A line that starts with # and no space is an\n"
      "# example: take the # away to try it.\n"
      "#[proportions]\n#head = 1.2\n#legs = 1.3\n\n#[gait]\n#pace = 1.3\n#bounce = 2\n\n";

  std::vector<std::string> ids;
  for (const Part& part : data.side().figure.parts) {
    if (!part.id.empty()) ids.push_back(part.id);
  }
  if (!ids.empty()) {
    text += "# A part with one of these ids changes that part; `remove = true` takes it away.\n" +
            listed("Ids", ids);
    text += fmt::format("#[[part]]\n#id = {}\n#opacity = 0.5\n\n", toml_string(ids.front()));
  }
  std::vector<std::string> joints;
  joints.reserve(data.side().figure.skeleton.joints.size());
  for (const Joint& joint : data.side().figure.skeleton.joints) joints.push_back(joint.spelling);
  const Point chest = mix(data.side().figure.skeleton.joints[body_joint].at,
                          data.side().figure.skeleton.joints[head_joint].at, 0.4);
  text += "# Any other part is added in front, or where `before = \"ID\"` or `after = \"ID\"` says.\n" +
          listed("Joints", joints);
  text += fmt::format("#[[part]]\n#joint = \"body\"\n#star = {{ at = {}, radius = 5 }}\n#fill = \"gold\"\n",
                      pair_of(chest, "{:.0f}"));
  return text.append(clip_example);
}

std::string picture_starter(const std::string& name, const std::string& file, const LayeredFigure& figure,
                            bool pixel_art) {
  constexpr double height = 64;
  constexpr double widest = 1024;
  double scale = std::min(height / figure.bounds.height, widest / figure.bounds.width);
  Point feet = figure.feet;
  if (pixel_art) {
    // Pixels stay on the grid, if that leaves the height about right.
    if (std::abs(std::round(scale) / scale - 1) <= 0.13) scale = std::round(scale);
    feet.x = std::round(feet.x);
  }
  std::string text = heading(name);
  text += fmt::format(
      "body = \"{}\"\noutline = 1.2   # the sticker line; 0 for none\neffects = true  # stars when hurt, z's "
      "when asleep\n",
      figure.biped ? "biped" : "blob");
  text += fmt::format(
      "\n[image]\nfile = {}\norigin = {}   # the point of the picture that is between the feet\n"
      "scale = {:.4g}   # design units to one of the picture's\n{}",
      toml_string(file), pair_of(feet, "{:g}"), scale,
      pixel_art ? "smooth = false   # keeps its pixels square\n" : "");
  text += "# A picture looks the same in every facing until you draw its other views: see docs/facings.md.\n";
  if (!figure.left_out.empty()) text += listed("Left out as background", figure.left_out);
  if (figure.biped)
    text += "\n# Guessed from the layers. Move a pivot if its part swings from the wrong place.\n[joint]\n";
  for (const auto& [joint, at] : figure.joints) {
    const Point place = (at - feet) * (10 * scale);
    text += fmt::format("{} = {}\n", joint,
                        pair_of(Point{std::round(place.x), std::round(place.y)} * 0.1, "{:g}"));
  }
  for (const LayeredFigure::Piece& piece : figure.pieces) text += part_for(piece);
  return text.append(clip_example);
}

}  // namespace sprite::detail
