#include <fmt/format.h>

#include <set>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "motion/channels.hpp"
#include "rig/bending/drawn_figure.hpp"
#include "rig/body_plans.hpp"
#include "rig/character_data.hpp"
#include "rig/palettes.hpp"
#include "rig/solver/posing.hpp"

namespace sprite::detail {
namespace {

void check_own_channels(const std::vector<std::string>& own, const Report& report) {
  constexpr std::array clip_keys{"like",     "seconds", "frames",  "loop",    "eyes",    "mouth",
                                 "effect",   "events",  "stretch", "variant", "degrees", "hand_near",
                                 "hand_far", "body",    "weapon",  "armed",   "slither", "shield"};
  std::set<std::string> seen(clip_keys.begin(), clip_keys.end());
  for (const std::string& name : own) {
    if (report.is_name(name) && !seen.insert(folded(name)).second)
      report.add(fmt::format("the name '{}' is taken", name));
  }
}

std::shared_ptr<const Repertoire> compile_moves(const CharacterData& character, const CharacterDef& def,
                                                StockClips stock, const Report& report) {
  const Skeleton& skeleton = character.side().figure.skeleton;
  std::vector<ClipDef> own = def.moves;
  own.insert(own.end(), def.clips.begin(), def.clips.end());
  const Weapon natural = def.weapon.value_or(skeleton.plan->weapon);
  if (def.temperament > Temperament::frail) report["temperament"].add("there is no such temperament");
  auto moves = std::make_shared<const Repertoire>(
      std::move(own), stock, Performer{def.body, skeleton.gait, def.temperament, def.channels}, natural,
      skeleton, character.deferred);
  moves->check(def.moves, report["moves"]);
  moves->check(def.clips, report["clip"]);
  return moves;
}

void check_holding(const AccessoryDef& def, const Report& report) {
  report["grip"].within(def.grip);
  report["second_grip"].within(def.second_grip.value_or(Point{}));
  report["muzzle"].within(def.muzzle.value_or(Point{}));
  report["pull"].within(def.pull, 0, limits::coordinate);
  if (def.weapon && !same_name(def.socket, "hand_near") && !same_name(def.socket, "hand_far"))
    report["weapon"].add("a weapon goes on the socket 'hand_near' or 'hand_far'");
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
    if (!character.deferred || !character.deferred->has_accessory(accessory.name))
      compile_accessory(accessory, def.ink, colors, at);
    check_socket(character, accessory.socket, at["socket"]);
    check_hiding(character, accessory.parts, at);
    check_holding(accessory, at);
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

std::unique_ptr<const Turnaround> compile_views(
    View side, ViewSource source, const ColorTable& colors, const Report& report,
    const std::shared_ptr<const DeferredTables>& deferred = nullptr) {
  check_views(source, side.figure, side.sockets, side.boxes, colors, report["view"]);
  Turnaround::Completion complete;
  if (deferred && deferred->has_views()) {
    complete = [deferred, colors](ViewSource& later, const View& from) {
      later.views = deferred->views();
      const auto check = [&](const Report& at) {
        check_views(later, from.figure, from.sockets, from.boxes, colors, at);
      };
      // Inherited drawings that no longer fit are no fault of the user's file, whose views are then derived.
      if (!findings_of(check).empty()) later.views.clear();
    };
  }
  return std::make_unique<const Turnaround>(std::move(side), std::move(source), std::move(complete));
}

View build_side_view(const CharacterDef& def, const CharacterData& character, const Report& report) {
  View side{build_figure(build_skeleton(def, report), def.parts, character.ink, character.palette, report)};
  side.sockets = build_sockets(side.figure, def.sockets, report);
  return side;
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
                                                 StockClips stock_clips, const Report& report,
                                                 std::shared_ptr<const DeferredTables> deferred) {
  if (!check_counts(def, report)) return nullptr;
  auto character = std::make_shared<CharacterData>();
  character->deferred = std::move(deferred);
  report["name"].is_name(def.name);
  report["outline"].within(def.outline, 0, limits::line_width);
  report["ring"].within(def.ring, 0, limits::line_width);
  if (def.parts.empty() && !def.paint && !def.drawing) report.add("a character needs at least one [[part]]");
  character->name = trimmed(def.name);
  character->painter = def.paint;
  character->outline = def.outline;
  character->ring = def.ring;
  character->ink = report["ink"].within(def.ink, 0, limits::line_width) ? def.ink : 0;
  character->effects = def.effects;
  character->palette = base_colors();
  overlay(character->palette, def.palette);
  check_colors(def.palette, character->palette, report["palette"]);

  if (def.channels.size() > own_channels) {
    // Each use of those past the limit would be a further error.
    report["channels"].add(fmt::format(
        "a character can have at most {} channels, counting those that it gets by 'like'; this one has {}",
        own_channels, def.channels.size()));
    return nullptr;
  }
  check_own_channels(def.channels, report["channels"]);
  character->body = def.body;
  View side = def.drawing ? bending::build_drawn_view(def, character->ink, character->palette, report)
                          : build_side_view(def, *character, report);
  side.boxes = build_boxes(side.figure, def.boxes, report);
  character->views =
      compile_views(std::move(side),
                    {.parts = def.parts, .views = def.views, .channels = def.channels, .ink = character->ink},
                    character->palette, report, character->deferred);
  check_hiding(*character, def.parts, report);
  add_accessories(*character, def, stock, report["accessory"]);
  add_skins(*character, def, report["skin"]);
  character->moves = compile_moves(*character, def, stock_clips, report);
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
