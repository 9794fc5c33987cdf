#include "rig/wardrobe/piece_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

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

/// In one list of a piece, such as its tags or its layers.
constexpr std::size_t most_piece_words = 128;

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
  std::set<std::string> taken{"mannequin", "own"};
  for (const std::string& slot : mannequin.slots) {
    if (report["slots"].is_name(slot) && !taken.insert(slot).second)
      report["slots"].add(fmt::format("there is already a slot called '{}'", slot));
  }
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
    for (const PartDef& part : piece.parts) hosts_.try_emplace(folded(part.id), folded(part.clip));
    add_ids(mannequin_ids_, setting.mannequin);
  }

  void check(const Report& report) {
    check_colors(piece_.palette, colors_, report["palette"]);
    if (piece_.warp) check_warp(*piece_.warp, report["warp"]);
    if (piece_.facing != Facing::right && piece_.facing != Facing::down)
      report["facing"].add("a piece is drawn facing 'right' or 'down'");
    for (const std::string& slot : piece_.fills) check_among("slot", slot, mannequin_.slots, report["fills"]);
    if (std::ranges::count(piece_.fills, piece_.slot) > 0)
      report["fills"].add(fmt::format("'fills' is for other slots than the piece's own, '{}'", piece_.slot));
    for (const std::string& word : piece_.hides)
      check_word("part, slot, piece or tag", word, mannequin_ids_, report["hides"]);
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
  /// It must be one of the setting's words, or of `more`.
  void check_word(std::string_view kind, const std::string& word, const std::vector<std::string>& more,
                  const Report& report) const {
    if (std::ranges::binary_search(setting_.words, word) || std::ranges::count(more, word) > 0) return;
    std::vector<std::string> known = setting_.words;
    known.insert(known.end(), more.begin(), more.end());
    check_among(kind, word, known, report);
  }

  /// Whether going from host to host within the piece comes to an end soon enough.
  [[nodiscard]] bool clips_end(const PartDef& part) const {
    std::string host = folded(part.clip);
    if (!host.empty() && same_name(host, part.id)) return false;
    for (int depth = 0; depth <= deepest_piece_clip; ++depth) {
      if (host.empty()) return true;
      const auto next = hosts_.find(host);
      host = next == hosts_.end() ? "" : next->second;
    }
    return false;
  }

  void check_host_in_slot(const std::string& slot, const std::string& id, const Report& report) const {
    if (std::ranges::count(mannequin_.slots, folded(slot)) == 0)
      return check_among("slot", slot, mannequin_.slots, report);
    std::vector<std::string> ids;
    for (const PieceDef* piece : setting_.pieces_in(folded(slot))) add_ids(ids, *piece);
    const std::string wanted = folded(id);
    // A mirrored part has a copy for each side.
    const auto is_it = [&](const std::string& one) {
      return wanted == one || wanted == one + "_near" || wanted == one + "_far" || wanted + "_near" == one;
    };
    if (std::ranges::any_of(ids, is_it)) return;
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    report.add(unknown_name("part id", id, ids));
  }

  void check_clip_host(const std::string& clip, const Report& report) const {
    if (const std::size_t dot = clip.find('.');
        dot != std::string::npos && std::ranges::count(ids_, folded(clip)) == 0)
      return check_host_in_slot(clip.substr(0, dot), clip.substr(dot + 1), report);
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
    if (!clips_end(part))
      report["clip"].add(fmt::format("parts are clipped to one another in a circle, or more than {} deep",
                                     deepest_piece_clip));
    check_among("layer", part.layer, layers_, report["layer"]);
    std::vector<std::string> sockets{"head",      "face",     "neck",      "back",
                                     "hand_near", "hand_far", "foot_near", "foot_far"};
    for (const SocketDef& socket : setting_.mannequin.sockets) sockets.push_back(folded(socket.name));
    check_among("socket", part.hidden_by, sockets, report["hidden_by"]);
    report["ahead"].within(part.ahead, -limits::line_width, limits::line_width);
    for (const std::string& condition : part.conditions)
      check_word("slot, piece or tag", subject_of(condition), {}, report["if"]);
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
  std::map<std::string, std::string> hosts_;  ///< What the first part with each id is clipped to.
};

}  // namespace

bool check_piece_size(const PieceDef& piece, const Report& report) {
  bool small = true;
  const auto limit = [&](const char* key, std::size_t count, std::size_t most, std::string_view what) {
    if (count > most) report[key].add(fmt::format("a piece can have at most {} {}", most, what));
    small = small && count <= most;
  };
  const auto limit_words = [&](const char* key, const std::vector<std::string>& words) {
    limit(key, words.size(), most_piece_words, "names in one list");
  };
  const auto limit_fittings = [&](const auto& owner) {
    limit("joint", owner.joints.size(), limits::joints, "joints");
    limit("socket", owner.sockets.size(), limits::joints, "sockets");
  };
  std::size_t parts = piece.parts.size();
  for (const PartDef& part : piece.parts) limit_words("part", part.conditions);
  limit_fittings(piece);
  for (const ViewDef& view : piece.views) {
    parts += view.parts.size();
    for (const PartEdit& edit : view.parts) limit_words("view", edit.part.conditions);
    limit_fittings(view);
  }
  limit("part", parts, limits::piece_parts, "parts, with those of its views");
  limit("palette", piece.palette.size(), limits::colors, "palette entries");
  limit_words("fits", piece.fits);
  limit_words("tags", piece.tags);
  limit_words("fills", piece.fills);
  limit_words("hides", piece.hides);
  if (!piece.mannequin) return small;
  limit_words("slots", piece.mannequin->slots);
  for (const auto& [view, layers] : piece.mannequin->layers) limit_words("layers", layers);
  for (const auto& [slot, slots] : piece.mannequin->accessories) limit_words("accessories", slots);
  return small;
}

void check_piece(const PieceDef& piece, const PieceSetting& setting, const Report& report) {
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
