#include "rig/wardrobe/piece_views.hpp"

#include <algorithm>
#include <cmath>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "rig/wardrobe/reshaping.hpp"

namespace sprite::detail {
namespace {

/// How far a view is turned from the front or the back.
struct Yaw {
  double slide = 0;     ///< Of a mark in the middle of its solid, in radii.
  double sideways = 1;  ///< What is left of an ear's distance from the middle.
  double ahead = 0;     ///< The share of `PartDef::ahead` that shows.
  double far_tone = 0;  ///< Added to a far limb's.
  double toes = 0;      ///< The slope of a foot.
};

constexpr Yaw yaw_in(Facing view) {
  if (view == Facing::right) return {0.36, 0.76, 1, -0.14, 0};
  if (view == Facing::down_right) return {0.2, 0.9, 0.58, -0.07, 0.2};
  return view == Facing::up_right ? Yaw{-0.3, 0.82, 0.85, -0.07, -0.2} : Yaw{};
}

/// A foot's length in the diagonal views.
constexpr double diagonal_foot = 0.88;
/// How quickly the slide fades toward the top of the head, and over what height below the neck.
constexpr double crown_fade = 1.2;
constexpr double neckline_depth = 7;
/// An eye takes on this share of the narrowing of the face at its place.
constexpr double eye_narrowing = 0.5;

/// The share of the slide that a point has, across its solid from -1 to 1 in the direction of the slide. Most
/// of the stretching is left to the rim that comes into sight, so that a face keeps its proportions.
double slide_share(double place) { return unit(1 - (place > 0 ? place * place : -place * place * place)); }

Form form_of(const PartDef& part, JointIndex base) {
  const bool face =
      std::holds_alternative<StockEye>(part.shape) || std::holds_alternative<StockMouth>(part.shape);
  return part.form.value_or(face || (!part.clip.empty() && !is_limb(base)) ? Form::mark : Form::round);
}

PointMap turning_on_limb(const Rigging& rigging, JointIndex base, Facing from, Facing to) {
  Transform turn = Transform::scaling(is_from_behind(from) == is_from_behind(to) ? 1 : -1, 1);
  if (rigging.is_foot(base) && from == Facing::right) turn = {diagonal_foot, yaw_in(to).toes, 0, 1, 0, 0};
  return Transform::translation(rigging.at(to, base)) * turn *
         Transform::translation(rigging.at(from, base) * -1);
}

/// From one view to another, for a part that was drawn in the first.
PointMap turning(const PartDef& part, const Rigging& rigging, Facing from, Facing to) {
  const JointIndex base = rigging.base_of(part.joint);
  if (is_limb(base)) return turning_on_limb(rigging, base, from, to);
  const bool head = base == head_joint;
  const Point old_axis = head ? Point{} : rigging.at(from, base);
  const double flip = is_from_behind(from) == is_from_behind(to) ? 1 : -1;
  const Form form = form_of(part, base);
  Point shift = head ? Point{} : rigging.at(to, base);
  shift.x += part.ahead * (yaw_in(to).ahead - yaw_in(from).ahead);
  if (form == Form::side || form == Form::shoulder)
    shift.x +=
        flip * (middle_of_shape(part).x - old_axis.x) * (yaw_in(to).sideways / yaw_in(from).sideways - 1);
  const bool slides = form == Form::mark || (head && form == Form::round);
  const double slide = slides ? yaw_in(to).slide - yaw_in(from).slide : 0;
  const double radius = head ? standard_head_radius : rigging.girth;
  const bool has_neck = rigging.skeleton.plan->stands_open;
  const double neck = rigging.at(from, head_joint).y - old_axis.y;
  return [=](Point point) {
    point = {flip * (point.x - old_axis.x), point.y - old_axis.y};
    const double across = slide_share(std::copysign(1, slide) * point.x / radius);
    // The crown stays where it is while the chin goes with the face, and a neckline stays on the neck.
    const double height = std::max(standard_head.y - point.y, 0.0) / radius;
    const double share = head ? unit(across - crown_fade * height * height * height)
                              : across * (has_neck ? unit((point.y - neck) / neckline_depth) : 1);
    return point + shift + Point{slide * radius * share, 0};
  };
}

void turn_part(PartDef& part, const Rigging& rigging, Facing from, Facing to) {
  if (from == to) return;
  const PointMap map = turning(part, rigging, from, to);
  if (auto* eye = std::get_if<StockEye>(&part.shape))
    eye->radius.x *= std::lerp(1, std::min(std::abs(stretch_at(map, eye->at).x), 1.0), eye_narrowing);
  const auto widths = std::pair(part.stroke, part.depth);
  reshape_part(part, map);
  std::tie(part.stroke, part.depth) = widths;
}

const ViewDef* view_in(const PieceDef& piece, Facing view) {
  const auto found = std::ranges::find(piece.views, view, &ViewDef::facing);
  return found == piece.views.end() ? nullptr : &*found;
}

std::string on_other_side(const std::string& name) {
  if (name.ends_with("_near")) return name.substr(0, name.size() - 4) + "far";
  return name.ends_with("_far") ? name.substr(0, name.size() - 3) + "near" : name;
}

class PieceViewer {
 public:
  PieceViewer(const PieceDef& piece, const Rigging& rigging, Facing view)
      : piece_(piece), rigging_(rigging), view_(view), from_front_(piece.facing == Facing::down) {}

  std::vector<SeenPart> see() {
    for (const PartDef& part : piece_.parts) add(part, true);
    for (const ViewDef& view : piece_.views) {
      for (const PartEdit& edit : view.parts) add(edit.part, false);
    }
    return std::move(seen_);
  }

 private:
  [[nodiscard]] const PartEdit* edit_in(Facing view, const std::string& id) const {
    const ViewDef* def = view_in(piece_, view);
    if (def == nullptr) return nullptr;
    const auto found = std::ranges::find(def->parts, id, [](const PartEdit& edit) { return edit.part.id; });
    return found == def->parts.end() ? nullptr : &*found;
  }

  /// The view whose edits this one starts from; the piece's own if there is none.
  [[nodiscard]] Facing lender_for(JointIndex base) const {
    if (view_ == Facing::up_right) return from_front_ && rigging_.is_foot(base) ? Facing::right : Facing::up;
    return view_ == Facing::down_right ? Facing::right : piece_.facing;
  }

  /// `first` is the part itself, or else the first edit that mentions it.
  void add(const PartDef& first, bool is_own) {
    if (std::ranges::count(ids_, first.id) > 0) return;
    ids_.push_back(first.id);
    const JointIndex base = rigging_.base_of(first.joint);
    SeenPart seen{{is_own ? first : PartDef{}}, piece_.facing, from_front_ || view_ == Facing::right};
    seen.edit.remove = from_front_ && is_from_behind(view_) && form_of(first, base) == Form::mark;
    for (const Facing view : {lender_for(base), view_}) {
      const PartEdit* edit = edit_in(view, first.id);
      if (edit == nullptr || (!from_front_ && view != view_ && is_own)) continue;
      PartEdit before = std::exchange(seen.edit, *edit);
      edit->part.shape.index() == 0 ? void(seen.edit.part.shape = std::move(before.part.shape))
                                    : void(seen.drawn_in = view);
      seen.stated = seen.stated || view == view_;
    }
    if (seen.edit.remove || seen.edit.part.shape.index() == 0) return;
    if (seen.edit.part.mirror && (from_front_ || is_limb(base))) return add_pair(std::move(seen), base);
    seen_.push_back(finished(std::move(seen), base));
  }

  /// Turns it, if that is not left to be derived, and takes what is on the head to the mannequin's.
  [[nodiscard]] SeenPart finished(SeenPart seen, JointIndex base) const {
    PartDef& part = seen.edit.part;
    if (from_front_) {
      part.form = form_of(part, base);
      turn_part(part, rigging_, std::exchange(seen.drawn_in, view_), view_);
      const Point move = std::exchange(seen.edit.move, {});
      const Point scale = std::exchange(seen.edit.scale, {1, 1});
      if (move != Point{} || scale != Point{1, 1})
        reshape_part(
            part, Transform::translation(move) * Transform::scaling(scale.x, scale.y, middle_of_shape(part)));
      if (auto* eye = std::get_if<StockEye>(&part.shape))
        eye->radius = {eye->radius.x * std::abs(scale.x), eye->radius.y * std::abs(scale.y)};
    }
    const Point to_neck = rigging_.at(seen.drawn_in, head_joint) - standard_neck;
    if (base == head_joint && to_neck != Point{}) reshape_part(part, Transform::translation(to_neck));
    return seen;
  }

  void add_pair(SeenPart near, JointIndex base) {
    const double axis = std::exchange(near.edit.part.mirror, std::nullopt).value_or(0);
    if (is_limb(base)) near = finished(std::move(near), base);
    SeenPart far = near;
    PartDef& part = far.edit.part;
    const auto swap_side = [&](std::string& joint) {
      if (rigging_.skeleton.find(on_other_side(joint)) != no_joint) joint = on_other_side(joint);
    };
    swap_side(part.joint);
    if (auto* limb = std::get_if<Limb>(&part.shape)) std::ranges::for_each(limb->joints, swap_side);
    part.layer = on_other_side(part.layer);
    if (is_end_on(view_)) far.edit.move.x = -far.edit.move.x;
    if (is_limb(base)) {
      // Both feet point the way that the figure faces.
      const bool on_leg = std::ranges::count(rigging_.skeleton.legs, rigging_.skeleton.chain_under(base)->top,
                                             &Chain::top) > 0;
      const Point from = rigging_.at(far.drawn_in, base);
      reshape_part(part,
                   Transform::translation(rigging_.at(far.drawn_in, rigging_.base_of(part.joint)) - from) *
                       Transform::scaling(on_leg && !is_end_on(far.drawn_in) ? 1 : -1, 1, from));
      part.tone = std::max(part.tone + yaw_in(view_).far_tone, -1.0);
    } else {
      reshape_part(part, Transform::scaling(-1, 1, {axis, 0}));
      near = finished(std::move(near), base);
      far = finished(std::move(far), base);
    }
    near.edit.part.id += near.side = "_near";
    far.edit.part.id += far.side = "_far";
    seen_.push_back(std::move(near));
    seen_.push_back(std::move(far));
  }

  const PieceDef& piece_;
  const Rigging& rigging_;
  Facing view_;
  bool from_front_;
  std::vector<std::string> ids_;
  std::vector<SeenPart> seen_;
};

/// A free joint turns as the first part on it does, or on its fellow.
void turn_joint(JointDef& joint, const PieceDef& piece, const Rigging& rigging, Facing view) {
  PartDef load{.joint = joint.name, .shape = Blob{joint.at.value_or(Point{}), {1, 1}}};
  const auto first = std::ranges::find_if(piece.parts, [&](const PartDef& part) {
    return part.joint == joint.name || part.joint == on_other_side(joint.name);
  });
  if (first != piece.parts.end()) std::tie(load.form, load.ahead) = std::tie(first->form, first->ahead);
  const PointMap map = turning(load, rigging, Facing::down, view);
  if (joint.at) joint.at = map(*joint.at);
  if (joint.tip) joint.tip = map(*joint.tip);
}

}  // namespace

std::vector<SeenPart> parts_seen(const PieceDef& piece, const Rigging& rigging, Facing view) {
  return PieceViewer(piece, rigging, view).see();
}

std::vector<JointDef> joints_seen(const PieceDef& piece, const Rigging& rigging, Facing view, bool free) {
  const auto is_wanted = [&](const JointDef& joint) {
    const JointIndex index = rigging.skeleton.find(joint.name);
    return index != no_joint && (index >= rigging.skeleton.rig_joints) == free;
  };
  std::vector<JointDef> joints;
  for (const JointDef& own : piece.joints) {
    if (!is_wanted(own) || (view != Facing::right && piece.facing != Facing::down)) continue;
    JointDef& joint = joints.emplace_back(
        view == Facing::right ? own : JointDef{.name = own.name, .at = own.at, .tip = own.tip});
    if (free && piece.facing == Facing::down) turn_joint(joint, piece, rigging, view);
    if (!free && joint.at && is_from_behind(view)) joint.at->x = -joint.at->x;
  }
  if (const ViewDef* def = view_in(piece, view)) {
    for (const JointDef& change : def->joints) {
      if (is_wanted(change)) lay_over(joints, change);
    }
  }
  for (JointDef& joint : joints) {
    if (!free || rigging.base_of(joint.name) != head_joint) continue;
    const Point to_neck = rigging.at(view, head_joint) - standard_neck;
    if (joint.at) joint.at = *joint.at + to_neck;
    if (joint.tip) joint.tip = *joint.tip + to_neck;
  }
  return joints;
}

std::vector<SocketDef> sockets_seen(const PieceDef& piece, Facing view) {
  std::vector<SocketDef> sockets;
  if (view == Facing::right || piece.facing == Facing::down) sockets = piece.sockets;
  for (SocketDef& socket : sockets) {
    if (socket.at && is_from_behind(view)) socket.at->x = -socket.at->x;
  }
  if (const ViewDef* def = view_in(piece, view)) {
    for (const SocketDef& change : def->sockets) lay_over(sockets, change);
  }
  return sockets;
}

void lay_over(std::vector<JointDef>& joints, const JointDef& change) {
  const auto joint =
      std::ranges::find_if(joints, [&](const JointDef& one) { return same_name(one.name, change.name); });
  if (joint == joints.end()) return joints.push_back(change);
  const auto take = [&](auto... fields) {
    const JointDef unset;
    ((change.*fields != unset.*fields ? void(*joint.*fields = change.*fields) : void()), ...);
  };
  take(&JointDef::at, &JointDef::parent, &JointDef::tip, &JointDef::follow, &JointDef::bend, &JointDef::hang,
       &JointDef::scale, &JointDef::turn, &JointDef::move_x, &JointDef::move_y, &JointDef::scale_x,
       &JointDef::scale_y, &JointDef::hard, &JointDef::hand);
}

void lay_over(std::vector<SocketDef>& sockets, const SocketDef& change) {
  const auto socket =
      std::ranges::find_if(sockets, [&](const SocketDef& one) { return same_name(one.name, change.name); });
  if (socket == sockets.end()) return sockets.push_back(change);
  if (!change.joint.empty()) socket->joint = change.joint;
  if (change.at) socket->at = change.at;
  if (change.angle != 0) socket->angle = change.angle;
  if (change.scale) socket->scale = change.scale;
  if (!change.before.empty()) socket->before = change.before;
}

}  // namespace sprite::detail
