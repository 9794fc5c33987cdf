#include "rig/views/turned_fittings.hpp"

#include "core/names.hpp"
#include "rig/solver/grip.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// A socket that is within this share of its solid's radius from the axis is on the axis.
constexpr double on_axis = 0.6;

/// End on, what a mouth holds is this far across its head, and what a trunk holds is this far across that.
constexpr double mouth_corner = 0.25;
constexpr double flank_grip = 0.9;

class SocketTurner {
 public:
  SocketTurner(const Turn& turn, const TurnedJoints& joints, const TurnedParts& parts,
               const ViewSource& source)
      : turn_(turn), side_(turn.side.skeleton), joints_(joints), parts_(parts), source_(source) {}

  void turn(Socket& socket) const {
    const auto [base, branch] = ancestry_of(side_, socket.joint);
    const std::size_t side_slot = socket.before;
    socket.before = side_slot == no_part
                        ? no_part
                        : position_of(folded(source_.parts[turn_.side.parts[side_slot].source].id));
    socket.depth = joints_.skeleton.joints[socket.joint].depth;
    if (socket.is_hand() && side_.arms.empty()) return turn_stand_in(socket, base, branch);
    if (is_limb(base)) return turn_on_limb(socket, *side_.chain_under(base), side_slot);

    const bool head = is_head(side_, base);
    const Wearing wearing = wearing_on(socket.name);
    if (branch == no_joint) {
      place_on_solid(socket, head, wearing);
    } else {
      socket.at = joints_.maps[socket.joint](socket.at);
      if (turn_.end_on && wearing != Wearing::carried) socket.at.x = turn_.axis(head);
    }
    if (turn_.end_on) socket.angle = 0;
    if (!turn_.end_on && !turn_.from_behind) return;

    socket.takes_all = false;
    const auto of_head = [&](const Part& part) {
      return is_head(side_, ancestry_of(side_, part.joint).base);
    };
    const bool headed = side_.measures.has_head;
    if (wearing == Wearing::on_back && turn_.from_behind) {
      // Over the trunk and the arms, and under the head.
      socket.before = after_last([&](const Part& part) { return !of_head(part) && is_on_rig(part); });
    } else if (wearing == Wearing::on_back && side_.arms.empty()) {
      // With no shoulders for straps to go over, they would lie on the face.
      socket.before = 0;
    } else if (socket.name == "neck" && headed && turn_.forms.head_ahead) {
      const auto first =
          std::ranges::find_if(parts_.parts, [](const Part& part) { return part.joint == head_joint; });
      if (!turn_.from_behind || socket.before == no_part)
        socket.before = static_cast<std::size_t>(first - parts_.parts.begin());
    } else if (head && turn_.forms.head_ahead && socket.before == no_part) {
      socket.before = after_last(of_head);
    }
  }

  /// `no_part` if there is no such part.
  [[nodiscard]] std::size_t position_of(const std::string& id) const {
    const auto found = std::ranges::find(parts_.ids, id);
    return id.empty() || found == parts_.ids.end() ? no_part
                                                   : static_cast<std::size_t>(found - parts_.ids.begin());
  }

 private:
  [[nodiscard]] bool is_on_rig(const Part& part) const { return part.joint < side_.rig_joints; }

  template <class Test>
  [[nodiscard]] std::size_t after_last(Test test) const {
    return static_cast<std::size_t>(parts_.parts.rend() -
                                    std::find_if(parts_.parts.rbegin(), parts_.parts.rend(), test));
  }

  /// A mouth, a claw or the like holds things out to the side where the way ahead does not show.
  void turn_stand_in(Socket& socket, JointIndex base, JointIndex branch) const {
    const bool head = is_head(side_, base);
    const double ahead = turn_.end_on ? ahead_on_screen(turn_.camera, socket.name == "hand_near") : 1;
    if (is_limb(base) && turn_.end_on && (socket.name == "hand_near") != side_.chain_under(base)->near) {
      // The foot on that side takes it.
      socket.joint = side_.other_side(socket.joint);
      socket.at = joints_.skeleton.joints[socket.joint].at;
    } else if (is_limb(base) || branch != no_joint) {
      socket.at = joints_.maps[socket.joint](socket.at);
    } else {
      const Point from = socket.at;
      socket.at = turn_.foreshortened(head, from) + joints_.shifts[socket.joint];
      if (turn_.end_on)
        socket.at.x +=
            ahead * turn_.forms.solid(head).girth * (head && !turn_.from_behind ? mouth_corner : flank_grip);
      if (turn_.from_behind && !turn_.end_on) {
        // It is behind the figure, and shows only past its edge.
        const Solid& solid = turn_.forms.solid(head);
        socket.at.x =
            std::max(socket.at.x, turn_.of_solid(head)({solid.axis + flank_grip * solid.radius, 0}).x);
      }
      socket.depth = turn_.depth_of(head, from);
    }
    socket.angle *= ahead;
    socket.scale.x *= ahead;
    socket.takes_all = false;
    if (turn_.from_behind) socket.before = 0;
  }

  void turn_on_limb(Socket& socket, const Chain& chain, std::size_t side_slot) const {
    if (std::ranges::count(side_.arms, socket.joint, &Chain::end) == 0) {
      socket.at = joints_.maps[socket.joint](socket.at);
      return;
    }
    const double ahead = ahead_on_screen(turn_.camera, chain.near);
    const Point offset = socket.at - side_.joints[socket.joint].at;
    socket.at = joints_.skeleton.joints[socket.joint].at + Point{ahead * offset.x, offset.y};
    socket.angle *= ahead;
    socket.scale.x *= ahead;
    // What is held is ahead of the figure. If it covered its hand from the side, it does from the front.
    const auto on_hand = [&](const Part& part) { return part.joint == socket.joint; };
    const auto own_hand = std::ranges::find_if(turn_.side.parts, on_hand);
    if (turn_.from_behind && (turn_.end_on || !chain.near)) {
      socket.before = 0;
    } else if (turn_.end_on && own_hand != turn_.side.parts.end() &&
               side_slot > static_cast<std::size_t>(own_hand - turn_.side.parts.begin())) {
      socket.before = std::max(socket.before, after_last(on_hand));
    }
  }

  void place_on_solid(Socket& socket, bool head, Wearing wearing) const {
    const Solid& solid = turn_.forms.solid(head);
    const Point from = socket.at;
    const bool central = wearing == Wearing::around || std::abs(solid.across(from.x)) < on_axis;
    if (solid.barrel || wearing == Wearing::on_back || (wearing == Wearing::carried && !central)) {
      socket.at = turn_.foreshortened(head, from);
      socket.depth = turn_.depth_of(head, from);
    } else if (wearing == Wearing::on_face) {
      socket.at = turn_.slid(head, from);
      socket.depth += solid.radius * turn_.camera.approach;
    } else {
      socket.at = turn_.of_solid(head)(from);
    }
    if (turn_.end_on) socket.at.x = turn_.axis(head);
    socket.at = socket.at + joints_.shifts[socket.joint];
  }

  const Turn& turn_;
  const Skeleton& side_;
  const TurnedJoints& joints_;
  const TurnedParts& parts_;
  const ViewSource& source_;
};

/// A box that is not a blow's keeps its height, and end on is as wide as a trunk in it would be.
Rect turned_volume(const Turn& turn, const TurnedJoints& joints, const HitBox& box) {
  const Skeleton& side = turn.side.skeleton;
  const auto [base, branch] = ancestry_of(side, box.joint);
  if (is_limb(base) || branch != no_joint) return joints.maps[box.joint].bounds(box.rect);
  const bool head = is_head(side, base);
  const Point centre = turn.foreshortened(head, centre_of(box.rect)) + joints.shifts[box.joint];
  const double girth = std::min(box.rect.width, box.rect.height);
  const double width = std::hypot(box.rect.width * turn.camera.profile, girth * turn.camera.approach);
  return {centre.x - width / 2, centre.y - box.rect.height / 2, width, box.rect.height};
}

}  // namespace

std::vector<Socket> turn_sockets(const Turn& turn, const TurnedJoints& joints, const TurnedParts& parts,
                                 const ViewSource& source, std::vector<Socket> sockets,
                                 std::span<const SocketDef> changes) {
  const SocketTurner turner(turn, joints, parts, source);
  for (Socket& socket : sockets) turner.turn(socket);
  findings_of([&](const Report& none) { change_sockets(sockets, joints.skeleton, changes, none); });
  for (Socket& socket : sockets) {
    for (const SocketDef& change : changes) {
      if (same_name(change.name, socket.name) && !change.before.empty())
        socket.before = turner.position_of(folded(change.before));
    }
  }
  return sockets;
}

std::vector<HitBox> turn_boxes(const Turn& turn, const TurnedJoints& joints, std::vector<HitBox> boxes,
                               std::span<const BoxDef> changes) {
  for (HitBox& box : boxes) {
    if (box.source != HitBox::Source::described) continue;
    if (box.strike) {
      // A blow from on high comes down to the ground ahead, and goes with the trunk.
      const Rect swept =
          Rect::between(box.rect.x, box.rect.y / 2, box.rect.right(), std::max(box.rect.bottom(), 0.0));
      box.rect = blow_ahead(turn.camera, turn.end_on && !turn.from_behind ? swept : box.rect,
                            std::min(box.rect.width, box.rect.height));
      box.joint = std::min(box.joint, body_joint);
    } else {
      box.rect = turned_volume(turn, joints, box);
    }
  }
  findings_of([&](const Report& none) { change_boxes(boxes, joints.skeleton, changes, none); });
  return boxes;
}

}  // namespace sprite::detail
