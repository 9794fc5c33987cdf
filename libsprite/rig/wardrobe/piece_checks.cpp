#include "rig/wardrobe/piece_checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "rig/fittings.hpp"
#include "rig/palettes.hpp"
#include "rig/part_checks.hpp"
#include "rig/wardrobe/layers.hpp"
#include "rig/wardrobe/outfit.hpp"
#include "rig/wardrobe/warping.hpp"

namespace sprite::detail {
namespace {

void check_among(std::string_view kind, const std::string& name, const std::vector<std::string>& known,
                 const Report& report) {
  if (!name.empty() && std::ranges::count(known, folded(name)) == 0)
    report.add(unknown_name(kind, name, known));
}

void add_ids(std::vector<std::string>& ids, const PieceDef& piece) {
  for (const PartDef& part : piece.parts) ids.push_back(folded(part.id));
  for (const ViewDef& view : piece.views) {
    for (const PartEdit& edit : view.parts) {
      if (edit.part.shape.index() != 0) ids.push_back(folded(edit.part.id));
    }
  }
  std::erase(ids, "");
}

void check_mannequin(const MannequinDef& mannequin, const Report& report) {
  report["girth"].within(mannequin.girth, 1, limits::line_width);
  if (!mannequin.layers.contains(Facing::right)) return report["layers"].add("'layers' needs 'right'");
  for (const auto& [view, layers] : mannequin.layers) {
    if (!std::ranges::is_permutation(layers, mannequin.layers.at(Facing::right)))
      report["layers"][std::string(facing_name(view))].add("every view must have the layers of 'right'");
  }
  for (const auto& [slot, choice] : mannequin.traits)
    check_among("slot", slot, mannequin.slots, report["traits"][slot]);
  for (const auto& [slot, taken] : mannequin.accessories)
    check_among("slot", slot, mannequin.slots, report["accessories"][slot]);
}

class PieceChecker {
 public:
  PieceChecker(const PieceDef& piece, const PieceSetting& setting, const Report& report)
      : piece_(piece),
        setting_(setting),
        mannequin_(as_mannequin(setting.mannequin)),
        colors_(setting.colors) {
    for (const auto& [name, color] : piece.palette) colors_.try_emplace(folded(name), color);
    CharacterDef bare{.body = mannequin_.body,
                      .gait = piece.gait.value_or(Gait{}),
                      .joints = setting.mannequin.joints,
                      .channels = {setting.channels.begin(), setting.channels.end()}};
    for (const JointDef& joint : piece.joints) lay_over(bare.joints, joint);
    skeleton_ = build_skeleton(bare, report);
    const std::span<const std::string> layers = layers_in(mannequin_, Facing::right);
    layers_.assign(layers.begin(), layers.end());
    add_ids(ids_, piece);
    add_ids(mannequin_ids_, setting.mannequin);
  }

  void check(const Report& report) {
    check_colors(piece_.palette, colors_, report["palette"]);
    if (piece_.warp) check_warp(*piece_.warp, report["warp"]);
    if (piece_.facing != Facing::right && piece_.facing != Facing::down)
      report["facing"].add("a piece is drawn facing 'right' or 'down'");
    for (const std::string& slot : piece_.fills) check_among("slot", slot, mannequin_.slots, report["fills"]);
    std::vector<std::string> hideable = setting_.words;
    hideable.insert(hideable.end(), mannequin_ids_.begin(), mannequin_ids_.end());
    for (const std::string& word : piece_.hides)
      check_among("part, slot, piece or tag", word, hideable, report["hides"]);
    PartChecker checker(skeleton_, colors_);
    std::set<std::string> seen;
    for (std::size_t i = 0; i < piece_.parts.size(); ++i) {
      checker.check_shape(piece_.parts[i], report["part"][i]);
      check_part(piece_.parts[i], checker, seen, report["part"][i]);
    }
    check_sockets(piece_.sockets, report);
    for (const ViewDef& view : piece_.views)
      check_view(view, checker, report["view"][std::string(facing_name(view.facing))]);
  }

 private:
  void check_clip_host(const std::string& clip, const Report& report) const {
    if (const std::size_t dot = clip.find('.');
        dot != std::string::npos && std::ranges::count(ids_, folded(clip)) == 0)
      return check_among("slot", clip.substr(0, dot), mannequin_.slots, report);
    std::vector<std::string> hosts = ids_;
    hosts.insert(hosts.end(), mannequin_ids_.begin(), mannequin_ids_.end());
    check_among("part id", clip, hosts, report);
  }

  void check_part(const PartDef& part, const PartChecker& checker, std::set<std::string>& seen,
                  const Report& report) const {
    (void)checker.check_style(part, report);
    (void)skeleton_.find(part.joint, report["joint"]);
    if (std::holds_alternative<Picture>(part.shape))
      report["image"].add("a picture cannot be fitted to a build; make it an accessory");
    if (!part.id.empty() && report["id"].is_name(part.id) && !seen.insert(folded(part.id)).second &&
        part.conditions.empty())
      report["id"].add(fmt::format("two parts have the id '{}'; the second needs an 'if'", part.id));
    check_clip_host(part.clip, report["clip"]);
    check_among("layer", part.layer, layers_, report["layer"]);
    std::vector<std::string> sockets{"head",      "face",     "neck",      "back",
                                     "hand_near", "hand_far", "foot_near", "foot_far"};
    for (const SocketDef& socket : setting_.mannequin.sockets) sockets.push_back(folded(socket.name));
    check_among("socket", part.hidden_by, sockets, report["hidden_by"]);
    report["ahead"].within(part.ahead, -limits::line_width, limits::line_width);
    for (const std::string& condition : part.conditions)
      check_among("slot, piece or tag", subject_of(condition), setting_.words, report["if"]);
  }

  void check_sockets(const std::vector<SocketDef>& defs, const Report& report) const {
    std::vector<Socket> sockets;
    change_sockets(sockets, skeleton_, defs, report);
    for (const SocketDef& socket : defs)
      check_among("layer", socket.before, layers_, report["socket"][socket.name]["before"]);
  }

  void check_view(const ViewDef& view, PartChecker& checker, const Report& report) const {
    if (view_of(view.facing) != view.facing)
      return report.add(fmt::format("this is the mirror image of '{}'; describe that instead",
                                    facing_name(view_of(view.facing))));
    if (view.facing == piece_.facing)
      return report.add(fmt::format("the rest of the piece is the view '{}'", facing_name(view.facing)));
    if (!view.boxes.empty()) report["box"].add("a figure of pieces has no boxes for one view");
    for (const JointDef& def : view.joints) {
      Joint joint = skeleton_.joints[skeleton_.find(def.name, report["joint"][def.name])];
      change_joint(joint, def, setting_.channels, report["joint"][def.name]);
      if (!def.parent.empty())
        report["joint"][def.name]["parent"].add("a joint hangs on the same parent in every view");
    }
    check_sockets(view.sockets, report);
    std::set<std::string> seen;
    for (std::size_t i = 0; i < view.parts.size(); ++i) {
      const PartEdit& edit = view.parts[i];
      const Report at = report["part"][i];
      edit.part.shape.index() != 0 || edit.part.id.empty()
          ? void(checker.check_shape(edit.part, at))
          : check_among("part id", edit.part.id, ids_, at["id"]);
      check_part(edit.part, checker, seen, at);
      if (!edit.before.empty() || !edit.after.empty())
        at.add("in a piece, 'layer' takes the place of 'before' and 'after'");
      at["move"].within(edit.move);
      for (const double scale : {edit.scale.x, edit.scale.y})
        at["scale"].within(std::abs(scale), 1.0 / 16, 16);
    }
  }

  const PieceDef& piece_;
  const PieceSetting& setting_;
  const MannequinDef& mannequin_;
  ColorTable colors_;
  Skeleton skeleton_;
  std::vector<std::string> layers_;
  std::vector<std::string> ids_;
  std::vector<std::string> mannequin_ids_;
};

}  // namespace

void check_piece(const PieceDef& piece, const PieceSetting& setting, const Report& report) {
  std::size_t parts = piece.parts.size();
  for (const ViewDef& view : piece.views) parts += view.parts.size();
  if (parts > limits::piece_parts)
    return report["part"].add(
        fmt::format("a piece can have at most {} parts, with those of its views", limits::piece_parts));
  if (piece.mannequin) {
    check_mannequin(*piece.mannequin, report);
  } else if (!piece.name.empty() && report["slot"].is_name(piece.slot)) {
    check_among("slot", piece.slot, as_mannequin(setting.mannequin).slots, report["slot"]);
  }
  PieceChecker(piece, setting, report).check(report);
}

void check_plain_parts(const CharacterDef& def, const Report& report) {
  if (!def.pieces.empty()) report["piece"].add("pieces are worn by a character with [traits]");
  for (std::size_t i = 0; i < def.parts.size(); ++i) {
    const PartDef& part = def.parts[i];
    if (!part.layer.empty() || part.ahead != 0 || !part.conditions.empty())
      report["part"][i].add("'layer', 'ahead' and 'if' are for the parts of a piece");
  }
}

}  // namespace sprite::detail
