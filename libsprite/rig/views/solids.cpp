#include "rig/views/solids.hpp"

#include "core/numbers.hpp"
#include "rig/views/outlines.hpp"

namespace sprite::detail {
namespace {

/// A part can be the one that a face is on if it has this share of the largest part's area.
constexpr double least_host_share = 0.35;
/// The skull is measured this far above the eyes, as a share of its height, where no snout widens it.
constexpr double skull_height = 0.22;
/// With nothing to go by, a figure is taken to be drawn this far turned: its midline is here across it.
constexpr double usual_midline = 0.25;
constexpr double furthest_midline = 0.6;
/// The midline has come out to the mouth by this share of the way down from the eyes.
constexpr double snout_top = 0.55;
/// A trunk is a barrel if it is this much longer than deep, with the head this far ahead of its middle.
constexpr double barrel_ratio = 1.15;
constexpr double barrel_head = 0.45;
/// A barrel is this wide for its depth, and at most this wide for its length.
constexpr double barrel_girth = 1.2;
constexpr double widest_barrel = 0.75;

bool is_eye(const Part& part) {
  return part.face == Part::Face::near_eye || part.face == Part::Face::far_eye ||
         (part.face == Part::Face::none && part.eyes != ~0U && part.shows_in({}));
}

class SolidFinder {
 public:
  SolidFinder(const Figure& figure, bool head) : parts_(figure.parts) {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const Ancestry ancestry = ancestry_of(figure.skeleton, parts_[i].joint);
      if (is_limb(ancestry.base) || is_head(figure.skeleton, ancestry.base) != head || !leads(parts_, i))
        continue;
      if (ancestry.branch == no_joint) own_.push_back(i);
      if (is_eye(parts_[i])) eyes_.push_back(i);
      if (parts_[i].face == Part::Face::mouth) mouth_ = i;
    }
    // Drawn brows would pull the middle of stock eyes about.
    if (std::ranges::any_of(eyes_, [&](std::size_t i) { return parts_[i].face != Part::Face::none; }))
      std::erase_if(eyes_, [&](std::size_t i) { return parts_[i].face == Part::Face::none; });
  }

  [[nodiscard]] bool has_face() const { return !eyes_.empty(); }

  [[nodiscard]] Solid find() const {
    Solid solid{.host = host()};
    if (solid.host == no_part) return solid;
    solid.box = parts_[solid.host].bounds;
    solid.axis = centre_of(solid.box).x;
    solid.radius = std::max(solid.box.width / 2, 0.5);
    solid.eyes = solid.mouth = {solid.axis + solid.radius * midline_of_marks(solid), centre_of(solid.box).y};
    if (has_face()) fit_to_face(solid);
    solid.girth = solid.radius;
    return solid;
  }

 private:
  [[nodiscard]] Point between_eyes() const {
    Point first = centre_of(parts_[eyes_.front()].anchor);
    Point last = first;
    for (const std::size_t index : eyes_) {
      const Point at = centre_of(parts_[index].anchor);
      if (at.x < first.x) first = at;
      if (at.x > last.x) last = at;
    }
    return mix(first, last, 0.5);
  }

  /// The largest part, unless the eyes are on a lesser one, as on a face within a mane.
  [[nodiscard]] std::size_t host() const {
    const auto size = [&](std::size_t i) {
      const Part& part = parts_[i];
      return part.clip == no_part && part.limb.empty() && part.face == Part::Face::none ? part.area : 0;
    };
    if (own_.empty()) return no_part;
    std::size_t best = std::ranges::max(own_, {}, size);
    const double largest = size(best);
    if (largest == 0) return no_part;
    for (const std::size_t index : own_) {
      if (has_face() && index < eyes_.front() && size(index) >= least_host_share * largest &&
          encloses(parts_[index].path, between_eyes()))
        best = index;
    }
    return best;
  }

  /// A belly, a buckle and a badge all lie on the midline.
  [[nodiscard]] double midline_of_marks(const Solid& solid) const {
    double sum = 0;
    int count = 0;
    for (const std::size_t index : own_) {
      const Rect& bounds = parts_[index].anchor;
      const double place = solid.across(centre_of(bounds).x);
      if (index <= solid.host || bounds.width > 1.6 * solid.radius || place < 0 || place > furthest_midline)
        continue;
      sum += place;
      ++count;
    }
    return count == 0 ? usual_midline : sum / count;
  }

  void fit_to_face(Solid& solid) const {
    solid.eyes = solid.mouth = between_eyes();
    if (mouth_ != no_part && parts_[mouth_].anchor.y > solid.eyes.y)
      solid.mouth = centre_of(parts_[mouth_].anchor);
    const Path& outline = parts_[solid.host].path;
    const double brow =
        std::max(solid.eyes.y - skull_height * solid.box.height, solid.box.y + 0.15 * solid.box.height);
    const std::optional<Span> skull = row_of(outline, brow);
    const std::optional<Span> level = row_of(outline, solid.eyes.y);
    if (!skull || !level || skull->middle() - level->from < solid.radius / 2) return;
    solid.axis = skull->middle();
    solid.radius = solid.axis - level->from;
  }

  const std::vector<Part>& parts_;
  std::vector<std::size_t> own_;  ///< The parts on its own joints.
  std::vector<std::size_t> eyes_;
  std::size_t mouth_ = no_part;
};

/// Whether there are more than two legs, with every near foot to the left of every far one.
bool legs_are_abreast(const Skeleton& skeleton) {
  const auto x = [&](const Chain& leg) { return skeleton.joints[leg.end].at.x; };
  for (const Chain& near : skeleton.legs) {
    for (const Chain& far : skeleton.legs) {
      if (near.near && !far.near && x(near) >= x(far)) return false;
    }
  }
  return skeleton.legs.size() > 2;
}

}  // namespace

double Solid::midline(double y) const {
  return mouth.y > eyes.y ? std::lerp(eyes.x, mouth.x, unit((y - eyes.y) / (snout_top * (mouth.y - eyes.y))))
                          : eyes.x;
}

Ancestry ancestry_of(const Skeleton& skeleton, JointIndex joint) {
  Ancestry ancestry{joint};
  while (ancestry.base >= skeleton.rig_joints)
    ancestry = {skeleton.joints[ancestry.base].parent, ancestry.base};
  return ancestry;
}

void find_solids(const Figure& side, const std::vector<PartDef>& defs, Forms& forms) {
  const Skeleton& skeleton = side.skeleton;
  const SolidFinder trunk_finder(side, false);
  Solid& trunk = forms.trunk = trunk_finder.find();
  if (skeleton.is_accessory()) {
    // It is worn about its socket.
    trunk.axis = 0;
    trunk.eyes.x = trunk.mouth.x = usual_midline * trunk.radius;
    return;
  }
  forms.head = skeleton.measures.has_head ? SolidFinder(side, true).find() : trunk;
  if (trunk.host == no_part) trunk.axis = trunk.eyes.x = trunk.mouth.x = skeleton.joints[body_joint].at.x;
  forms.legs_abreast = legs_are_abreast(skeleton);
  forms.head_ahead = skeleton.plan->long_body && skeleton.measures.has_head;
  if (trunk.host == no_part) return;

  const Part& host = side.parts[trunk.host];
  const double depth = column_of(host.path, trunk.axis).value_or(Span{0, trunk.box.height}).size();
  const bool headed = skeleton.measures.has_head
                          ? trunk.across(forms.head.axis) > barrel_head
                          : skeleton.plan->long_body && !forms.legs_abreast && !trunk_finder.has_face();
  const std::optional<Form> stated = defs[host.source].form;
  trunk.barrel = stated ? stated == Form::barrel : headed && trunk.box.width > barrel_ratio * depth;
  if (!trunk.barrel) return;
  trunk.girth = std::min(barrel_girth * depth / 2, widest_barrel * trunk.radius);
  forms.head_ahead = skeleton.measures.has_head;
}

}  // namespace sprite::detail
