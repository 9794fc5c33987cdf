#include <fmt/format.h>

#include <set>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "motion/clip_data.hpp"
#include "motion/stock_clips.hpp"
#include "rig/body_plans.hpp"
#include "rig/character_data.hpp"
#include "rig/palettes.hpp"
#include "rig/solver/stepping.hpp"

namespace sprite::detail {
namespace {

/// Scales how far a curve strays from `rest`.
void amplify(Curve& curve, double by, double rest) {
  for (Wave& wave : curve.waves) wave.amplitude *= by;
  for (Keyframe& key : curve.keys) key.value = std::lerp(rest, key.value, by);
}

/// A stock walk or run, as this gait does it.
void apply_gait(ClipDef& clip, const Gait& gait) {
  clip.seconds = clip.seconds.value_or(1) / gait.pace;
  for (auto& [name, curve] : clip.curves) {
    if (name == "crouch" || name == "y" || name == "head") amplify(curve, gait.bounce, 0);
    if (name == "x") amplify(curve, gait.stride, 0);
    if (name == "stretch") amplify(curve, gait.bounce, 1);
    if (name == "arm_near" || name == "arm_far" || name == "twist") amplify(curve, gait.swing, 0);
  }
  for (const auto& [name, added] :
       {std::pair{"lean", gait.lean}, {"crouch", gait.crouch}, {"tilt", -gait.lean / 2}}) {
    Curve& curve = clip.curves[name];
    curve.constant = curve.constant.value_or(0) + added;
  }
}

double stride_speed(const ClipData& clip, const Skeleton& skeleton) {
  // Between frames, so that a clip with few of them still counts its turns.
  constexpr int samples = 32;
  if (std::ranges::all_of(clip.poses, [](const PackedPose& pose) { return pose.unpacked().gait == 0; }))
    return 0;
  double distance = 0;
  Pose before = clip.pose_at(0);
  for (int i = 1; i <= samples; ++i) {
    const Pose after = clip.pose_at(static_cast<double>(i) / samples);
    distance += std::remainder(after.stride - before.stride, 1.0) * cycle_distance(skeleton, after);
    before = after;
  }
  return distance / clip.seconds;
}

/// How many terms are summed to pose all of a clip's frames, at most.
std::size_t work_of(const ClipDef& clip) {
  std::size_t terms = 0;
  for (const auto& [name, curve] : clip.curves) terms += 1 + curve.waves.size() + curve.keys.size();
  return terms * static_cast<std::size_t>(std::clamp(clip.frames.value_or(240), 1, limits::clip_frames));
}

/// The clip with the library's names for the character's own channels.
ClipDef with_own_channels(ClipDef clip, const std::vector<std::string>& own) {
  std::map<std::string, Curve> curves;
  for (auto& [name, curve] : clip.curves) {
    const Channel* channel = find_channel(name, own);
    curves[channel == nullptr ? name : std::string(channel->name)] = std::move(curve);
  }
  clip.curves = std::move(curves);
  return clip;
}

void check_own_channels(const std::vector<std::string>& own, const Report& report) {
  constexpr std::array clip_keys{"like",  "seconds", "frames", "loop",   "eyes",
                                 "mouth", "effect",  "events", "stretch"};
  if (own.size() > own_channels)
    return report.add(fmt::format("there can be at most {} of these", own_channels));
  std::set<std::string> seen(clip_keys.begin(), clip_keys.end());
  for (const std::string& name : own) {
    if (report.is_name(name) && !seen.insert(folded(name)).second)
      report.add(fmt::format("the name '{}' is taken", name));
  }
}

std::vector<Clip> compile_clips(const CharacterDef& def, const Skeleton& skeleton, const Report& report) {
  std::vector<ClipDef> all;
  for (const std::string& name : stock_clip_names()) all.push_back({.name = name});
  std::set<std::string> seen;
  for (const ClipDef& clip : def.clips) {
    if (!seen.insert(folded(clip.name)).second)
      report[clip.name].add(fmt::format("clip '{}' is described twice", clip.name));
    const auto stock = std::ranges::find(all, folded(clip.name), &ClipDef::name);
    (stock == all.end() ? all.emplace_back() : *stock) = clip;
  }

  constexpr std::size_t most_work = 4'000'000;
  std::size_t work = 0;
  std::vector<Clip> clips;
  for (const ClipDef& clip : all) {
    ClipDef base = starting_point(clip, def.body, report[clip.name]);
    if (base.name == "walk" || base.name == "run") apply_gait(base, skeleton.gait);
    const ClipDef whole = changed(std::move(base), with_own_channels(clip, def.channels));
    if (work += work_of(whole); work > most_work) {
      report[clip.name].add(
          fmt::format("the clips come to more than {} frames times keys and waves", most_work));
      break;
    }
    if (const auto data = compile_clip(whole, report[clip.name])) {
      data->stride_speed = stride_speed(*data, skeleton);
      data->climbs = climbs(data->poses[data->poses.size() / 2].unpacked());
      clips.emplace_back(data);
    }
  }
  return clips;
}

void check_socket(const CharacterData& character, const std::string& name, const Report& report) {
  if (find_socket(character.side().sockets, name) != nullptr) return;
  std::vector<std::string> names;
  names.reserve(character.side().sockets.size());
  for (const Socket& socket : character.side().sockets) names.push_back(socket.shown_name());
  report.add(unknown_name("socket", name, names));
}

void check_hiding(const CharacterData& character, const std::vector<PartDef>& parts, const Report& report) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (!parts[i].hidden_by.empty())
      check_socket(character, parts[i].hidden_by, report["part"][i]["hidden_by"]);
  }
}

/// A typo in the name of one of the body's joints makes a new joint, and would otherwise pass unseen.
void check_stray_joints(const CharacterData& character, const CharacterDef& def, const Report& report) {
  const Skeleton& skeleton = character.side().figure.skeleton;
  std::set<JointIndex> used;
  for (const Joint& joint : skeleton.joints) used.insert(joint.parent);
  for (const Socket& socket : character.side().sockets) used.insert(socket.joint);
  for (const HitBox& box : character.side().boxes) used.insert(box.joint);
  for (const Part& part : character.side().figure.parts) {
    used.insert(part.joint);
    used.insert(part.limb.begin(), part.limb.end());
  }
  std::vector<std::string> usual;
  usual.reserve(skeleton.joints.size());
  for (std::size_t i = 0; i < skeleton.rig_joints; ++i) usual.push_back(skeleton.joints[i].name);
  for (const JointDef& joint : plan_of(def.body).appendages) usual.push_back(joint.name);
  for (const JointDef& joint : def.joints) {
    if (!joint.parent.empty() || used.contains(skeleton.find(joint.name))) continue;
    const std::string* meant = nearest_name(joint.name, usual);
    // "tail2" is no typo.
    if (meant != nullptr && !folded(joint.name).starts_with(*meant)) {
      report[joint.name].add(
          fmt::format("nothing hangs on the new joint '{}'; did you mean '{}'?", joint.name, *meant));
    }
  }
}

void add_accessories(CharacterData& character, const CharacterDef& def, Accessories stock,
                     const Report& report) {
  for (const auto& accessory : stock) character.accessories[accessory->name] = accessory;
  for (const AccessoryDef& accessory : def.accessories) {
    const Report at = report[accessory.name];
    if (!at.is_name(accessory.name)) continue;
    ColorTable colors;
    overlay(colors, accessory.palette);
    overlay(colors, character.palette);
    check_colors(accessory.palette, colors, at["palette"]);
    compile_accessory(accessory, def.ink, colors, at);
    check_socket(character, accessory.socket, at["socket"]);
    check_hiding(character, accessory.parts, at);
    if (!accessory.slot.empty()) at["slot"].is_name(accessory.slot);
    auto own = std::make_shared<AccessoryDef>(accessory);
    const auto replaced = character.accessories.extract(accessory.name);
    if (replaced && own->slot.empty() && same_name(own->socket, replaced.mapped()->socket))
      own->slot = replaced.mapped()->slot;
    character.accessories.emplace(trimmed(accessory.name), std::move(own));
  }
}

void add_skins(CharacterData& character, const CharacterDef& def, const Report& report) {
  if (def.skins.empty()) return;
  ColorTable known;
  for (const auto& [name, accessory] : character.accessories) overlay(known, accessory->palette);
  overlay(known, character.palette);
  for (const auto& [name, skin] : def.skins) {
    if (!report[name].is_name(name)) continue;
    if (folded(name) == "default")
      report[name].add("'default' is the palette itself; give the skin another name");
    for (const auto& [entry, value] : skin) {
      if (!known.contains(folded(entry)))
        report[name][entry].add(unknown_name("palette entry", entry, keys_of(known)));
    }
    ColorTable colors = known;
    overlay(colors, skin);
    check_colors(skin, colors, report[name]);
    overlay(character.skins[std::string(trimmed(name))], skin);
  }
}

std::unique_ptr<const Turnaround> compile_views(View side, ViewSource source, const ColorTable& colors,
                                                const Report& report) {
  check_views(source, side.figure, side.sockets, side.boxes, colors, report["view"]);
  return std::make_unique<const Turnaround>(std::move(side), std::move(source));
}

bool check_counts(const CharacterDef& def, const Report& report) {
  std::size_t parts = def.parts.size();
  std::size_t colors = def.palette.size();
  for (const AccessoryDef& accessory : def.accessories) {
    parts += accessory.parts.size();
    colors += accessory.palette.size();
  }
  const auto at_most = [&](const char* key, std::size_t count, std::size_t most, const char* what) {
    if (count > most) report[key].add(fmt::format("there can be at most {} {}", most, what));
    return count <= most;
  };
  return at_most("part", parts, limits::parts, "parts") &&
         at_most("clip", def.clips.size(), limits::clips, "clips") &&
         at_most("palette", colors, limits::colors, "palette entries") &&
         at_most("skin", def.skins.size(), limits::outfits, "skins") &&
         at_most("accessory", def.accessories.size(), limits::outfits, "accessories");
}

}  // namespace

std::unique_ptr<const Turnaround> compile_accessory(const AccessoryDef& def, double ink,
                                                    const ColorTable& colors, const Report& report) {
  if (def.parts.empty()) report.add("an accessory needs at least one part");
  return compile_views({build_figure(build_skeleton(def, report), def.parts, ink, colors, report)},
                       {.parts = def.parts, .views = def.views, .socket = def.socket, .ink = ink}, colors,
                       report);
}

std::shared_ptr<CharacterData> compile_character(const CharacterDef& def, Accessories stock,
                                                 const Report& report) {
  if (!check_counts(def, report)) return nullptr;
  auto character = std::make_shared<CharacterData>();
  report["name"].is_name(def.name);
  report["outline"].within(def.outline, 0, limits::line_width);
  report["ring"].within(def.ring, 0, limits::line_width);
  if (def.parts.empty() && !def.paint) report.add("a character needs at least one [[part]]");
  character->name = trimmed(def.name);
  character->painter = def.paint;
  character->outline = def.outline;
  character->ring = def.ring;
  character->ink = report["ink"].within(def.ink, 0, limits::line_width) ? def.ink : 0;
  character->effects = def.effects;
  character->palette = base_colors();
  overlay(character->palette, def.palette);
  check_colors(def.palette, character->palette, report["palette"]);

  check_own_channels(def.channels, report["channels"]);
  character->body = def.body;
  View side{build_figure(build_skeleton(def, report), def.parts, character->ink, character->palette, report)};
  side.sockets = build_sockets(side.figure, def.sockets, report);
  side.boxes = build_boxes(side.figure, def.boxes, report);
  character->views =
      compile_views(std::move(side),
                    {.parts = def.parts, .views = def.views, .channels = def.channels, .ink = character->ink},
                    character->palette, report);
  check_hiding(*character, def.parts, report);
  add_accessories(*character, def, stock, report["accessory"]);
  add_skins(*character, def, report["skin"]);
  character->clips = compile_clips(def, character->side().figure.skeleton, report["clip"]);
  if (report.clean()) check_stray_joints(*character, def, report["joint"]);
  if (!report.clean()) return nullptr;

  try {
    pose_character(character->side().figure.skeleton, {});
  } catch (const Error& error) {
    report["joint"].add(error.cause());
    return nullptr;
  }
  return character;
}

}  // namespace sprite::detail
