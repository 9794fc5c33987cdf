#include <functional>

#include "tracing/bodies.hpp"
#include "tracing/facing.hpp"
#include "tracing/seams.hpp"

namespace sprite::detail {
namespace {

/// The middle of the thickest part that is near the figure's centre.
Point trunk_centre(const Silhouette& shape) {
  const auto score = [&](int i) {
    return shape.inside[i] == 0 ? -HUGE_VAL
                                : shape.depth[i] - 0.5 * length(shape.depth.centre_of(i) - shape.centre);
  };
  int best = 0;
  for (int i = 0; i < shape.depth.size(); ++i) best = score(i) > score(best) ? i : best;
  return shape.depth.centre_of(best);
}

/// A silhouette read as an animal seen from the side.
class QuadrupedReading {
 public:
  explicit QuadrupedReading(const Silhouette& shape)
      : shape_(shape),
        centre_(trunk_centre(shape)),
        girth_(shape.depth.at(centre_)),
        tree_(shape.depth, centre_),
        branches_(tree_.branches(3)) {
    choose_legs();
  }

  [[nodiscard]] std::size_t leg_count() const { return legs_.size(); }

  [[nodiscard]] QuadrupedGuess guess(std::optional<bool> faces_left) const {
    DrawnSkeleton found{.body = Body::quadruped, .faces_left = faces_left.value_or(false), .trunk = centre_};
    if (legs_.size() < 2) return {found};
    const std::size_t split = widest_gap();
    const std::span<const Protrusion> left = std::span(legs_).first(split);
    const std::span<const Protrusion> right = std::span(legs_).subspan(split);
    const double middle = (left.front().start().x + right.back().start().x) / 2;
    if (const Point between{middle, centre_.y}; shape_.depth.at(between) > girth_ / 2) found.trunk = between;
    const std::pair on_left = head_toward(-1, middle);
    const std::pair on_right = head_toward(1, middle);
    found.faces_left =
        faces_left.value_or(on_left.first > on_right.first + 18 * facing_by_paws(shape_, legs_));
    found.arms = pair_of(found.faces_left ? left : right);
    found.legs = pair_of(found.faces_left ? right : left);
    const Point head = (found.faces_left ? on_left : on_right).second;
    found.neck = neck_toward(head, (found.faces_left ? left.front() : right.back()).start().x);
    if (const auto tail = find_tail(found.faces_left ? 1 : -1)) found.others.emplace("tail", tail->pivot());
    return {found, animal_evidence(split, std::abs(head.x - middle))};
  }

 private:
  /// A branch from where it leaves the trunk.
  [[nodiscard]] Protrusion off_trunk(const Midline& branch) const {
    int fork = 0;
    for (int i = 0; i <= branch.last(); ++i) fork = branch.radius(i) > 0.72 * girth_ ? i : fork;
    return {branch, fork};
  }

  /// A leg goes down from the underside to the ground.
  [[nodiscard]] double leg_score(const Protrusion& leg) const {
    const double height = shape_.bounds.height;
    const double lifted = 1 - shape_.level(leg.tip());
    if (leg.tip().y - leg.start().y < 0.4 * leg.reach()) return -1;
    if (leg.shaft < 2.5 || lifted > 0.33 || leg.tip().y < centre_.y + 0.9 * girth_) return -1;
    const double high = std::max(0.0, centre_.y + 0.1 * girth_ - leg.start().y) / girth_;
    return 0.6 + 1.5 * std::min(leg.shaft / height, 0.25) - 2.5 * lifted - 1.5 * high;
  }

  /// A tail may reach the ground too, but on a slant, and it is longer than any leg that stands.
  [[nodiscard]] bool trails(const Protrusion& limb, std::span<const Protrusion> all) const {
    const auto slants = [](const Protrusion& each) {
      return std::abs(each.tip().x - each.start().x) > 1.1 * (each.tip().y - each.start().y);
    };
    double longest = 0;
    for (const Protrusion& leg : all) {
      if (!slants(leg) && leg_score(leg) > 0.1) longest = std::max(longest, leg.reach());
    }
    return slants(limb) && longest > 0 && limb.reach() > 1.35 * longest;
  }

  /// A tail that hangs clear of the ground is thinner than the best leg, and much thinner unless it is plumb
  /// and beyond them all.
  [[nodiscard]] bool dangles(const Protrusion& limb, std::span<const Protrusion> all) const {
    if (legs_.empty() || shape_.level(limb.tip()) >= 0.85) return false;
    const Point way = limb.tip() - limb.start();
    const double outward = limb.tip().x - centre_.x;
    bool beside_leg = false;
    bool outermost = true;
    for (const Protrusion& leg : all) {
      if (leg_score(leg) <= 0.1 || leg.shares_limb(limb)) continue;
      beside_leg = beside_leg || (leg.tip().x - centre_.x) * outward > 0;
      outermost = outermost && (leg.tip().x - limb.tip().x) * outward <= 0;
    }
    const bool hangs =
        beside_leg && outermost && std::abs(way.x) < 0.35 * way.y && limb.radius < 0.75 * legs_[0].radius;
    return hangs || limb.radius < 0.45 * legs_[0].radius;
  }

  void choose_legs() {
    std::vector<Protrusion> ranked;
    ranked.reserve(branches_.size());
    for (const Midline& branch : branches_) ranked.push_back(off_trunk(branch));
    std::ranges::stable_sort(ranked, std::greater{}, [&](const Protrusion& leg) { return leg_score(leg); });
    for (const Protrusion& leg : ranked) {
      // Two legs of a pair may overlap at the top, but a heel and a toe part only at the very end.
      const auto same_leg = [&](const Protrusion& other) {
        const Protrusion own(*leg.line, fork_of(*leg.line, *other.line));
        return leg.shares_limb(other) && own.shaft < std::max(0.22 * other.reach(), 4.0);
      };
      if (!dangles(leg, ranked) && !trails(leg, ranked) && legs_.size() < 4 && leg_score(leg) > 0.1 &&
          std::ranges::none_of(legs_, same_leg))
        legs_.push_back(leg);
    }
    std::ranges::sort(legs_, {}, [](const Protrusion& leg) { return mix(leg.start(), leg.tip(), 0.1).x; });
  }

  /// How many of the legs are left of the belly.
  [[nodiscard]] std::size_t widest_gap() const {
    const auto gap = [&](std::size_t i) {
      return (legs_[i].start().x - legs_[i - 1].start().x) * (legs_.size() == 4 && i == 2 ? 2.5 : 1);
    };
    std::size_t best = 1;
    for (std::size_t i = 1; i < legs_.size(); ++i) best = gap(i) > gap(best) ? i : best;
    return best;
  }

  /// The near leg of two is the one that is lower and lighter.
  [[nodiscard]] LimbPair pair_of(std::span<const Protrusion> group) const {
    std::vector<Protrusion> legs(group.begin(), group.end());
    std::ranges::stable_sort(legs, std::greater{}, [&](const Protrusion& leg) {
      return shape_.level(leg.tip()) + 0.3 * brightness(shape_.color.at(leg.as_leg().middle));
    });
    auto near_leg = legs[0].as_leg();
    if (legs.size() == 1) return {near_leg, {}};
    auto far_leg = legs[1].as_leg();
    if (!legs[0].shares_limb(legs[1])) return {near_leg, far_leg};
    // They start side by side in what they share.
    const double apart =
        std::copysign(legs[0].line->radius(legs[0].base) / 2, legs[0].tip().x - legs[1].tip().x);
    near_leg.top.x += apart;
    far_leg.top.x -= apart;
    return {near_leg, far_leg};
  }

  /// The score and the middle of the best head at one end: thick, high and far out.
  [[nodiscard]] std::pair<double, Point> head_toward(int way, double middle) const {
    std::pair<double, Point> best{-HUGE_VAL, centre_};
    for (int i = 0; i < shape_.depth.size(); ++i) {
      const Point p = shape_.depth.centre_of(i);
      if (shape_.depth[i] < 0.33 * girth_ || way * (p.x - middle) < 0) continue;
      const double score = way * (p.x - middle) + 0.6 * (centre_.y - p.y) +
                           std::max(0.0, centre_.y - girth_ - p.y) +
                           2 * std::min<double>(shape_.depth[i], 0.55 * girth_);
      if (score > best.first) best = {score, p};
    }
    if (const auto tail = find_tail(way); tail && tail->radius < 0.3 * girth_)
      best.first -= 0.5 * std::min(tail->shaft, 40.0);
    return best;
  }

  /// Where the way to the head leaves the chest.
  [[nodiscard]] Point neck_toward(Point head, double chest_x) const {
    const Midline way = tree_.to(head);
    const Point chest{chest_x, centre_.y};
    const int from = static_cast<int>(
        std::ranges::min_element(way.points, {}, [&](Point p) { return length(p - chest); }) -
        way.points.begin());
    int neck = from;
    const auto score = [&](int i) { return way.radius(i) + 0.45 * (way.along(i) - way.along(from)); };
    for (int i = from; i <= way.last() && way.along(i) < way.along(from) + girth_; ++i)
      neck = score(i) < score(neck) ? i : neck;
    return way.at(neck);
  }

  [[nodiscard]] std::optional<Protrusion> find_tail(int way) const {
    std::optional<Protrusion> tail;
    for (const Midline& branch : branches_) {
      const Protrusion limb = off_trunk(branch);
      const auto is_leg = [&](const Protrusion& leg) { return leg.shares_limb(limb); };
      if (way * (limb.start().x - centre_.x) < girth_ / 2 || std::ranges::any_of(legs_, is_leg)) continue;
      if (limb.shaft > (tail ? tail->shaft : 8)) tail = limb;
    }
    return tail;
  }

  /// An animal's legs start further apart than its body is tall, and its head is at one end. A biped has its
  /// trunk and head above the gap between its legs.
  [[nodiscard]] double animal_evidence(std::size_t split, double head_offset) const {
    const Point gap = mix(legs_[split - 1].start(), legs_[split].start(), 0.5);
    const auto height_over = [&](double x) {
      double count = 1;
      for (int y = 0; y < gap.y; ++y) count += shape_.inside(static_cast<int>(x), y);
      return count;
    };
    const double above = std::max(height_over(gap.x), 0.85 * height_over(centre_.x));
    const double spread = legs_.back().start().x - legs_.front().start().x;
    const auto long_legs = std::ranges::count_if(legs_, [&](const Protrusion& leg) {
      return leg.reach() > 0.15 * shape_.bounds.height && shape_.level(leg.tip()) > 0.9;
    });
    const double evidence = std::min(spread / above, 1.3) + (long_legs > 2 ? 0.35 : 0) +
                            0.5 * std::min(head_offset / above, 1.0) +
                            0.3 * std::min(shape_.bounds.width / shape_.bounds.height, 1.4);
    // What trails behind a runner has no body over it.
    const auto bears = [&](const Protrusion& leg) { return height_over(leg.pivot().x) > 0.8 * girth_; };
    if (legs_.size() == 2 && !std::ranges::all_of(legs_, bears)) return 0;
    const bool level = head_offset > 0.3 * above && shape_.level(centre_) < 0.72 &&
                       shape_.bounds.width > 0.55 * shape_.bounds.height;
    return level ? evidence : 0;
  }

  const Silhouette& shape_;
  Point centre_;
  double girth_;  ///< The trunk's radius.
  MidlineTree tree_;
  std::vector<Midline> branches_;
  std::vector<Protrusion> legs_;  ///< From left to right.
};

/// The columns of what a figure stands on, from left to right.
std::vector<double> feet_of(const Silhouette& shape) {
  const int row = static_cast<int>(shape.bounds.y + 0.89 * shape.bounds.height);
  std::vector<double> feet;
  for (int x = 0, start = 0; x <= shape.inside.width(); ++x) {
    if (shape.inside.at(x, row) != 0) continue;
    const double width = (x - start) / shape.bounds.height;
    if (width > 0.06 && width < 0.45) feet.push_back((start + x) / 2.0);
    start = x + 1;
  }
  return feet;
}

}  // namespace

std::optional<DrawnSkeleton> find_stocky_animal(const Silhouette& shape, std::optional<bool> faces_left) {
  std::vector<double> feet = feet_of(shape);
  const Rect& box = shape.bounds;
  if (feet.size() < 2 || feet.size() > 4 || feet.back() - feet.front() < 0.35 * box.width) return {};
  // The head hangs further past the feet than the rump does.
  const bool left = faces_left.value_or(feet.front() - box.x > box.right() - feet.back());
  if (!left) std::ranges::reverse(feet);
  const auto leg_at = [&](double x) {
    double sole = box.y + 0.89 * box.height;
    while (shape.inside.at({x, sole + 1}) != 0) ++sole;
    const Point hip{x, box.y + 0.64 * box.height};
    const Point ankle{x, sole - 0.05 * box.height};
    return DrawnLimb{hip, mix(hip, ankle, 0.5), ankle};
  };
  const Point trunk{(feet.front() + feet.back()) / 2, box.y + 0.42 * box.height};
  DrawnSkeleton found{
      .body = Body::quadruped, .faces_left = left, .trunk = trunk, .neck = Point{feet.front(), trunk.y}};
  found.arms[0] = leg_at(feet.front());
  found.legs[0] = leg_at(feet.back());
  for (std::size_t i = 1; i + 1 < feet.size(); ++i) {
    const bool front =
        feet.size() == 4 ? i == 1 : std::abs(feet[i] - feet.front()) < std::abs(feet[i] - feet.back());
    (front ? found.arms : found.legs)[1] = leg_at(feet[i]);
  }
  return found;
}

QuadrupedGuess find_quadruped(const Silhouette& shape, std::optional<bool> faces_left) {
  // Feet that touch close the gap between their legs.
  Silhouette parted = shape;
  open_holes(parted, shape.centre.y);
  const QuadrupedReading as_drawn(shape);
  if (parted.inside.cells() == shape.inside.cells()) return as_drawn.guess(faces_left);
  const QuadrupedReading opened_up(parted);
  return (opened_up.leg_count() >= as_drawn.leg_count() ? opened_up : as_drawn).guess(faces_left);
}

}  // namespace sprite::detail
