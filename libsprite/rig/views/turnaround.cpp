#include "rig/views/turnaround.hpp"

#include "core/names.hpp"
#include "rig/bending/drawn_figure.hpp"
#include "rig/views/turned_fittings.hpp"

namespace sprite::detail {
namespace {

/// The nearest view to this one in which the trunk is drawn. A picture cannot be turned, and limbs that were
/// turned about one would not belong to it.
Facing nearest_drawn(const ViewSource& source, const Figure& side, const Forms& forms, Facing view) {
  if (forms.trunk.host == no_part || !side.parts[forms.trunk.host].picture || side.skeleton.is_accessory())
    return view;
  for (const Facing choice : {view, neighbour_of(view)}) {
    const ViewDef* def = source.find(choice);
    if (def != nullptr && !def->parts.empty()) return choice;
  }
  return Facing::right;
}

}  // namespace

Turnaround::Turnaround(View side, ViewSource source, Completion complete)
    : side_(std::move(side)), source_(std::move(source)), complete_(std::move(complete)) {
  Figure& figure = side_.figure;
  if (figure.skeleton.is_accessory() || figure.binding) return;
  const Forms forms = find_forms(figure, source_.parts);
  set_side_depths(forms, figure);
  for (std::size_t i = 0; i < figure.parts.size(); ++i) set_relief(figure.parts[i], figure, forms, i);
  for (Socket& socket : side_.sockets) socket.depth = figure.skeleton.joints[socket.joint].depth;
}

const View& Turnaround::operator[](Facing facing) const {
  const Facing view = view_of(facing);
  if (view == Facing::right) return side_;
  Slot& slot = others_[static_cast<std::size_t>(view)];
  if (const View* ready = slot.ready.load(std::memory_order_acquire)) return *ready;
  const std::scoped_lock lock(mutex_);
  if (complete_) complete_(source_, side_);
  complete_ = nullptr;
  if (!slot.view) slot.view = std::make_unique<const View>(derive(view));
  slot.ready.store(slot.view.get(), std::memory_order_release);
  return *slot.view;
}

View Turnaround::derive(Facing view) const {
  const Figure& side = side_.figure;
  if (side.binding) return bending::faced(side_, view, source_.ink);
  const Forms forms = find_forms(side, source_.parts);
  const Wearing wearing = side.skeleton.is_accessory() ? wearing_on(source_.socket) : Wearing::not_worn;
  const Facing drawn = nearest_drawn(source_, side, forms, view);
  View result;
  if (drawn == Facing::right) {
    result = side_;
  } else {
    const ViewDef none;
    const ViewDef* found = source_.find(drawn);
    const ViewDef& def = found != nullptr ? *found : none;
    const Turn turn(side, forms, drawn, wearing);
    TurnedJoints joints = turn_joints(turn, def.joints, source_.channels);
    TurnedParts parts = turn_parts(turn, joints, source_, drawn);
    result.sockets = turn_sockets(turn, joints, parts, source_, side_.sockets, def.sockets);
    result.boxes = turn_boxes(turn, joints, side_.boxes, def.boxes);
    result.figure = {std::move(joints.skeleton), std::move(parts.parts)};
    wrap_joints(result.figure);
  }
  if (drawn != view) {
    // It moves as it faces, with its feet where they were drawn.
    result.figure.skeleton.camera = Camera(view);
    const Turn turn(side, forms, view, wearing);
    result.boxes = turn_boxes(turn, turn_joints(turn, {}, {}), side_.boxes, {});
    for (Joint& joint : result.figure.skeleton.joints) joint.depth = 0;
  }
  measure_view(result.figure, source_.ink);
  return result;
}

}  // namespace sprite::detail
