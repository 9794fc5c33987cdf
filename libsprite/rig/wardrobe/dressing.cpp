#include "rig/wardrobe/dressing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <ranges>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "rig/palettes.hpp"
#include "rig/wardrobe/layers.hpp"
#include "rig/wardrobe/outfit.hpp"
#include "rig/wardrobe/warping.hpp"

namespace sprite::detail {
namespace {

void expect_few(std::size_t count, std::string_view what) {
  if (count > limits::joints)
    throw Error(fmt::format("pieces that are worn together can have at most {} {}", limits::joints, what));
}

Rigging rigging_of(const MannequinDef& mannequin, const std::vector<PieceDef>& pieces,
                   const std::vector<std::string>& channels) {
  CharacterDef bare{.body = mannequin.body, .channels = channels};
  for (const PieceDef& piece : pieces) {
    for (const JointDef& joint : piece.joints) lay_over(bare.joints, joint);
    expect_few(bare.joints.size(), "joints");
  }
  Rigging rigging{.skeleton = {}, .girth = mannequin.girth};
  findings_of([&](const Report& ignored) { rigging.skeleton = build_skeleton(bare, ignored); });
  for (const Facing view : five_views) {
    std::vector<Point>& places = rigging.places[static_cast<std::size_t>(view)];
    for (const Joint& joint : rigging.skeleton.joints) places.push_back(joint.at);
    for (const PieceDef& piece : pieces) {
      for (const JointDef& joint : joints_seen(piece, rigging, view, false)) {
        if (joint.at) places[rigging.skeleton.find(joint.name)] = *joint.at;
      }
    }
  }
  return rigging;
}

class Dresser {
 public:
  Dresser(CharacterDef& def, const Outfit& outfit, const Warp& warp)
      : def_(def),
        mannequin_(*outfit.pieces.front()->mannequin),
        warp_(warp),
        pieces_(as_worn(outfit)),
        rigging_(rigging_of(mannequin_, pieces_, def.channels)) {}

  void dress() {
    def_.views.clear();
    for (const Facing view : five_views) {
      std::vector<SeenPart> parts = parts_in(view);
      ViewDef seen{.facing = view, .joints = joints_in(view), .sockets = sockets_in(view, parts)};
      view == Facing::right ? take_side(std::move(seen), std::move(parts))
                            : take_view(std::move(seen), std::move(parts));
    }
  }

 private:
  [[nodiscard]] std::vector<SeenPart> parts_in(Facing view) const {
    std::vector<SeenPart> parts;
    for (const PieceDef& piece : pieces_)
      std::ranges::move(parts_seen(piece, rigging_, view), std::back_inserter(parts));
    sort_into_layers(parts, layers_in(mannequin_, view), rigging_.skeleton);
    const Warper here(warp_, rigging_, view);
    const Warper side(warp_, rigging_, Facing::right);
    for (SeenPart& seen : parts) {
      if (seen.stated) (seen.drawn_in == view ? here : side).apply(seen.edit.part);
    }
    return parts;
  }

  [[nodiscard]] std::vector<JointDef> joints_in(Facing view) const {
    std::vector<JointDef> joints;
    for (const PieceDef& piece : pieces_) {
      for (const bool free : {false, true}) {
        for (const JointDef& joint : joints_seen(piece, rigging_, view, free)) lay_over(joints, joint);
      }
    }
    const Warper warper(warp_, rigging_, view);
    for (JointDef& joint : joints) warper.apply(joint);
    return joints;
  }

  /// The joint that a socket hangs on, as the side view has it.
  [[nodiscard]] std::string joint_under(const SocketDef& socket) const {
    const auto side = std::ranges::find_if(
        def_.sockets, [&](const SocketDef& one) { return same_name(one.name, socket.name); });
    if (!socket.joint.empty()) return socket.joint;
    if (side != def_.sockets.end() && !side->joint.empty()) return side->joint;
    return same_name(socket.name, "face") ? "head" : socket.name;
  }

  [[nodiscard]] std::vector<SocketDef> sockets_in(Facing view, std::span<const SeenPart> parts) const {
    std::vector<SocketDef> sockets;
    for (const PieceDef& piece : pieces_) {
      for (const SocketDef& socket : sockets_seen(piece, view)) lay_over(sockets, socket);
      expect_few(sockets.size(), "sockets");
    }
    const Warper warper(warp_, rigging_, view);
    for (SocketDef& socket : sockets) {
      warper.apply(socket, joint_under(socket));
      socket.before = first_from_layer(parts, layers_in(mannequin_, view), socket.before);
    }
    return sockets;
  }

  void take_side(ViewDef side, std::vector<SeenPart> parts) {
    def_.joints = std::move(side.joints);
    def_.sockets = std::move(side.sockets);
    def_.parts.clear();
    for (SeenPart& seen : parts) def_.parts.push_back(plain(std::move(seen.edit.part)));
  }

  void take_view(ViewDef view, std::vector<SeenPart> parts) {
    for (SeenPart& seen : parts) {
      view.order.push_back(seen.edit.part.id);
      if (!seen.stated) continue;
      if (seen.drawn_in != view.facing) seen.edit.part.shape = {};
      seen.edit.part = plain(std::move(seen.edit.part));
      view.parts.push_back(std::move(seen.edit));
    }
    std::set<std::string> handled(view.order.begin(), view.order.end());
    const auto drop_unless_seen = [&](const std::string& id) {
      if (handled.insert(id).second) view.parts.push_back({.part = {.id = id}, .remove = true});
    };
    for (const PartDef& part : def_.parts) drop_unless_seen(part.id);
    // The back diagonal, which comes next after the back, would borrow from it.
    if (view.facing == Facing::up_right) std::ranges::for_each(def_.views.back().order, drop_unless_seen);
    def_.views.push_back(std::move(view));
  }

  /// Without what only a piece's parts have.
  static PartDef plain(PartDef part) {
    part.layer.clear();
    part.ahead = 0;
    return part;
  }

  CharacterDef& def_;
  const MannequinDef& mannequin_;
  const Warp& warp_;
  std::vector<PieceDef> pieces_;
  Rigging rigging_;
};

void add_gait(Gait& gait, const Gait& more) {
  gait.pace = std::clamp(gait.pace * more.pace, 0.1, 10.0);
  for (const auto field : {&Gait::stride, &Gait::lift, &Gait::bounce, &Gait::swing})
    gait.*field = std::min(gait.*field * more.*field, 4.0);
  gait.lean = std::clamp(gait.lean + more.lean, -1.5, 1.5);
  gait.crouch = std::clamp(gait.crouch + more.crouch, -1.0, 1.0);
  if (gait.hover == Gait{}.hover) gait.hover = more.hover;
  gait.limp = gait.limp || more.limp;
  gait.slither = gait.slither || more.slither;
}

}  // namespace

ColorTable palette_of(const Outfit& outfit, const ColorTable& own) {
  ColorTable colors = base_colors();
  for (const PieceDef* piece : outfit.pieces) overlay(colors, piece->palette);
  overlay(colors, own);
  return colors;
}

void dress_up(CharacterDef& def, const Outfit& outfit) {
  Warp warp;
  bool has_temperament = def.temperament != Temperament::plain;
  // Of those that speak of the same thing, the last wins.
  for (const PieceDef* piece : std::views::reverse(outfit.pieces)) {
    if (piece->warp) warp = combined(warp, *piece->warp);
    if (piece->gait) add_gait(def.gait, *piece->gait);
    if (!def.weapon) def.weapon = piece->weapon;
    if (piece->temperament && !std::exchange(has_temperament, true)) def.temperament = *piece->temperament;
  }
  def.body = as_mannequin(*outfit.pieces.front()).body;
  def.palette = palette_of(outfit, def.palette);
  def.proportions.size *= warp.size;
  def.ink *= warp.ink;
  def.sockets.clear();
  Dresser(def, outfit, warp).dress();
}

}  // namespace sprite::detail
