#include "tracing/limbs.hpp"

namespace sprite::detail {
namespace {

double distance_to_segment(Point p, Point a, Point b) {
  const double share = dot(p - a, b - a) / std::max(dot(b - a, b - a), 1e-12);
  return length(p - mix(a, b, std::clamp(share, 0.0, 1.0)));
}

/// How fast a midline's shape narrows from an index on: 0.7 into a square corner, and 0 along a tube.
double narrowing(const Midline& line, int i, int span) {
  return (line.radius(i) - line.radius(i + span)) / std::max(line.along(i + span) - line.along(i), 1.0);
}

/// The index in a range that is furthest from the straight way between two points.
int sharpest_bend(const Midline& line, int first, int last, Point from, Point to) {
  int best = first;
  for (int i = first; i <= last; ++i) {
    if (distance_to_segment(line.at(i), from, to) > distance_to_segment(line.at(best), from, to)) best = i;
  }
  return best;
}

/// The elbow or knee is at a clear bend, or else half way.
DrawnLimb chain_to(const Protrusion& limb, int end) {
  const Midline& line = *limb.line;
  DrawnLimb chain{limb.pivot(), {}, line.at(end)};
  const double start = line.along(limb.base) - length(limb.start() - chain.top);
  const auto share = [&](double k) {
    return std::max(line.index_at(std::lerp(start, line.along(end), k)), limb.base);
  };
  const Point bend = line.at(sharpest_bend(line, share(0.38), share(0.62), chain.top, chain.end));
  const bool bent =
      distance_to_segment(bend, chain.top, chain.end) > std::max(0.1 * limb.reach(), 0.6 * limb.radius);
  chain.middle = bent ? bend : mix(chain.top, chain.end, 0.5);
  return chain;
}

/// The middle of the round end of a limb.
int inside_tip(const Protrusion& limb) {
  const Midline& line = *limb.line;
  const double back = std::min(std::max(1.3 * limb.radius, 0.08 * limb.reach()), 0.4 * limb.reach());
  return line.index_at(line.along(limb.end) - back);
}

}  // namespace

double DrawnLimb::distance_to(Point p) const {
  return std::min(distance_to_segment(p, top, middle), distance_to_segment(p, middle, end));
}

void DrawnSkeleton::move_by(const Transform& map) {
  trunk = map(trunk);
  if (neck) neck = map(*neck);
  for (LimbPair* pair : {&arms, &legs}) {
    for (std::optional<DrawnLimb>& chain : *pair) {
      if (chain) chain = DrawnLimb{map(chain->top), map(chain->middle), map(chain->end)};
    }
  }
  for (auto& other : others) other.second = map(other.second);
}

Protrusion::Protrusion(const Midline& midline, int fork_index, bool stands)
    : line(&midline), fork(fork_index), base(fork_index), end(midline.last()) {
  const auto parallel = [&](int i) { return std::clamp(1.4 - narrowing(*line, i - 2, 5) / 0.3, 0.0, 1.0); };
  // Leaving a trunk, the shape narrows quickly, and then stops narrowing. Of the places where it does, the
  // best is thin and has much of a shaft beyond it.
  const double slim = 0.8 * line->radius(fork) + 1;
  double beyond = 0;
  double best = -HUGE_VAL;
  base = end;
  for (int i = end - 1; i >= fork; --i) {
    beyond += parallel(i) * (line->along(i + 1) - line->along(i));
    if (line->radius(i) > slim || narrowing(*line, i, 4) > 0.3) continue;
    const double left = line->along(end) - line->along(i);
    const bool flat = stands && tip().y - line->at(i).y < std::min(0.4 * left, 9.0);
    const double within_trunk =
        std::max(0.0, 0.8 * line->radius(fork) - length(line->at(i) - line->at(fork)));
    const double score =
        beyond + 0.8 * std::min(left, 24.0) - 1.8 * line->radius(i) - 2 * within_trunk - (flat ? 40 : 0);
    if (score <= best) continue;
    best = score;
    base = i;
    shaft = beyond;
  }
  std::vector<float> radii;
  for (int i = base; i < end; ++i) {
    if (parallel(i) > 0.5) radii.push_back(static_cast<float>(line->radius(i)));
  }
  radius = std::max(1.0F, quantile(radii, 0.5));
}

double Protrusion::widest() const {
  return *std::max_element(line->radii.begin() + base, line->radii.begin() + end + 1);
}

Shade Protrusion::color_in(const Silhouette& shape) const {
  Shade mean{};
  for (int i = base; i <= end; ++i) {
    const Shade color = shape.color.at(line->at(i));
    for (std::size_t c = 0; c < 3; ++c) mean[c] += color[c] / static_cast<float>(end - base + 1);
  }
  return mean;
}

Point Protrusion::pivot() const {
  const double back = std::min(1.2 * line->radius(base) + 1, line->along(base) - line->along(fork));
  const Point on_line = line->at(line->index_at(line->along(base) - back));
  const Point way = line->at(std::min(end, base + static_cast<int>(2 * radius) + 6)) - start();
  return mix(on_line, start() - way * (back / std::max(length(way), 1.0)), 0.5);
}

bool Protrusion::shares_limb(const Protrusion& other) const {
  const auto runs_in = [](const Protrusion& a, const Protrusion& b) {
    const Point inner = a.line->at(std::min(a.base + 2, a.end));
    for (int i = b.base + 1; i <= b.end; ++i) {
      if (length(inner - b.line->at(i)) < 0.8 * b.line->radius(i)) return true;
    }
    return false;
  };
  return line == other.line || fork_of(*line, *other.line) > std::min(base, other.base) + 3 ||
         runs_in(*this, other) || runs_in(other, *this);
}

DrawnLimb Protrusion::as_arm() const { return chain_to(*this, inside_tip(*this)); }

double Protrusion::toe() const {
  const double offset = tip().x - as_leg().end.x;
  // The corner of a square end is no toe.
  return std::copysign(std::max(std::abs(offset) - radius, 0.0), offset);
}

DrawnLimb Protrusion::as_leg() const {
  // A foot turns away from the shin.
  const auto back = [&](double share) { return line->index_at(line->along(end) - share * reach()); };
  const int inner = inside_tip(*this);
  const Point shin = reach() > 8 * radius ? line->at(back(0.55)) : pivot();
  const int ankle =
      sharpest_bend(*line, std::min(back(reach() > 8 * radius ? 0.35 : 0.55), inner), inner, shin, tip());
  const bool foot = distance_to_segment(line->at(ankle), shin, tip()) > std::max(0.6 * radius, 2.5);
  return chain_to(*this, foot ? ankle : inner);
}

}  // namespace sprite::detail
