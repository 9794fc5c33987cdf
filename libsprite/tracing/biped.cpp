#include "tracing/bodies.hpp"
#include "tracing/facing.hpp"
#include "tracing/held_things.hpp"
#include "tracing/seams.hpp"
#include "tracing/upright.hpp"

namespace sprite::detail {
namespace {

/// The middle of the disc that is highest, largest and most nearly above the figure's weight.
Point head_centre(const Silhouette& shape) {
  // The knob of an antenna is high, but too small.
  const double least = std::clamp(0.3 * std::ranges::max(shape.depth.cells()), 6.0, 9.0);
  const auto score = [&](int i) {
    const Point p = shape.depth.centre_of(i);
    if (shape.inside[i] == 0) return -HUGE_VAL;
    return 1.7 * shape.depth[i] - 4 * std::max(0.0, least - shape.depth[i]) - p.y -
           0.6 * std::abs(p.x - shape.centre.x);
  };
  int best = 0;
  for (int i = 0; i < shape.depth.size(); ++i) best = score(i) > score(best) ? i : best;
  return shape.depth.centre_of(best);
}

/// Whether most of a branch lies within a leg, as the way to a heel does.
bool runs_down(const Protrusion& branch, const Protrusion& leg) {
  const Point middle = branch.line->at((branch.base + branch.end) / 2);
  for (int i = leg.base; i <= leg.end; ++i) {
    if (length(middle - leg.line->at(i)) < leg.line->radius(i)) return true;
  }
  return false;
}

/// Whether what was taken for an arm is a wing or a raised tail: it rises, and is unlike the other arm.
bool is_wing(const Silhouette& shape, const Protrusion& limb, const Protrusion& arm) {
  const bool other_color = difference(limb.color_in(shape), arm.color_in(shape)) > 0.3;
  return limb.start().y - limb.tip().y > 0.3 * limb.reach() && limb.reach() > 0.8 * arm.reach() &&
         limb.widest() > std::max((other_color ? 1.2 : 1.9) * arm.widest(), 0.045 * shape.bounds.height);
}

/// One reading of a silhouette as a figure that stands upright. Pairs are the left one on screen, then the
/// right. In scores, lengths are shares of the figure's height.
class BipedReading {
 public:
  BipedReading(const Silhouette& shape, Point head, std::optional<double> neck_level = {})
      : shape_(shape), height_(shape.bounds.height), tree_(shape.depth, head), branches_(tree_.branches(3)) {
    leave_out_staffs();
    choose_legs([&](const Protrusion& a, const Protrusion& b) { return legs_score(a, b); });
    if (legs_.empty())
      choose_legs([&](const Protrusion& a, const Protrusion& b) { return kick_score(a, b); });
    trace_spine();
    std::vector<Protrusion> spare = spare_limbs();
    choose_neck_and_arms(spare, neck_level);
    if (leave_out_wing(spare)) choose_neck_and_arms(spare, neck_level);
  }

  /// Of a figure that has no neck, a place above its arms.
  [[nodiscard]] Point neck() const {
    return neck_ < 0 ? Point{spine_.at(0).x, shape_.bounds.y + 0.27 * height_} : spine_.at(neck_);
  }

  /// Takes from a reading of the same figure before seams were cut what this one found no better.
  void keep_best_of(const BipedReading& before, bool legs_parted) {
    const auto highest_foot = [](const std::vector<Protrusion>& legs) {
      return legs.empty() ? 0 : std::min(legs[0].tip().y, legs[1].tip().y);
    };
    const double needed = before.legs_.empty() ? shape_.bounds.bottom() : highest_foot(before.legs_);
    if (!legs_parted || highest_foot(legs_) < needed - 0.1 * height_) legs_ = before.legs_;
    for (std::size_t side = 0; side < 2; ++side) {
      const std::optional<Protrusion>& old = before.arms_[side];
      std::optional<Protrusion>& arm = arms_[side];
      const bool sliver = arm && arm->radius < 2.2 && (!old || old->radius > 1.5 * arm->radius);
      if (!arm || sliver || (old && old->reach() > arm->reach())) arm = old;
    }
  }

  [[nodiscard]] UprightFigure trunk() const { return {shape_, spine_, neck(), neck_ >= 0}; }
  [[nodiscard]] std::vector<int> leg_seam() const { return seam_between_legs(trunk(), legs_); }
  [[nodiscard]] std::vector<int> arm_seam(std::size_t side) const {
    const UprightFigure upright = trunk();
    const int way = side == 0 ? -1 : 1;
    std::vector<int> seam =
        seam_beside_arm(upright, way, arms_[side], legs_.empty() ? nullptr : &legs_[side]);
    std::vector<float> widths;
    widths.reserve(seam.size());
    for (const int cell : seam)
      widths.push_back(static_cast<float>(upright.room(shape_.inside.centre_of(cell), way)));
    if (is_strip_of_trunk(quantile(std::move(widths), 0.5))) seam.clear();
    return seam;
  }

  [[nodiscard]] DrawnSkeleton skeleton() const {
    const UprightFigure upright = trunk();
    DrawnSkeleton found{.trunk = spine_.points.back()};
    if (neck_ >= 0) found.neck = neck();
    found.legs = legs_.empty() ? stub_legs(upright, branches_) : leg_chains(upright, legs_[0], legs_[1]);
    const auto& near_leg = found.legs[0];
    const auto& far_leg = found.legs[1];
    if (near_leg && far_leg) found.trunk = mix(near_leg->top, far_leg->top, 0.5);
    std::array stays = holds_staff_;
    for (std::size_t side = 0; side < 2; ++side) {
      const std::optional<Protrusion>& limb = arms_[side];
      if (!limb) continue;
      const std::optional<Protrusion> arm = without_held_thing(shape_, *limb, arms_[1 - side], branches_);
      if (arm)
        found.arms[side] = is_strip_of_trunk(2 * arm->radius) ? arm->as_arm() : arm_chain(upright, *arm);
      stays[side] = stays[side] || !arm;
    }
    if (found.legs[0] && !in_profile()) add_hidden_arms(upright, found.arms);
    for (std::size_t side = 0; side < 2; ++side) {
      if (stays[side]) found.arms[side].reset();
    }
    if (found.legs[0] || found.arms[0] || found.arms[1]) found.body = Body::biped;
    const std::optional<Protrusion> tail = find_tail(found.trunk);
    if (tail) found.others.emplace("tail", tail->pivot());
    found.faces_left = rightward(tail) < -0.7;
    if (found.faces_left) {
      std::swap(found.arms[0], found.arms[1]);
      std::swap(found.legs[0], found.legs[1]);
    }
    // The only arm that shows is the one that waves.
    if (!found.arms[0]) std::swap(found.arms[0], found.arms[1]);
    return found;
  }

 private:
  [[nodiscard]] bool in_profile() const {
    const double head = facing_by_head(trunk());
    return std::abs(head) > 0.9 && head * facing_by_legs(shape_, legs_) > 0.3;
  }

  /// In profile an arm may lie over the trunk, and what is narrow beside it is then the chest or the back.
  [[nodiscard]] bool is_strip_of_trunk(double width) const { return width < 0.055 * height_ && in_profile(); }

  /// A staff is no limb. It stays upright with the trunk, and so does the arm that holds it.
  void leave_out_staffs() {
    std::vector<Midline> staffs;
    for (const Midline& a : branches_) {
      if (std::ranges::any_of(branches_, [&](const Midline& b) { return is_staff(shape_, a, b); }))
        staffs.push_back(a);
    }
    for (const Midline& staff : staffs) holds_staff_[staff.points.back().x < shape_.centre.x ? 0 : 1] = true;
    std::erase_if(branches_, [&](const Midline& branch) {
      return std::ranges::any_of(staffs, [&](const Midline& staff) {
        return std::abs(branch.at(fork_of(branch, staff)).x - staff.points.back().x) < 0.07 * height_;
      });
    });
  }

  /// Legs reach the ground, part low down and under the figure's weight, and are long and alike.
  [[nodiscard]] double legs_score(const Protrusion& a, const Protrusion& b) const {
    const auto [lower, upper] = std::minmax({1 - shape_.level(a.tip()), 1 - shape_.level(b.tip())});
    if (lower > 0.15 || upper > 0.42 || std::min(a.shaft, b.shaft) < 2 || std::min(a.reach(), b.reach()) < 8)
      return -HUGE_VAL;
    // What hangs clear of the ground in another colour is a wing, a tail or a cape.
    if (upper > 0.12 && difference(a.color_in(shape_), b.color_in(shape_)) > 0.3) return -HUGE_VAL;
    const Point fork = a.line->at(a.fork);
    const double hips = shape_.level(mix(a.start(), b.start(), 0.5));
    return 4 * std::min({a.shaft / height_, b.shaft / height_, 0.2}) - 3 * lower - 2.8 * upper -
           3 * std::max(0.0, std::abs(a.start().y - b.start().y) / height_ - 0.08) -
           3 * std::max(0.0, upper - 0.25) - std::abs(a.reach() - b.reach()) / height_ -
           0.2 * std::abs(std::log(a.reach() / b.reach())) - 0.25 * std::abs(std::log(a.radius / b.radius)) -
           4 * std::max(0.0, 0.48 - hips) -
           6 * std::max(0.0, 0.42 - shape_.level(a.start().y < b.start().y ? a.start() : b.start())) -
           2 * std::abs(fork.x - shape_.centre.x) / height_ + 0.3 * (a.reach() + b.reach()) / height_;
  }

  /// A leg that kicks is known by being the twin of one that stands.
  [[nodiscard]] double kick_score(const Protrusion& a, const Protrusion& b) const {
    const double unlike = std::abs(std::log(a.reach() / b.reach())) +
                          std::abs(std::log(a.radius / b.radius)) +
                          2 * difference(a.color_in(shape_), b.color_in(shape_));
    const bool placed = std::max(shape_.level(a.tip()), shape_.level(b.tip())) > 0.95 &&
                        std::min(shape_.level(a.start()), shape_.level(b.start())) > 0.5;
    return placed && std::min(a.shaft, b.shaft) > 0.15 * height_ ? -unlike : -HUGE_VAL;
  }

  template <class Score>
  void choose_legs(Score score_of) {
    double best = -0.75;
    for (const Midline& a : branches_) {
      for (const Midline& b : branches_) {
        if (&a >= &b) continue;
        const int fork = fork_of(a, b);
        const std::vector<Protrusion> pair{{a, fork, true}, {b, fork, true}};
        const double score = score_of(pair[0], pair[1]);
        if (score <= best) continue;
        best = score;
        legs_ = pair;
      }
    }
    std::ranges::sort(legs_, {},
                      [](const Protrusion& leg) { return leg.line->at((leg.base * 2 + leg.end) / 3).x; });
  }

  /// From the head to the hips.
  void trace_spine() {
    spine_ = tree_.to(legs_.empty() ? Point{shape_.centre.x, shape_.bounds.y + 0.75 * height_}
                                    : legs_[0].line->at(legs_[0].fork));
    // In a round body the legs part at its middle, far above where they leave it.
    const Point hips = legs_.empty() ? spine_.points.back() : mix(legs_[0].pivot(), legs_[1].pivot(), 0.5);
    hips_level_ = std::max(hips.y, spine_.points.back().y);
  }

  /// A neck is narrower than what is above and below it, about a head from the top.
  [[nodiscard]] double neck_score(int i) const {
    const auto widest = [&](int from, int to) {
      return *std::max_element(spine_.radii.begin() + from, spine_.radii.begin() + to + 1);
    };
    const double here = spine_.radius(i) + 3;
    const double above = std::log((widest(0, i) + 3) / here);
    const double below = std::log((widest(i, spine_.last()) + 3) / here);
    const double clear_of_head = spine_.along(i) / (spine_.radius(0) + 1);
    return 0.8 * std::min(above, 0.7) + 1.5 * std::min({above, below, 0.4}) -
           0.6 * std::max(0.0, 0.9 - clear_of_head) - 0.6 * spine_.along(i) / height_ -
           3 * std::max(0.0, shape_.level(spine_.at(i)) - 0.6) -
           3 * std::max(0.0, 0.11 - shape_.level(spine_.at(i)));
  }

  /// An arm is long and slender, and starts a little below the neck.
  [[nodiscard]] double arm_score(const Protrusion& arm, Point neck) const {
    const double trunk = std::max(hips_level_ - neck.y, 0.15 * height_);
    const double drop = arm.pivot().y - neck.y;
    // A bushy tail or a wing swells past the width of the head and the trunk.
    const double swell = arm.widest() / std::ranges::max(spine_.radii);
    return -3 * std::max(0.0, swell - 1) + 3.5 * std::min(arm.shaft / height_, 0.2) +
           std::min(length(arm.tip() - arm.start()) / height_, 0.4) - 0.1 -
           0.2 * std::max(0.0, (arm.start().y - arm.tip().y) / arm.reach() - 0.6) -
           13 * std::max(0.0, -drop / height_ - 0.025) - 0.7 * std::max(0.0, drop / trunk - 0.6) -
           3 * std::max(0.0, drop / trunk - 1.1) - 8 * std::max(0.0, shape_.level(arm.start()) - 0.76) -
           4 * std::max(0.0, shape_.level(arm.tip()) - 0.9);
  }

  /// All that sticks out of the spine and is no leg.
  [[nodiscard]] std::vector<Protrusion> spare_limbs() const {
    std::vector<Protrusion> spare;
    for (const Midline& branch : branches_) {
      int fork = fork_of(branch, spine_);
      for (const Protrusion& leg : legs_) fork = std::max(fork, fork_of(branch, *leg.line));
      const Protrusion limb(branch, fork);
      const auto on_leg = [&](const Protrusion& leg) {
        return leg.shares_limb(limb) && (leg.line == &branch || shape_.level(limb.tip()) > 0.66);
      };
      if (limb.shaft >= 3 && std::ranges::none_of(legs_, on_leg)) spare.push_back(limb);
    }
    return spare;
  }

  using Arms = std::array<std::optional<Protrusion>, 2>;

  [[nodiscard]] std::pair<double, Arms> best_arms(const std::vector<Protrusion>& spare, Point neck) const {
    const auto offset = [&](const Protrusion& arm) {
      return mix(arm.start(), arm.tip(), 0.15).x - spine_.at(arm.fork).x;
    };
    std::pair<double, Arms> best{0, {}};
    for (const Protrusion& a : spare) {
      const double alone = arm_score(a, neck);
      if (alone > best.first) best = {alone, offset(a) < 0 ? Arms{a, {}} : Arms{std::nullopt, a}};
      for (const Protrusion& b : spare) {
        if (offset(a) >= offset(b) || a.shares_limb(b)) continue;
        const double level = 1 - std::abs(a.pivot().y - b.pivot().y) / (0.15 * height_);
        const bool one_side = offset(a) * offset(b) > 0;
        const double other = arm_score(b, neck);
        const double score = alone + other + 0.2 * std::max(level, -0.5) - (one_side ? 0.7 : 0);
        if (score > best.first && std::min(alone, other) > -0.05) best = {score, {a, b}};
      }
    }
    return best;
  }

  /// Each helps to tell the other: what sticks out above the neck is hair or ears.
  void choose_neck_and_arms(const std::vector<Protrusion>& spare, std::optional<double> known_level) {
    double best = -HUGE_VAL;
    int choice = -1;
    for (neck_ = -1; neck_ <= spine_.last(); ++neck_) {
      auto [score, arms] = best_arms(spare, neck());
      score = known_level ? -std::abs(neck().y - *known_level)
                          : 0.5 * score + (neck_ < 0 ? -0.5 : neck_score(neck_));
      if (score <= best) continue;
      best = score;
      choice = neck_;
      arms_ = arms;
    }
    neck_ = choice;
  }

  /// Takes from `spare` an arm that the other shows to be a wing, and says whether there was one.
  bool leave_out_wing(std::vector<Protrusion>& spare) const {
    for (const std::size_t side : {0U, 1U}) {
      const std::optional<Protrusion>& limb = arms_[side];
      const std::optional<Protrusion>& other = arms_[1 - side];
      if (!limb || !other || !is_wing(shape_, *limb, *other)) continue;
      const Protrusion& wing = *limb;
      std::erase_if(spare, [&](const Protrusion& part) { return part.shares_limb(wing); });
      return true;
    }
    return false;
  }

  [[nodiscard]] std::optional<Protrusion> find_tail(Point hips) const {
    std::optional<Protrusion> tail;
    for (const Protrusion& limb : spare_limbs()) {
      const auto is_arm = [&](const auto& arm) { return arm && arm->shares_limb(limb); };
      const bool sideways = std::abs(limb.tip().x - limb.start().x) > 0.07 * height_ &&
                            shape_.level(limb.tip()) < 0.93 && shape_.level(limb.start()) > 0.5;
      if (std::ranges::any_of(arms_, is_arm) || limb.pivot().y < std::lerp(neck().y, hips.y, 0.5) ||
          !sideways)
        continue;
      if (std::ranges::any_of(legs_, [&](const Protrusion& leg) { return runs_down(limb, leg); })) continue;
      if (limb.shaft > (tail ? tail->shaft : 0.1 * height_)) tail = limb;
    }
    return tail;
  }

  /// The evidence that it faces right. A tail points the other way.
  [[nodiscard]] double rightward(const std::optional<Protrusion>& tail) const {
    const double evidence = facing_by_legs(shape_, legs_) + facing_by_head(trunk());
    if (!tail) return evidence;
    return evidence + std::copysign(std::min(tail->shaft / (0.18 * height_), 1.2),
                                    spine_.points.back().x - tail->tip().x);
  }

  const Silhouette& shape_;
  double height_;
  MidlineTree tree_;
  std::vector<Midline> branches_;
  std::vector<Protrusion> legs_;  ///< Two or none.
  Midline spine_;
  double hips_level_ = 0;
  int neck_ = 0;  ///< On the spine; -1 if the head and the trunk are one.
  Arms arms_;
  std::array<bool, 2> holds_staff_{};
};

}  // namespace

DrawnSkeleton find_biped(Silhouette shape) {
  const Point head = head_centre(shape);
  if (without_holes(shape.inside).cells() != shape.inside.cells())
    open_holes(shape, BipedReading(shape, head).neck().y);
  const BipedReading outline(shape, head);
  // Limbs that are drawn against the body stick out once the lines between them are cut.
  Silhouette cut = shape;
  bool arms_parted = false;
  for (const std::size_t side : {0U, 1U}) arms_parted |= cut.cut(outline.arm_seam(side));
  const bool legs_parted = cut.cut(outline.leg_seam());
  if (!legs_parted && !arms_parted) return outline.skeleton();
  BipedReading parted(cut, head, outline.neck().y);
  parted.keep_best_of(outline, legs_parted);
  return parted.skeleton();
}

}  // namespace sprite::detail
