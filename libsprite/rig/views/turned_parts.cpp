#include "rig/views/turned_parts.hpp"

#include <map>
#include <memory>
#include <utility>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "rig/views/outlines.hpp"
#include "rig/views/seats.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

/// The share of its solid's radius by which a mark in the middle of it slides for a quarter turn.
constexpr double mark_relief = 0.6;
/// The length of the pieces that a shape is cut into before it is stretched over its solid.
constexpr double sliding_piece = 8;
/// In the diagonal views, a far limb has lost this share of its darker tone.
constexpr double diagonal_levelling = 0.4;
/// In the back diagonal, what is on the back of a solid is this share of its radius to the left.
constexpr double back_offset = 0.3;
/// The radius of the patch over a tail's root, for the tail's mean thickness.
constexpr double root_patch = 0.85;
/// How far ahead eyes look in the front diagonal.
constexpr double diagonal_gaze = 0.6;

/// Moves a part's shape, and its gradient or its picture with it.
void reshape(Part& part, const Transform& map) {
  part.path = part.path.transformed(map);
  part.picture_space = map * part.picture_space;
  part.anchor = map.bounds(part.anchor);
  if (!part.gradient) return;
  part.gradient->from = map(part.gradient->from);
  part.gradient->to = map(part.gradient->to);
}

class PartTurner {
 public:
  PartTurner(const Turn& turn, const TurnedJoints& joints, const ViewSource& source, Facing view)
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

  TurnedParts turn() {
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
    TurnedParts result{seat_parts(std::move(parts_), std::move(seats_), edited_, source_), {}};
    for (const Part& part : result.parts) result.ids.push_back(folded(edited_.defs[part.source].id));
    return result;
  }

 private:
  [[nodiscard]] const PartOrigin& origin_of(std::size_t index) const {
    return edited_.origins[parts_[index].source];
  }

  /// The part of the side view that one of this view stands for; `no_part` if the view adds it.
  [[nodiscard]] std::size_t counterpart(std::size_t base, bool twin) const {
    auto found = side_index_.find({base, twin});
    if (found == side_index_.end()) found = side_index_.find({base, false});
    return found == side_index_.end() ? no_part : found->second;
  }
  [[nodiscard]] std::size_t counterpart(std::size_t index) const {
    return counterpart(origin_of(index).base, parts_[index].twin);
  }

  /// Whether one of the side's descriptions is of something that looks much the same from either back view.
  [[nodiscard]] bool is_round(std::size_t base) const {
    const std::size_t index = counterpart(base, false);
    if (turn_.wearing != Wearing::not_worn) return true;
    if (index == no_part) return !forms_.trunk.barrel;
    if (forms_.roles[index].cluster == no_cluster) return false;
    const Cluster& cluster = forms_.clusters[forms_.roles[index].cluster];
    return cluster.form != Form::fin && !forms_.solid(cluster.on_head).barrel;
  }

  [[nodiscard]] bool on_head(JointIndex joint) const {
    return is_head(turn_.side.skeleton, ancestry_of(turn_.side.skeleton, joint).base);
  }

  /// Gives a part its shape and its seat.
  void place(std::size_t index) {
    Part& part = parts_[index];
    const PartOrigin& origin = origin_of(index);
    const std::size_t side = counterpart(index);
    if (origin.drawn && origin.borrowed) shift_borrowed(part);
    if (side == no_part) {
      seats_[index].place = static_cast<double>(side_.size());
      if (part.clip != no_part && part.joint < turn_.side.skeleton.rig_joints && !is_limb(part.joint))
        part.relief = parts_[part.clip].relief != 0
                          ? parts_[part.clip].relief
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

  void derive_on_joint(Part& part, const Turned* turned) const {
    Transform map = joints_.maps[part.joint];
    const Point pivot = turn_.side.skeleton.joints[part.joint].at;
    // A band on a limb lies across that, however its own joint's art is turned.
    if (part.clip != no_part && !parts_[part.clip].limb.empty())
      map = Transform::translation(joints_.skeleton.joints[part.joint].at - pivot) *
            Transform::scaling(turn_.from_behind ? -1 : 1, 1, pivot);
    reshape(part, map);
    if (turned != nullptr && turned->halved) halve(part, on_head(part.joint));
  }

  void derive_on_solid(Part& part, std::size_t side, const Cluster& cluster, const Turned& turned) const {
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

  void halve(Part& part, bool head) const {
    const double axis = turn_.axis(head);
    measure_part(part);
    if (!part.picture && part.stroke.widest() == 0 && part.bounds.x < axis && part.bounds.right() > axis)
      part.path = left_half_mirrored(part.path, axis);
  }

  /// Brings a part that was drawn for the neighbouring view to this one.
  void shift_borrowed(Part& part) {
    if (!part.limb.empty()) return;
    const Turn lending(turn_.side, forms_, neighbour_of(view_), turn_.wearing);
    if (!lender_)
      lender_ = std::make_unique<TurnedJoints>(
          turn_joints(lending, source_.find(neighbour_of(view_))->joints, source_.channels));
    const bool head = on_head(part.joint);
    const bool on_solid = part.joint < turn_.side.skeleton.rig_joints && !is_limb(part.joint);
    Point shift = joints_.skeleton.joints[part.joint].at - lender_->skeleton.joints[part.joint].at;
    if (on_solid)
      shift.x = turn_.axis(head) - lending.axis(head) + joints_.shifts[part.joint].x -
                lender_->shifts[part.joint].x;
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

  /// Level with the near one, a far limb or ear is as light, and is painted as late.
  void level_with_near(std::size_t index, std::size_t side) {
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

  /// Sets `behind`, unless the view's description has changed it.
  void layer_worn(std::size_t index) {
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

  /// Applies an edit's `move` and `scale` to a part and to what is derived and clipped to it.
  void adjust(std::size_t index) {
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

  /// Adds what the side view has no part for.
  void complete(std::size_t index) {
    const std::size_t side = counterpart(index);
    if (side == no_part || origin_of(index).drawn || parts_[index].picture || seats_[index].hidden) return;
    const PartRole& role = forms_.roles[side];
    const Turned* turned = role.cluster == no_cluster ? nullptr : &turned_[role.cluster];
    const bool head = on_head(parts_[index].joint);
    if (turned != nullptr && turned->covers && forms_.clusters[role.cluster].part == side) add_cover(index);
    if (turned != nullptr && turned->doubled)
      return add_mirror_image(index, head, copy_of(parts_[index].clip));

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

  [[nodiscard]] std::size_t copy_of(std::size_t index) const {
    const auto found = copies_.find(index);
    return found == copies_.end() ? index : found->second;
  }

  void add_mirror_image(std::size_t index, bool head, std::size_t clip) {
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

  /// Puts the near one's mirror image in place of a far ear or horn, unless the view has a say in either.
  void mirror_near_one(const Cluster& far, std::size_t count) {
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

  /// A tail's cut end was behind the trunk. In front of it, a patch of the trunk makes it grow from there.
  void add_root(std::size_t index, std::size_t side) {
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

  /// Hair or a helm leaves the face open. From behind, it fills its head as far down as it goes.
  void add_cover(std::size_t index) {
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

  const Turn& turn_;
  const Forms& forms_;
  const std::vector<Part>& side_;
  const TurnedJoints& joints_;
  const ViewSource& source_;
  Facing view_;
  std::vector<std::size_t> groups_;
  std::map<std::pair<std::size_t, bool>, std::size_t> side_index_;  ///< By description, and whether mirrored.
  std::vector<Turned> turned_;                                      ///< For each cluster.
  EditedParts edited_;
  std::vector<Part> parts_;
  std::vector<Seat> seats_;
  std::map<std::size_t, std::size_t> copies_;  ///< The mirror images that have been added.
  std::unique_ptr<TurnedJoints> lender_;       ///< The neighbouring view's joints, once they are needed.
};

}  // namespace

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
