#include <map>
#include <set>

#include "tracing/layer_rig.hpp"

namespace sprite::detail {
namespace {

std::vector<Point> some_of(const std::vector<Point>& ink) {
  std::vector<Point> some;
  for (std::size_t i = 0; i < ink.size(); i += ink.size() / 31 + 1) some.push_back(ink[i]);
  return some;
}

class NamelessLayers {
 public:
  NamelessLayers(LayerStack& stack, const DrawnSkeleton& outline)
      : stack_(stack), outline_(outline), size_(stack.size()) {}

  void run() {
    LayerList named = stack_.with({Role::torso, Role::head, Role::tail, Role::arm, Role::hand, Role::leg,
                                   Role::foot, Role::ear, Role::wing});
    // On a tie, the trunk comes before the limbs that it overlaps.
    std::ranges::stable_sort(named, {}, &StackLayer::role);
    const std::vector<DrawnLimb> bones = nameless_bones(named);
    for (StackLayer* layer : stack_.with({Role::none})) {
      LayerList owners = named;
      const bool choosy = std::erase_if(owners, [&](auto* other) {
                            return !may_go_with(*layer->elements.front(), other->role);
                          }) > 0;
      const std::vector<Point> points = some_of(layer->ink);
      if (!choosy)
        std::erase_if(owners,
                      [&](auto* other) { return other->role >= Role::arm && !touches(points, *other); });
      std::map<std::string, std::size_t> votes;
      for (const Point p : points) {
        for (const std::string& joint : nearest_joints(p, owners, bones)) ++votes[joint];
      }
      std::size_t most = choosy ? 0 : points.size() * 6 / 10;
      for (const StackLayer* owner : owners) {
        if (votes[owner->joint] <= most) continue;
        most = votes[owner->joint];
        layer->joint = owner->joint;
      }
    }
  }

 private:
  /// The bones of the silhouette that no named layer covers.
  [[nodiscard]] std::vector<DrawnLimb> nameless_bones(const LayerList& named) const {
    const std::vector<Point> ink = ink_in(named);
    const Point neck = outline_.neck.value_or(outline_.trunk);
    std::vector<DrawnLimb> bones{
        {outline_.trunk, mix(outline_.trunk, neck, 0.4), mix(outline_.trunk, neck, 0.8)}};
    if (!stack_.has(Role::head))
      bones.push_back({neck, mix(outline_.trunk, neck, 1.4), mix(outline_.trunk, neck, 1.4)});
    for (const LimbPair* pair : {&outline_.arms, &outline_.legs}) {
      for (const std::optional<DrawnLimb>& chain : *pair) {
        if (chain) bones.push_back(*chain);
      }
    }
    std::erase_if(bones,
                  [&](const DrawnLimb& bone) { return distance_to_ink(ink, bone.middle) < 0.02 * size_; });
    return bones;
  }

  [[nodiscard]] bool touches(const std::vector<Point>& points, const StackLayer& layer) const {
    return std::ranges::any_of(points, [&](Point p) { return distance_to_ink(layer.ink, p) < 0.03 * size_; });
  }

  /// The joints of the layers that are nearest to a point; none if a bone is nearer.
  [[nodiscard]] std::set<std::string> nearest_joints(Point p, const LayerList& owners,
                                                     const std::vector<DrawnLimb>& bones) const {
    double least = HUGE_VAL;
    for (const DrawnLimb& bone : bones)
      least = std::min(least, std::max(bone.distance_to(p) - 0.06 * size_, 0.025 * size_));
    std::set<std::string> joints;
    for (const StackLayer* owner : owners) {
      const double distance = std::max(distance_to_ink(owner->ink, p), stack_.spacing);
      if (distance < least) joints.clear();
      if (distance <= least) joints.insert(owner->joint);
      least = std::min(least, distance);
    }
    return joints;
  }

  LayerStack& stack_;
  const DrawnSkeleton& outline_;
  double size_;
};

}  // namespace

void attach_nameless(LayerStack& stack, const DrawnSkeleton& outline) {
  NamelessLayers(stack, outline).run();
}

}  // namespace sprite::detail
