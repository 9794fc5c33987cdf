#pragma once

#include <sprite/character.hpp>

namespace sprite::testing {

/// A plain figure on any body: a trunk, a head with a face, a tail, and a limb for each arm and leg.
inline CharacterDef dummy(Body body) {
  CharacterDef def{.name = "dummy",
                   .body = body,
                   .palette = {{"fur", "#c08040"}, {"tail", "fur"}},
                   .skins = {{"night", {{"fur", "#304080"}}}},
                   .parts = {{.shape = Blob{{}, {1, 1}}}}};
  const Anatomy joints = define(def).anatomy({});
  def.parts.clear();
  for (const Marker& joint : joints.joints) {
    if (joint.name.starts_with("leg_") || joint.name.starts_with("arm_"))
      def.parts.push_back({.joint = joint.name, .shape = Limb{{joint.name}, 4}, .fill = "fur"});
  }
  const Point tail = joints.joint("tail")->at;
  const Point head = joints.joint("head")->at - Point{0, 12};
  const auto add = [&](const char* joint, Blob blob, const char* fill) {
    def.parts.push_back({.joint = joint, .shape = blob, .fill = fill, .shade = Shade::flat});
  };
  add("tail", {tail - Point{8, 0}, {10, 3}}, "tail");
  add("body", {{0, -20}, {body == Body::biped ? 9.0 : 18.0, body == Body::blob ? 20.0 : 10.0}}, "fur");
  add("head", {head, {14, 13}}, "fur");
  def.parts.push_back({.joint = "head", .shape = StockEye{.at = head}});
  def.parts.push_back({.joint = "head", .shape = StockMouth{.at = head + Point{4, 6}}});
  return def;
}

}  // namespace sprite::testing
