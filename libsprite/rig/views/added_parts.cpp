#include "rig/views/outlines.hpp"
#include "rig/views/part_turner.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// The radius of the patch over a tail's root, for the tail's mean thickness.
constexpr double root_patch = 0.85;

}  // namespace

void PartTurner::complete(std::size_t index) {
  const std::size_t side = counterpart(index);
  if (side == no_part || origin_of(index).drawn || parts_[index].picture || seats_[index].hidden) return;
  const PartRole& role = forms_.roles[side];
  const Turned* turned = role.cluster == no_cluster ? nullptr : &turned_[role.cluster];
  const bool head = on_head(parts_[index].joint);
  if (turned != nullptr && turned->covers && forms_.clusters[role.cluster].part == side) add_cover(index);
  if (turned != nullptr && turned->doubled) return add_mirror_image(index, head, copy_of(parts_[index].clip));

  if (turned != nullptr && turned->layer.first > 0 && forms_.clusters[role.cluster].form == Form::fin)
    add_root(index, side);

  // Toes and the inside of an ear are often drawn on the near side alone.
  const std::size_t host = side_[side].clip;
  if (!turn_.end_on || role.far || role.twin != no_part || host == no_part ||
      forms_.roles[host].twin == no_part)
    return;
  const std::size_t far_host = forms_.roles[host].twin;
  if (std::ranges::count(side_, far_host, &Part::clip) > 0 ||
      (turned != nullptr && forms_.clusters[role.cluster].form != Form::side))
    return;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (counterpart(i) == far_host && !origin_of(i).drawn && !seats_[i].hidden)
      return add_mirror_image(index, head, i);
  }
}

std::size_t PartTurner::copy_of(std::size_t index) const {
  const auto found = copies_.find(index);
  return found == copies_.end() ? index : found->second;
}

void PartTurner::add_mirror_image(std::size_t index, bool head, std::size_t clip) {
  Part copy = parts_[index];
  const bool on_solid = !is_limb(ancestry_of(turn_.side.skeleton, copy.joint).base);
  const Point axis{turn_.axis(head) + (on_solid ? joints_.shifts[head ? head_joint : root_joint].x : 0), 0};
  reshape(copy, Transform::scaling(-1, 1, axis));
  copy.joint = joints_.skeleton.other_side(copy.joint);
  copy.clip = clip;
  copies_[index] = parts_.size();
  parts_.push_back(std::move(copy));
  seats_.push_back(seats_[index]);
  seats_.back().group = no_part;
}

void PartTurner::mirror_near_one(const Cluster& far, std::size_t count) {
  std::vector<std::size_t> near_parts;
  std::vector<std::size_t> far_parts;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t side = counterpart(i);
    const std::size_t cluster = side == no_part ? no_cluster : forms_.roles[side].cluster;
    if (cluster == no_cluster || (cluster != far.twin && &forms_.clusters[cluster] != &far)) continue;
    if (cluster == far.twin ? origin_of(i).drawn : origin_of(i).edit != nullptr) return;
    (cluster == far.twin ? near_parts : far_parts).push_back(i);
  }
  if (near_parts.empty() || far_parts.empty()) return;
  for (const std::size_t index : far_parts) seats_[index].hidden = true;
  for (const std::size_t index : near_parts)
    add_mirror_image(index, far.on_head, copy_of(parts_[index].clip));
}

void PartTurner::add_root(std::size_t index, std::size_t side) {
  const Cluster& tail = forms_.clusters[forms_.roles[side].cluster];
  const std::size_t trunk = forms_.trunk.host;
  if (tail.branch != parts_[index].joint || trunk == no_part || side_[side].clip != no_part ||
      side_[side].fill != side_[trunk].fill || side_[side].stroke.widest() > 0 ||
      !side_[side].bounds.grown(1).contains(tail.pivot))
    return;
  for (std::size_t host = 0; host < parts_.size(); ++host) {
    if (counterpart(host) != trunk || parts_[host].picture) continue;
    const Rect& bounds = side_[side].bounds;
    const double radius = root_patch * side_[side].area / std::hypot(bounds.width, bounds.height);
    const Point root{std::min(bounds.right() - radius / 3, tail.pivot.x + radius), tail.pivot.y};
    Part patch = parts_[host];
    patch.path = Path::ellipse(joints_.maps[tail.branch](root), Point{0.8, 1} * radius);
    patch.clip = host;
    patch.ink = 0;
    patch.shade = Shade::flat;
    parts_.push_back(std::move(patch));
    seats_.push_back(seats_[index]);
    seats_.back().place += 0.25;
    seats_.back().keeps_layer = true;
    return;
  }
}

void PartTurner::add_cover(std::size_t index) {
  for (std::size_t host = 0; host < index; ++host) {
    if (counterpart(host) != forms_.head.host || parts_[host].picture) continue;
    Part cover = parts_[index];
    const double offset = turn_.end_on ? 0 : -back_offset * forms_.head.radius;
    cover.path = wrapped_round(cover.path, turn_.axis(true) + joints_.shifts[head_joint].x)
                     .transformed(Transform::translation({offset, 0}));
    cover.clip = host;
    cover.ink = 0;
    cover.shade = Shade::flat;
    parts_.push_back(std::move(cover));
    seats_.push_back(seats_[index]);
    seats_.back().place += 0.25;
    return;
  }
}

}  // namespace sprite::detail
