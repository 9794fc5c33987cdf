#include "rig/views/forms.hpp"

#include <map>

#include "core/names.hpp"
#include "rig/views/solids.hpp"

namespace sprite::detail {
namespace {

// Places across a solid are in its radii, from its axis; so are widths.

/// What is centred within this sits on top of its solid or wraps round it. Further out, it sticks out.
constexpr double central = 0.45;
/// What is this wide wraps round its solid, as hair does. A mark that is this wide is a band.
constexpr double wrapping_width = 1.5;
constexpr double band_width = 1.7;
/// What wraps round a head is centred at most this far below the eyes. Lower, it is a muzzle or a beard.
constexpr double low_hair = 0.15;
/// What has this share of its bounds over its solid lies on it.
constexpr double lying_share = 0.5;
/// One of a pair that has this share over its solid, and is centred within the place after it, is a mark.
constexpr double paired_share = 0.85;
constexpr double paired_place = 0.75;
/// A detail has this share of its bounds over the part that it is on.
constexpr double detail_share = 0.8;
/// A mark is alone on the near side if it is centred beyond this, and a single eye is in profile beyond that.
constexpr double lone_place = -0.25;
constexpr double profile_place = 0.38;
/// A part that sits on a shoulder is at most this wide.
constexpr double plate_width = 1.4;
/// A mark of its host's colour that is this much lighter is a highlight.
constexpr double highlight_tone = 0.3;

double share_over(const Rect& rect, const Rect& under) {
  const Rect both = rect.intersected(under);
  return both.empty() ? 0 : both.width * both.height / (rect.width * rect.height);
}

/// "ear_far" and "ear_near" both give "ear", as "ear" does.
std::string sideless(std::string id) {
  for (const std::string_view word : {"_near", "_far"}) {
    if (const std::size_t at = id.find(word); at != std::string::npos) id.erase(at, word.size());
  }
  return id;
}

class FormFinder {
 public:
  FormFinder(const Figure& figure, const std::vector<PartDef>& defs)
      : figure_(figure), skeleton_(figure.skeleton), parts_(figure.parts), defs_(defs) {}

  Forms find() {
    find_solids(figure_, defs_, forms_);
    forms_.roles.resize(parts_.size());
    gather_branches();
    for (std::size_t i = 0; i < parts_.size(); ++i)
      leads(parts_, i) ? gather(i) : void(forms_.roles[i] = forms_.roles[i - 1]);
    pair_clusters();
    for (Cluster& cluster : forms_.clusters) judge(cluster);
    for (Cluster& cluster : forms_.clusters) {
      cluster.lone = is_lone(cluster);
      cluster.partial = is_partial(cluster);
    }
    pair_parts();
    return std::move(forms_);
  }

 private:
  /// A part that changes with the face is of it, unless it stands clear of the head, as a flame does.
  [[nodiscard]] bool is_face(const Part& part) const {
    const bool changes = part.eyes != ~0U || part.mouths != ~0U;
    return part.face != Part::Face::none || (changes && share_over(part.bounds, forms_.head.box) > 0);
  }

  void gather_branches() {
    forms_.cluster_of.assign(skeleton_.joints.size(), no_cluster);
    for (JointIndex i = skeleton_.rig_joints; i < skeleton_.joints.size(); ++i) {
      const auto [base, branch] = ancestry_of(skeleton_, i);
      if (is_limb(base)) continue;
      if (branch == i)
        forms_.clusters.push_back(
            {.on_head = is_head(skeleton_, base), .branch = i, .pivot = skeleton_.joints[i].at});
      forms_.cluster_of[i] = branch == i ? forms_.clusters.size() - 1 : forms_.cluster_of[branch];
    }
  }

  /// The earlier part of the same joint that this one is a detail of, or `no_part`.
  [[nodiscard]] std::size_t bearer_of(std::size_t index) const {
    constexpr std::size_t furthest_back = 64;
    const Part& part = parts_[index];
    if (part.clip != no_part) return part.clip;
    for (std::size_t i = index; i-- > index - std::min(index, furthest_back);) {
      const Part& other = parts_[i];
      if (other.joint == part.joint && other.clip == no_part && other.face == Part::Face::none &&
          other.limb.empty() && other.area > part.area &&
          share_over(part.anchor, other.bounds) >= detail_share)
        return i;
    }
    return no_part;
  }

  /// Puts a part in the cluster of its joint or of its bearer, or else in a new one.
  void gather(std::size_t index) {
    const Part& part = parts_[index];
    PartRole& role = forms_.roles[index];
    const JointIndex base = ancestry_of(skeleton_, part.joint).base;
    const std::size_t bearer = bearer_of(index);
    if (is_limb(base)) {
      role.far = !skeleton_.chain_under(base)->near;
      const bool toes = is_foot(part.joint) && part.clip != no_part && parts_[part.clip].limb.empty() &&
                        part.stroke.widest() > 0;
      role.front_only = is_face(part) || toes;
      return;
    }
    const bool on_head = is_head(skeleton_, base);
    const Solid& solid = forms_.solid(on_head);
    role.cluster = forms_.cluster_of[part.joint];
    if (role.cluster == no_cluster && bearer != no_part && bearer != solid.host && !defs_[part.source].form &&
        part.face != Part::Face::near_eye && part.face != Part::Face::far_eye &&
        forms_.roles[bearer].cluster != no_cluster &&
        (solid.barrel || parts_[bearer].bounds.width < wrapping_width * solid.radius) &&
        (parts_[bearer].clip == no_part || parts_[bearer].bounds.width < solid.radius))
      role.cluster = forms_.roles[bearer].cluster;
    if (role.cluster == no_cluster) {
      role.cluster = forms_.clusters.size();
      forms_.clusters.push_back({.on_head = on_head, .pivot = centre_of(part.anchor), .face = is_face(part)});
    }
    Cluster& cluster = forms_.clusters[role.cluster];
    if (cluster.part == no_part) cluster.part = index;
    const bool detail = cluster.part != index && bearer != no_part;
    if (!detail) {
      cluster.bounds = cluster.bounds.united(part.anchor);
      cluster.area += part.area;
    }
    role.front_only =
        is_face(part) || (detail && on_head && share_over(part.bounds, parts_[bearer].bounds) > 0.98);
  }

  [[nodiscard]] bool is_foot(JointIndex joint) const {
    return std::ranges::count(skeleton_.legs, joint, &Chain::end) > 0;
  }

  void pair(std::size_t near, std::size_t far) {
    Cluster& a = forms_.clusters[near];
    Cluster& b = forms_.clusters[far];
    if (near == far || a.twin != no_cluster || b.twin != no_cluster || a.on_head != b.on_head) return;
    a.twin = far;
    b.twin = near;
    b.near = false;
  }

  /// Pairs are joints or ids that differ by "near" and "far", mirror images, and a near and a far eye.
  void pair_clusters() {
    std::map<std::string, std::size_t> first_with;
    for (std::size_t i = 0; i < forms_.clusters.size(); ++i) {
      const Cluster& cluster = forms_.clusters[i];
      if (cluster.branch != no_joint) {
        const std::size_t other = forms_.cluster_of[skeleton_.other_side(cluster.branch)];
        if (other != no_cluster && skeleton_.joints[cluster.branch].name.ends_with("near")) pair(i, other);
        continue;
      }
      const Part& part = parts_[cluster.part];
      const PartDef& def = defs_[part.source];
      const bool eye = part.face == Part::Face::near_eye || part.face == Part::Face::far_eye;
      const std::string key = def.mirror              ? "#" + std::to_string(part.source)
                              : def.id.empty() && eye ? "#eye"
                                                      : sideless(folded(def.id));
      if (key.empty()) continue;
      const auto [first, is_new] = first_with.try_emplace(key, i);
      if (is_new) continue;
      forms_.clusters[first->second].pivot.x < cluster.pivot.x ? pair(first->second, i)
                                                               : pair(i, first->second);
    }
  }

  [[nodiscard]] bool is_on_a_shoulder(const Cluster& cluster) const {
    return cluster.branch == no_joint && !cluster.on_head && parts_[cluster.part].joint == body_joint &&
           cluster.bounds.width < plate_width * forms_.trunk.radius &&
           std::ranges::any_of(
               skeleton_.arms,
               [&](const Chain& arm) { return cluster.bounds.contains(skeleton_.joints[arm.top].at); });
  }

  /// The form that a part of the cluster states, if any does.
  [[nodiscard]] std::optional<Form> stated_form(const Cluster& cluster) const {
    if (cluster.part == no_part) return std::nullopt;
    const std::optional<Form> form = defs_[parts_[cluster.part].source].form;
    if (form == Form::barrel ||
        (form == Form::shoulder && (skeleton_.arms.empty() || cluster.branch != no_joint)))
      return std::nullopt;
    return form;
  }

  [[nodiscard]] Form guessed_form(const Cluster& cluster) const {
    const Solid& solid = forms_.solid(cluster.on_head);
    const double place = solid.across(cluster.bounds.empty() ? cluster.pivot.x : centre_of(cluster.bounds).x);
    const double covered = cluster.bounds.empty() ? 0 : share_over(cluster.bounds, solid.box);
    const bool single_part = cluster.branch == no_joint;
    if (single_part &&
        (parts_[cluster.part].clip != no_part || (cluster.face && (cluster.over || covered >= lying_share))))
      return Form::mark;
    if (!skeleton_.is_accessory() && is_on_a_shoulder(cluster)) return Form::shoulder;
    if (cluster.twin != no_cluster) {
      const auto lies_on = [&](const Cluster& one) {
        return one.branch == no_joint &&
               parts_[one.part].source >= (solid.host == no_part ? 0 : parts_[solid.host].source) &&
               share_over(one.bounds, solid.box) >= paired_share &&
               std::abs(solid.across(one.pivot.x)) < paired_place + (one.near ? 0 : 0.25);
      };
      return lies_on(cluster) && lies_on(forms_.clusters[cluster.twin]) ? Form::mark : Form::side;
    }
    if (solid.barrel) return Form::fin;
    if (std::abs(place) < central && cluster.bounds.width >= wrapping_width * solid.radius &&
        (!cluster.on_head || !cluster.over ||
         centre_of(cluster.bounds).y < solid.eyes.y + low_hair * solid.radius))
      return Form::round;
    const bool low = cluster.bounds.y > solid.box.y;
    if (cluster.over && low && (covered >= lying_share || (place > -central && place < 1))) return Form::mark;
    if (!cluster.on_head && !single_part && !cluster.over && place > -central && place < central && low)
      return Form::mark;
    return std::abs(place) < central ? Form::round : Form::fin;
  }

  void judge(Cluster& cluster) const {
    const Solid& solid = forms_.solid(cluster.on_head);
    if (cluster.part != no_part && cluster.part == solid.host) {
      cluster.form = solid.barrel ? Form::barrel : Form::round;
      return;
    }
    cluster.over = cluster.part == no_part || solid.host == no_part ||
                   (cluster.part > solid.host && !parts_[cluster.part].behind);
    const std::optional<Form> stated = stated_form(cluster);
    cluster.form = stated.value_or(guessed_form(cluster));
    if (cluster.form != Form::mark || cluster.branch != no_joint || cluster.face || stated) return;

    const Part& part = parts_[cluster.part];
    const std::size_t bearer = bearer_of(cluster.part);
    if (bearer == no_part && solid.host == no_part) return;
    const Part& under = parts_[bearer == no_part ? solid.host : bearer];
    cluster.highlight =
        part.clip != no_part && solid.across(cluster.pivot.x) < 0 &&
        cluster.pivot.y < centre_of(under.bounds).y &&
        ((part.fill == under.fill && part.tone >= under.tone + highlight_tone) || part.fill == "#ffffff");
    const bool under_the_face = (cluster.on_head || !skeleton_.measures.has_head) &&
                                !skeleton_.is_accessory() &&
                                (cluster.bounds.contains(solid.eyes) || cluster.bounds.contains(solid.mouth));
    const bool trim = bearer != solid.host && under.clip == no_part && part.stroke.widest() > 0 &&
                      cluster.bounds.x <= under.bounds.x;
    const bool could_go_round =
        !under_the_face && (part.clip != no_part || (!cluster.on_head && part.stroke.widest() > 0));
    cluster.band = could_go_round && (cluster.bounds.width >= band_width * solid.radius || trim);
  }

  [[nodiscard]] bool is_lone(const Cluster& cluster) const {
    if (cluster.form != Form::mark || cluster.branch != no_joint || cluster.twin != no_cluster ||
        cluster.highlight || cluster.band)
      return false;
    const Solid& solid = forms_.solid(cluster.on_head);
    const Part& part = parts_[cluster.part];
    if (part.face == Part::Face::near_eye) {
      const auto is_eye = [](const Part& other) {
        return other.face == Part::Face::near_eye || other.face == Part::Face::far_eye;
      };
      return solid.across(cluster.pivot.x) > profile_place &&
             std::ranges::none_of(parts_, [&](const Part& other) {
               return is_eye(other) && (other.source != part.source || other.twin);
             });
    }
    // A scar or a patch over one eye is alone on purpose.
    return !solid.barrel && !cluster.face && part.stroke.widest() == 0 &&
           solid.across(cluster.pivot.x) < lone_place && cluster.bounds.width < solid.radius / 2;
  }

  [[nodiscard]] bool is_partial(const Cluster& far) const {
    if (far.near || far.over || far.form == Form::mark || far.part == no_part) return false;
    const Cluster& near = forms_.clusters[far.twin];
    const auto has_children = [&](const Cluster& one) {
      return one.branch != no_joint && std::ranges::count(skeleton_.joints, one.branch, &Joint::parent) > 0;
    };
    return near.over && near.part != no_part && !parts_[near.part].picture &&
           parts_[near.part].fill == parts_[far.part].fill && !has_children(near) && !has_children(far);
  }

  /// Matches each part of a far limb or cluster with one of the near: by id, or else by its place in the
  /// list.
  void pair_parts() {
    std::map<std::pair<std::size_t, bool>, std::vector<std::size_t>> lists;
    const auto owner = [&](std::size_t index, bool other) {
      const std::size_t cluster = forms_.roles[index].cluster;
      if (cluster == no_cluster || forms_.clusters[cluster].branch != no_joint)
        return other ? skeleton_.other_side(parts_[index].joint) : parts_[index].joint;
      return skeleton_.joints.size() + (other ? forms_.clusters[cluster].twin : cluster);
    };
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      PartRole& role = forms_.roles[i];
      if (role.cluster != no_cluster) role.far = !forms_.clusters[role.cluster].near;
      if (role.cluster != no_cluster && forms_.clusters[role.cluster].form != Form::side)
        role.front_only = is_face(parts_[i]);
      if (leads(parts_, i) && !role.far) lists[{owner(i, false), parts_[i].clip != no_part}].push_back(i);
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (!leads(parts_, i) || !forms_.roles[i].far) continue;
      std::vector<std::size_t>& choices = lists[{owner(i, true), parts_[i].clip != no_part}];
      const std::string id = sideless(folded(defs_[parts_[i].source].id));
      auto match = std::ranges::find_if(
          choices, [&](std::size_t near) { return sideless(folded(defs_[parts_[near].source].id)) == id; });
      if (match == choices.end())
        match = std::ranges::find_if(choices,
                                     [&](std::size_t near) { return parts_[near].fill == parts_[i].fill; });
      if (match == choices.end()) continue;
      forms_.roles[i].twin = *match;
      forms_.roles[*match].twin = i;
      choices.erase(match);
    }
  }

  const Figure& figure_;
  const Skeleton& skeleton_;
  const std::vector<Part>& parts_;
  const std::vector<PartDef>& defs_;
  Forms forms_;
};

}  // namespace

Forms find_forms(const Figure& side, const std::vector<PartDef>& defs) {
  return FormFinder(side, defs).find();
}

}  // namespace sprite::detail
