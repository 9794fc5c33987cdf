#include "cast/starter_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sprite/starter.hpp>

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

/// To a hundredth of the figure or finer.
std::string rounded_pair(Point point, const Rect& figure) {
  const double step = std::pow(10, std::min(std::floor(std::log10(figure.height / 100)), 0.0));
  return pair_of(Point{std::round(point.x / step), std::round(point.y / step)} * step, "{:.8g}");
}

std::string rect_text(const Rect& rect) {
  return fmt::format("[{:g}, {:g}, {:g}, {:g}]", rect.x + 0.0, rect.y + 0.0, rect.width, rect.height);
}

std::string layer_table(const TracedLayer& layer) {
  std::string text = "\n[[drawing.layer]]\n";
  if (!layer.file.empty()) text += fmt::format("file = {}\n", toml_string(layer.file));
  if (!layer.elements.empty()) text += fmt::format("element = {}\n", one_or_list(layer.elements));
  if (layer.crop) text += fmt::format("crop = {}\n", rect_text(*layer.crop));
  if (!layer.joint.empty()) text += fmt::format("joint = {}\n", toml_string(layer.joint));
  if (!layer.feature.empty())
    text += fmt::format("when = {{ {} = {} }}\n", layer.feature, one_or_list(layer.states));
  return text;
}

std::string drawing_tables(const Tracing& tracing, const std::string& picture) {
  std::string text =
      "\n# docs/drawings.md says how to correct this. Positions are those of the original "
      "picture.\n[drawing]\n";
  if (!picture.empty()) text += fmt::format("file = {}\n", toml_string(picture));
  if (!tracing.cutout.empty())
    text += fmt::format("area = {}   # what this cut-out covers\n", rect_text(tracing.figure.bounds));
  text += fmt::format("faces = \"{}\"\n", facing_name(tracing.faces));
  if (tracing.pixel_art) text += "smooth = false   # keeps its pixels square\n";
  if (!tracing.joints.empty()) text += "\n[drawing.joint]   # as drawn; `head` is the neck\n";
  for (const DrawnJoint& joint : tracing.joints)
    text += fmt::format("{} = {}\n", toml_key(joint.name), rounded_pair(joint.at, tracing.figure.bounds));
  for (const TracedLayer& layer : tracing.layers) text += layer_table(layer);
  return text;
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

}  // namespace sprite::detail

std::string sprite::drawing_source(const Tracing& tracing, const std::string& name,
                                   const std::string& picture) {
  std::string text = detail::heading(name);
  text += fmt::format("body = \"{}\"\noutline = {}   # the sticker line; 0 for none\n",
                      body_name(tracing.body), tracing.pixel_art ? 0 : 0.8);
  text += "effects = true  # stars when hurt, z's when asleep\n";
  return text.append(detail::drawing_tables(tracing, picture)).append(detail::clip_example);
}
