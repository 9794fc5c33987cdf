#include "rig/views/outlines.hpp"
#include "rig/views/part_turner.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// The length of the pieces that a shape is cut into before it is stretched over its solid.
constexpr double sliding_piece = 8;

}  // namespace

void reshape(Part& part, const Transform& map) {
  part.path = part.path.transformed(map);
  part.picture_space = map * part.picture_space;
  part.anchor = map.bounds(part.anchor);
  if (!part.gradient) return;
  part.gradient->from = map(part.gradient->from);
  part.gradient->to = map(part.gradient->to);
}

void PartTurner::derive_on_joint(Part& part, const Turned* turned) const {
  Transform map = joints_.maps[part.joint];
  const Point pivot = turn_.side.skeleton.joints[part.joint].at;
  // A band on a limb lies across that, however its own joint's art is turned.
  if (part.clip != no_part && !parts_[part.clip].limb.empty())
    map = Transform::translation(joints_.skeleton.joints[part.joint].at - pivot) *
          Transform::scaling(turn_.from_behind ? -1 : 1, 1, pivot);
  reshape(part, map);
  if (turned != nullptr && turned->halved) halve(part, on_head(part.joint));
}

void PartTurner::derive_on_solid(Part& part, std::size_t side, const Cluster& cluster,
                                 const Turned& turned) const {
  if (part.picture) {
    const Point centre = centre_of(part.anchor);
    const bool moves =
        cluster.form == Form::side || cluster.form == Form::fin || cluster.form == Form::shoulder;
    const Point to = moves ? turned.map(centre) : turn_.of_solid(cluster.on_head)(centre);
    reshape(part, Transform::translation(to - centre + joints_.shifts[part.joint]));
    return;
  }
  if (turned.slides) {
    part.path = subdivided(part.path, sliding_piece);
    for (Point& point : part.path.points()) point = turn_.slid(cluster.on_head, point);
    const Path slid = std::exchange(part.path, {});
    reshape(part, turned.map);
    part.path = slid;
  } else if (cluster.form == Form::barrel && turn_.end_on && side == cluster.part) {
    const Path outline = end_on(part.path, forms_.trunk.girth);
    reshape(part, turned.map);
    part.path = outline.transformed({1, 0, 0, turned.map.yy, turn_.axis(false), turned.map.y0});
  } else {
    reshape(part, turned.map);
  }
  if (turned.halved && side == cluster.part) halve(part, cluster.on_head);
  reshape(part, Transform::translation(joints_.shifts[part.joint]));
}

void PartTurner::halve(Part& part, bool head) const {
  const double axis = turn_.axis(head);
  measure_part(part);
  if (!part.picture && part.stroke.widest() == 0 && part.bounds.x < axis && part.bounds.right() > axis)
    part.path = left_half_mirrored(part.path, axis);
}

void PartTurner::shift_borrowed(Part& part) {
  if (!part.limb.empty()) return;
  const Turn lending(turn_.side, forms_, neighbour_of(view_), turn_.wearing);
  if (!lender_)
    lender_ = std::make_unique<TurnedJoints>(
        turn_joints(lending, source_.find(neighbour_of(view_))->joints, source_.channels));
  const bool head = on_head(part.joint);
  const bool on_solid = part.joint < turn_.side.skeleton.rig_joints && !is_limb(part.joint);
  Point shift = joints_.skeleton.joints[part.joint].at - lender_->skeleton.joints[part.joint].at;
  if (on_solid)
    shift.x =
        turn_.axis(head) - lending.axis(head) + joints_.shifts[part.joint].x - lender_->shifts[part.joint].x;
  const Solid& solid = forms_.solid(head);
  if (on_solid && view_ == Facing::up_right && !part.picture && part.clip != no_part &&
      turn_.wearing != Wearing::on_back && turn_.wearing != Wearing::carried) {
    // A mark on the back slides round to the left.
    part.path = subdivided(part.path, sliding_piece);
    const double axis = lending.axis(head) + lender_->shifts[part.joint].x;
    for (Point& point : part.path.points()) {
      const double place = (point.x - axis) / solid.radius;
      if (std::abs(place) < 1)
        point.x = axis + solid.radius * (place - back_offset) / (1 - back_offset * place);
    }
  }
  reshape(part, Transform::translation(shift));
}

void PartTurner::adjust(std::size_t index) {
  const PartEdit* edit = origin_of(index).edit;
  if (edit == nullptr || !leads(parts_, index) || (edit->move == Point{} && edit->scale == Point{1, 1}))
    return;
  const std::size_t source = parts_[index].source;
  const bool twin = parts_[index].twin;
  measure_part(parts_[index]);
  const Transform map = Transform::translation({twin ? -edit->move.x : edit->move.x, edit->move.y}) *
                        Transform::scaling(edit->scale.x, edit->scale.y, centre_of(parts_[index].anchor));
  std::vector<bool> moved(parts_.size());
  for (std::size_t i = index; i < parts_.size(); ++i) {
    Part& part = parts_[i];
    moved[i] = (part.source == source && part.twin == twin) ||
               (part.clip != no_part && moved[part.clip] && !origin_of(i).drawn);
    if (moved[i] && part.limb.empty()) reshape(part, map);
  }
}

}  // namespace sprite::detail
