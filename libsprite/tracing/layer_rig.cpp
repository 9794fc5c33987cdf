#include "tracing/layer_rig.hpp"

#include <utility>

#include "tracing/drawn_joints.hpp"

namespace sprite::detail {
namespace {

/// The middle of the eighth of `ink` that scores lowest: a point just inside one end of it.
template <class Score>
Point end_of(std::vector<Point> ink, Score score) {
  const std::size_t count = ink.size() / 8 + 1;
  std::ranges::stable_sort(ink, {}, score);
  return mean_of(std::span(ink).first(count));
}

Point end_nearest(const std::vector<Point>& ink, Point to) {
  return end_of(ink, [&](Point p) { return length(p - to); });
}

class LayerRigger {
 public:
  LayerRigger(LayerStack& stack, DrawnSkeleton& skeleton)
      : stack_(stack), skeleton_(skeleton), outline_(skeleton), size_(stack.size()) {}

  std::vector<std::string> run(bool facing_given) && {
    forget_misnamed();
    forget_bare_face();
    const std::vector<Point> torso = ink_in(with({Role::torso}));
    const std::vector<Point> head = ink_in(with({Role::head}));
    centre_ =
        torso.empty() ? mix(skeleton_.trunk, skeleton_.neck.value_or(skeleton_.trunk), 0.5) : mean_of(torso);
    if (on_all_fours() && !facing_given && !head.empty()) skeleton_.faces_left = mean_of(head).x < centre_.x;
    for (const Role role : {Role::arm, Role::hand, Role::leg, Role::foot, Role::ear, Role::wing}) {
      const LimbPair& found = role == Role::arm ? outline_.arms : outline_.legs;
      split_pair(stack_, role, centre_.x, (role == Role::arm || role == Role::leg) && found[0] && found[1]);
    }
    name_layers();
    attach_nameless(stack_, outline_);
    for (const bool arm : {false, true}) place_limbs(arm);
    place_trunk_and_head(torso);
    place_loose_parts();
    return std::move(pivoted_);
  }

 private:
  [[nodiscard]] bool on_all_fours() const { return skeleton_.body == Body::quadruped; }

  [[nodiscard]] LayerList with(std::initializer_list<Role> roles) const { return stack_.with(roles); }

  [[nodiscard]] LayerList on(std::initializer_list<std::string_view> joints) const {
    LayerList found;
    for (StackLayer& layer : stack_.layers) {
      if (std::ranges::count(joints, layer.joint) > 0) found.push_back(&layer);
    }
    return found;
  }

  /// A "body" may be all the skin, and "shoes" with no legs are part of a flat picture.
  void forget_misnamed() {
    for (StackLayer& layer : stack_.layers) {
      const bool whole = layer.role == Role::torso && !stack_.names_limbs();
      const bool stump =
          (layer.role == Role::hand && !stack_.has(Role::arm) && outline_.arms[0] && outline_.arms[1]) ||
          (layer.role == Role::foot && !stack_.has(Role::leg) && outline_.legs[0]);
      if (whole || stump) layer.role = Role::none;
    }
  }

  /// Eyes or hair that are drawn on a nameless head are not that head.
  void forget_bare_face() {
    const Point neck = outline_.neck.value_or(outline_.trunk);
    const std::vector<Point> face = ink_in(with({Role::head}));
    std::size_t nameless = 0;
    std::size_t all = 0;
    for (const StackLayer& layer : stack_.layers) {
      const auto past_neck =
          std::ranges::count_if(layer.ink, [&](Point p) { return dot(p - neck, neck - outline_.trunk) > 0; });
      if (layer.role == Role::none) nameless = std::max(nameless, static_cast<std::size_t>(past_neck));
      all = std::max(all, layer.ink.size());
    }
    const auto is_head = [](const StackLayer* layer) { return names_whole_head(*layer->elements.front()); };
    if (std::ranges::any_of(with({Role::head}), is_head) && face.size() * 20 > all) return;
    if (face.size() > 2 * nameless && face.size() * 5 > all) return;
    for (StackLayer* layer : with({Role::head, Role::ear})) layer->role = Role::none;
  }

  /// 0 for the near side. A name decides, or else the limb of the silhouette that a piece lies on, or else
  /// its place: a figure has its near side behind it.
  [[nodiscard]] std::size_t side_for(const StackLayer& layer, const LayerList& kin,
                                     const LimbPair& found) const {
    const Side named = on_all_fours() ? strict_side_of(*layer.elements.front()) : layer.side;
    if (named != Side::unknown) return named == Side::near ? 0 : 1;
    const Point centre = mean_of(layer.ink);
    const auto& near_limb = found[0];
    const auto& far_limb = found[1];
    if (kin.size() > 2 && near_limb && far_limb)
      return near_limb->distance_to(centre) <= far_limb->distance_to(centre) ? 0 : 1;
    // An animal's far leg is painted first.
    if (on_all_fours() && kin.size() <= 2) return kin.size() == 2 && kin[0] == &layer ? 1 : 0;
    std::vector<double> places;
    for (const StackLayer* other : kin) {
      if (other->role == layer.role) places.push_back(mean_of(other->ink).x);
    }
    const double middle =
        places.size() > 1 ? (std::ranges::min(places) + std::ranges::max(places)) / 2 : centre_.x;
    return (centre.x <= middle) != (skeleton_.faces_left && !on_all_fours()) ? 0 : 1;
  }

  void name_layers() {
    for (const bool arm : {true, false}) {
      LayerList kin = arm ? with({Role::arm, Role::hand}) : with({Role::leg, Role::foot});
      if (on_all_fours()) {
        kin = with({Role::arm, Role::hand, Role::leg, Role::foot});
        std::erase_if(kin, [&](auto* layer) {
          return ((mean_of(layer->ink).x < centre_.x) == skeleton_.faces_left) != arm;
        });
      }
      for (StackLayer* layer : kin) {
        const std::size_t side = side_for(*layer, kin, arm ? outline_.arms : outline_.legs);
        layer->joint = chain_names(skeleton_.body, arm,
                                   side)[layer->role == Role::hand || layer->role == Role::foot ? 2 : 0];
      }
    }
    for (const Role role : {Role::ear, Role::wing}) {
      for (StackLayer* layer : with({role}))
        layer->joint = std::string(role == Role::ear ? "ear" : "wing") +
                       (side_for(*layer, with({role}), {}) == 0 ? "_near" : "_far");
    }
    for (StackLayer* layer : with({Role::head})) layer->joint = "head";
    for (StackLayer* layer : with({Role::tail})) layer->joint = "tail";
  }

  /// Whether a layer that stays with the body, such as trousers over both legs, hides a limb's middle.
  [[nodiscard]] bool is_covered(const LayerList& limb, const DrawnLimb& chain) const {
    return std::ranges::any_of(on({""}), [&](const StackLayer* layer) {
      return layer > limb.back() &&
             distance_to_ink(layer->ink, mix(chain.middle, chain.end, 0.2)) < stack_.spacing &&
             layer->role == Role::none;
    });
  }

  /// The place that an editor was told to turn the largest of these layers about.
  [[nodiscard]] std::optional<Point> pivot_of(const LayerList& layers) const {
    if (layers.empty()) return {};
    const StackLayer& layer =
        **std::ranges::max_element(layers, {}, [](auto* each) { return each->ink.size(); });
    const Point offset = layer.elements.front()->pivot_offset;
    const Rect box = layer.art->solid_bounds();
    const Point at = Point{box.x + box.width / 2, box.y + box.height / 2} + offset;
    return offset != Point{} && stack_.bounds.contains(at) ? std::optional(at) : std::nullopt;
  }

  /// The same, which is then said to place `joint`.
  std::optional<Point> pivot_in(const LayerList& layers, const std::string& joint) {
    const std::optional<Point> pivot = pivot_of(layers);
    if (pivot) pivoted_.push_back(joint);
    return pivot;
  }

  /// Along the middle of some layers, from `top` to their far end.
  [[nodiscard]] DrawnLimb chain_along(const LayerList& layers, Point top, bool hand) const {
    Rect box;
    for (const StackLayer* layer : layers) box = box.united(layer->art->bounds());
    const Silhouette shape(Bitmap(box, Silhouette::size / std::max(box.width, box.height), [&](cairo_t* cr) {
      for (const StackLayer* layer : layers) layer->art->paint(cr);
    }));
    const MidlineTree tree(shape.depth, shape.to_picture.inverse()(top));
    const std::vector<Midline> branches = tree.branches(1);
    if (branches.empty()) return {top, top + Point{0, 0.02 * size_}, top + Point{0, 0.04 * size_}};
    const Point far_end = end_of(ink_in(layers), [&](Point p) { return -length(p - top); });
    // A square end has two corners, and neither is its middle.
    const Midline& longest = branches.front();
    const Midline straight = tree.to(shape.to_picture.inverse()(far_end));
    const bool square = length(longest.points.back() - straight.points.back()) < 2.2 * straight.radii.back();
    Protrusion limb(square ? straight : longest, 0);
    limb.base = 0;
    const DrawnLimb chain = hand ? limb.as_arm() : limb.as_leg();
    if (square) return {top, shape.to_picture(chain.middle), far_end};
    return {top, shape.to_picture(chain.middle), shape.to_picture(chain.end)};
  }

  [[nodiscard]] Point shoulder_toward(Point limb) const {
    const std::vector<Point> torso = ink_in(with({Role::torso}));
    const double top = torso.empty() ? outline_.neck.value_or(centre_).y : end_of(torso, &Point::y).y;
    return {centre_.x + std::clamp(limb.x - centre_.x, -0.1 * size_, 0.1 * size_), top + 0.02 * size_};
  }

  /// Empty if the names do not make a whole limb; its layers are then bent as a flat picture is.
  std::optional<DrawnLimb> named_limb(bool arm, std::size_t side) {
    const std::array names = chain_names(skeleton_.body, arm, side);
    const LayerList all = on({names[0], names[2]});
    LayerList own = all;
    std::erase_if(own, [](auto* layer) { return layer->role == Role::none; });
    if (own.empty()) return {};
    LayerList upper = own;
    std::erase_if(upper, [&](auto* layer) { return layer->joint != names[0]; });
    const std::vector<Point> ink = ink_in(all);
    const bool hand = arm && !on_all_fours();
    const Point centre = mean_of(ink_in(own));
    for (const std::optional<DrawnLimb>& found : arm ? outline_.arms : outline_.legs) {
      const bool same = found && found->distance_to(centre) < 0.05 * size_;
      if (!same ||
          std::max(distance_to_ink(ink, found->middle), distance_to_ink(ink, found->end)) < 0.04 * size_)
        continue;
      for (StackLayer* layer : all) layer->joint.clear();
      return {};
    }
    if (upper.empty()) {
      const Point top = hand ? shoulder_toward(centre)
                             : Point{centre.x, std::min(skeleton_.trunk.y, centre.y - 0.1 * size_)};
      return DrawnLimb{top, mix(top, centre, 0.5), centre};
    }
    const Point guess =
        hand ? end_nearest(ink_in(upper), shoulder_toward(centre)) : end_of(ink_in(upper), &Point::y);
    DrawnLimb chain = chain_along(own, guess, hand);
    // A limb never hangs from its free end, so a pivot there is its wrist or its ankle.
    if (const std::optional<Point> pivot = pivot_of(upper)) {
      const bool at_end = length(*pivot - chain.end) < 0.5 * length(*pivot - chain.top);
      pivoted_.push_back(names[at_end ? 2 : 0]);
      chain =
          at_end ? DrawnLimb{chain.top, mix(chain.top, *pivot, 0.5), *pivot} : chain_along(own, *pivot, hand);
    }
    std::erase_if(own, [&](auto* layer) { return layer->joint != names[2]; });
    chain.end = pivot_in(own, names[2]).value_or(chain.end);
    if (hand || !is_covered(upper, chain)) return chain;
    for (StackLayer* layer : all) layer->joint.clear();
    return chain;
  }

  void place_limbs(bool arm) {
    LimbPair& pair = arm ? skeleton_.arms : skeleton_.legs;
    const LimbPair named{named_limb(arm, 0), named_limb(arm, 1)};
    if (!named[0] && !named[1]) return;
    const LimbPair found = std::exchange(pair, named);
    const std::size_t missing = named[0] ? 1 : 0;
    const std::vector<Point> ink = ink_in(on({chain_names(skeleton_.body, arm, 1 - missing)[0],
                                              chain_names(skeleton_.body, arm, 1 - missing)[2]}));
    for (const std::optional<DrawnLimb>& chain : found) {
      if (chain && !pair[missing] && distance_to_ink(ink, chain->end) > 0.04 * size_) pair[missing] = chain;
    }
  }

  void place_trunk_and_head(const std::vector<Point>& torso) {
    const LimbPair& legs = skeleton_.legs;
    if (!torso.empty())
      skeleton_.trunk = on_all_fours() ? centre_ : end_of(torso, [](Point p) { return -p.y; });
    const auto& near_leg = legs[0];
    const auto& far_leg = legs[1];
    if (!on_all_fours() && near_leg && far_leg) skeleton_.trunk = mix(near_leg->top, far_leg->top, 0.5);
    skeleton_.trunk = pivot_in(with({Role::torso}), "body").value_or(skeleton_.trunk);
    const std::vector<Point> head = ink_in(on({"head"}));
    if (head.empty()) return;
    const Point ground{mean_of(head).x, stack_.bounds.bottom()};
    skeleton_.neck = pivot_in(with({Role::head}), "head")
                         .value_or(end_nearest(head, torso.empty() && !on_all_fours() ? ground : centre_));
  }

  void place_loose_parts() {
    // With named limbs, a tail of the silhouette is more likely a cape or a sword.
    if (stack_.names_limbs()) skeleton_.others.clear();
    const std::vector<Point> head = ink_in(on({"head"}));
    for (const std::string joint : {"tail", "wing_near", "wing_far", "ear_near", "ear_far"}) {
      const LayerList layers = on({joint});
      if (layers.empty()) continue;
      const Point host = joint.starts_with("ear") && !head.empty() ? mean_of(head) : centre_;
      skeleton_.others[joint] = pivot_in(layers, joint).value_or(end_nearest(ink_in(layers), host));
    }
  }

  LayerStack& stack_;
  DrawnSkeleton& skeleton_;
  DrawnSkeleton outline_;  ///< As the silhouette gave it.
  double size_;
  Point centre_;  ///< Of the trunk.
  std::vector<std::string> pivoted_;
};

}  // namespace

std::optional<Body> body_by_names(const LayerStack& stack) {
  if (stack.has(Role::arm)) return Body::biped;
  const auto on_all_fours = [](const StackLayer& layer) {
    return layer.role == Role::leg && names_animal_leg(*layer.elements.front());
  };
  if (std::ranges::any_of(stack.layers, on_all_fours)) return Body::quadruped;
  return {};
}

std::vector<std::string> rig_layers(LayerStack& stack, DrawnSkeleton& skeleton, bool facing_given) {
  if (skeleton.body == Body::blob) return {};
  return LayerRigger(stack, skeleton).run(facing_given);
}

}  // namespace sprite::detail
