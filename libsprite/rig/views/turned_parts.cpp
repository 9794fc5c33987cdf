#include "rig/views/turned_parts.hpp"

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "rig/views/part_turner.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// The share of its solid's radius by which a mark in the middle of it slides for a quarter turn.
constexpr double mark_relief = 0.6;
/// In the diagonal views, a far limb has lost this share of its darker tone.
constexpr double diagonal_levelling = 0.4;
/// How far ahead eyes look in the front diagonal.
constexpr double diagonal_gaze = 0.6;

}  // namespace

PartTurner::PartTurner(const Turn& turn, const TurnedJoints& joints, const ViewSource& source, Facing view)
    : turn_(turn),
      forms_(turn.forms),
      side_(turn.side.parts),
      joints_(joints),
      source_(source),
      view_(view),
      groups_(ink_groups(side_)) {
  for (std::size_t i = 0; i < side_.size(); ++i) {
    if (leads(side_, i)) side_index_[{side_[i].source, side_[i].twin}] = i;
  }
  for (const Cluster& cluster : forms_.clusters) turned_.push_back(turn.of(cluster));
  edited_ = edit_parts(source, view, [&](std::size_t base) { return is_round(base); });
  parts_ = shape_parts(joints.skeleton, edited_.defs, source.ink, turn.end_on ? 0 : diagonal_gaze);
  seats_.resize(parts_.size());
}

TurnedParts PartTurner::turn() {
  const std::size_t count = parts_.size();
  for (std::size_t i = 0; i < count; ++i) {
    measure_part(parts_[i]);
    place(i);
  }
  for (std::size_t i = 0; i < count; ++i) adjust(i);
  for (const Cluster& cluster : forms_.clusters) {
    if (cluster.partial && turn_.end_on) mirror_near_one(cluster, count);
  }
  for (std::size_t i = 0; i < count; ++i) complete(i);
  TurnedParts result{seat_parts(std::move(parts_), std::move(seats_), edited_, source_, source_.find(view_)),
                     {}};
  for (const Part& part : result.parts) result.ids.push_back(folded(edited_.defs[part.source].id));
  return result;
}

const PartOrigin& PartTurner::origin_of(std::size_t index) const {
  return edited_.origins[parts_[index].source];
}

std::size_t PartTurner::counterpart(std::size_t base, bool twin) const {
  auto found = side_index_.find({base, twin});
  if (found == side_index_.end()) found = side_index_.find({base, false});
  return found == side_index_.end() ? no_part : found->second;
}

std::size_t PartTurner::counterpart(std::size_t index) const {
  return counterpart(origin_of(index).base, parts_[index].twin);
}

bool PartTurner::is_round(std::size_t base) const {
  const std::size_t index = counterpart(base, false);
  if (turn_.wearing != Wearing::not_worn) return true;
  if (index == no_part) return !forms_.trunk.barrel;
  if (forms_.roles[index].cluster == no_cluster) return false;
  const Cluster& cluster = forms_.clusters[forms_.roles[index].cluster];
  return cluster.form != Form::fin && !forms_.solid(cluster.on_head).barrel;
}

bool PartTurner::on_head(JointIndex joint) const {
  return is_head(turn_.side.skeleton, ancestry_of(turn_.side.skeleton, joint).base);
}

void PartTurner::place(std::size_t index) {
  Part& part = parts_[index];
  const PartOrigin& origin = origin_of(index);
  const std::size_t side = counterpart(index);
  if (origin.drawn && origin.borrowed) shift_borrowed(part);
  if (side == no_part) {
    seats_[index].place = static_cast<double>(side_.size());
    if (part.clip != no_part && part.joint < turn_.side.skeleton.rig_joints && !is_limb(part.joint))
      part.relief = parts_[part.clip].relief != 0 ? parts_[part.clip].relief
                                                  : mark_relief * forms_.solid(on_head(part.joint)).girth / 2;
    if (part.clip != no_part) part.shoulder = parts_[part.clip].shoulder;
    return;
  }
  const PartRole& role = forms_.roles[side];
  const Turned* turned = role.cluster == no_cluster ? nullptr : &turned_[role.cluster];
  Seat& seat = seats_[index];
  seat = {turned == nullptr ? std::pair(joints_.layers[side_[side].joint], 0.0) : turned->layer,
          static_cast<double>(side), groups_[side]};
  set_relief(part, turn_.side, forms_, side);
  if (role.far) level_with_near(index, side);
  layer_worn(index);
  if (origin.drawn || !part.limb.empty()) return;

  // A picture is all that there is of its part, so it shows as it is.
  seat.hidden = !part.picture && origin.edit == nullptr &&
                ((turned != nullptr && turned->hidden) || (turn_.from_behind && role.front_only));
  if (turned == nullptr || forms_.clusters[role.cluster].branch != no_joint) {
    derive_on_joint(part, turned);
  } else {
    derive_on_solid(part, side, forms_.clusters[role.cluster], *turned);
  }
}

void PartTurner::level_with_near(std::size_t index, std::size_t side) {
  Part& part = parts_[index];
  const std::size_t twin = forms_.roles[side].twin;
  if (twin == no_part) {
    if (turn_.end_on && index > 0 && counterpart(index - 1) != no_part &&
        forms_.roles[counterpart(index - 1)].far &&
        turn_.side.skeleton.chain_under(part.joint) ==
            turn_.side.skeleton.chain_under(parts_[index - 1].joint)) {
      seats_[index].place = seats_[index - 1].place;
      if (part.merge) seats_[index].group = seats_[index - 1].group;
      if (part.fill == parts_[index - 1].fill)
        part.tone += parts_[index - 1].tone - side_[counterpart(index - 1)].tone;
    }
    return;
  }
  if (part.face != Part::Face::none) return;
  const Part& near = side_[twin];
  if (part.tone == side_[side].tone)
    part.tone = std::lerp(part.tone, near.tone, turn_.end_on ? 1 : diagonal_levelling);
  // What was drawn behind its solid may have a cut end, which must stay hidden.
  const std::size_t cluster = forms_.roles[side].cluster;
  const bool tucked_in = cluster != no_cluster && !forms_.clusters[cluster].over &&
                         forms_.clusters[forms_.clusters[cluster].twin].over;
  if (!turn_.end_on || (tucked_in && !origin_of(index).drawn)) return;
  seats_[index].place = static_cast<double>(twin) - 0.5;
  seats_[index].group = groups_[twin];
  if (origin_of(index).edit == nullptr) part.behind = near.behind;
  if (!part.limb.empty() && !near.limb.empty() && !origin_of(index).drawn) {
    part.ink = near.ink;
    if (!forms_.legs_abreast) part.stroke = near.stroke;
  }
}

void PartTurner::layer_worn(std::size_t index) {
  Part& part = parts_[index];
  const PartOrigin& origin = origin_of(index);
  if (origin.edit != nullptr && origin.edit->part.behind != source_.parts[origin.base].behind) return;
  const double layer =
      seats_[index].layer.first + (turn_.wearing == Wearing::around ? seats_[index].layer.second : 0);
  if (layer > 0 || (turn_.wearing == Wearing::on_back && turn_.from_behind)) part.behind = false;
  if ((turn_.wearing == Wearing::around && layer < 0) ||
      (turn_.wearing == Wearing::on_face && turn_.from_behind))
    part.behind = true;
}

TurnedParts turn_parts(const Turn& turn, const TurnedJoints& joints, const ViewSource& source, Facing view) {
  return PartTurner(turn, joints, source, view).turn();
}

void set_relief(Part& part, const Figure& side, const Forms& forms, std::size_t side_part) {
  const std::size_t index = forms.roles[side_part].cluster;
  if (index == no_cluster || forms.clusters[index].branch != no_joint || side.skeleton.is_accessory()) return;
  const Cluster& cluster = forms.clusters[index];
  const Solid& solid = forms.solid(cluster.on_head);
  if (cluster.form == Form::shoulder) {
    const auto distance = [&](const Chain& arm) {
      return length(side.skeleton.joints[arm.top].at - cluster.pivot);
    };
    part.shoulder = std::ranges::min(side.skeleton.arms, {}, distance).top;
  } else if (cluster.form == Form::mark && !cluster.band && !cluster.highlight && !part.picture) {
    const double place = solid.across(cluster.pivot.x);
    part.relief = mark_relief * solid.girth * std::sqrt(unit(1 - place * place));
  }
}

}  // namespace sprite::detail
