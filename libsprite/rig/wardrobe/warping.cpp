#include "rig/wardrobe/warping.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"

namespace sprite::detail {
namespace {

constexpr double least_warp = 0.125;
constexpr double most_warp = 8;
constexpr double most_warp_shift = 32;
/// The face is what is below this, on the standard head.
constexpr double brow_line = -51;
/// Each width of the trunk fades over about this share of its height.
constexpr double width_blend = 0.2;
/// A stoop lowers the neck by this share of how far it brings it forward.
constexpr double stoop_drop = 0.4;

double mean_of(Taper width) { return (width.start + width.end) / 2; }

/// Scales about one point, and takes it to another.
Transform scaled_onto(Point from, Point to, double size) {
  return Transform::translation(to - from) * Transform::scaling(size, size, from);
}

}  // namespace

Warp combined(Warp first, const Warp& second) {
  const auto multiply = [](double& one, double other) {
    one = std::clamp(one * other, least_warp, most_warp);
  };
  for (const WarpFactor& factor : warp_factors) multiply(first.*factor.field, second.*factor.field);
  for (const auto field : {&Warp::head, &Warp::eyes}) {
    multiply((first.*field).x, (second.*field).x);
    multiply((first.*field).y, (second.*field).y);
  }
  for (const auto field : {&Warp::arm_width, &Warp::leg_width}) {
    multiply((first.*field).start, (second.*field).start);
    multiply((first.*field).end, (second.*field).end);
  }
  first.neck += second.neck;
  first.stoop += second.stoop;
  return first;
}

void check_warp(const Warp& warp, const Report& report) {
  const auto check = [&](const char* key, double first, double second) {
    if (report[key].within(first, least_warp, most_warp)) report[key].within(second, least_warp, most_warp);
  };
  for (const WarpFactor& factor : warp_factors) check(factor.name, warp.*factor.field, 1);
  check("head", warp.head.x, warp.head.y);
  check("eyes", warp.eyes.x, warp.eyes.y);
  check("arm_width", warp.arm_width.start, warp.arm_width.end);
  check("leg_width", warp.leg_width.start, warp.leg_width.end);
  report["neck"].within(warp.neck, -most_warp_shift, most_warp_shift);
  report["stoop"].within(warp.stoop, -most_warp_shift, most_warp_shift);
}

Warper::Warper(const Warp& warp, const Rigging& rigging, Facing view)
    : warp_(warp), rigging_(rigging), view_(view), profile_(Camera(view).profile) {
  for (const Chain& leg : rigging.skeleton.legs)
    hips_ += rigging.at(Facing::right, leg.top).y / static_cast<double>(rigging.skeleton.legs.size());
  height_ = std::max(hips_ - rigging.at(Facing::right, head_joint).y, 8.0);
  neck_ = on_trunk(rigging.at(view, head_joint)) - Point{0, warp.neck};
}

/// `level` is 0 at the hips and 1 at the neck.
double Warper::width_at(double level) const {
  if (rigging_.skeleton.plan->long_body) return std::lerp(warp_.chest, warp_.length, profile_);
  const std::array<Point, 6> widths{{{-0.5, warp_.hips * warp_.hem},
                                     {0, warp_.hips},
                                     {0.32, warp_.waist},
                                     {0.6, warp_.chest},
                                     {0.82, warp_.shoulders},
                                     {1.1, std::sqrt(warp_.shoulders)}}};
  double sum = 0;
  double weights = 0;
  for (const auto [at, width] : widths) {
    const double away = (std::clamp(level, -0.6, 1.2) - at) / width_blend;
    const double weight = std::exp(-away * away);
    sum += weight * width;
    weights += weight;
  }
  return sum / weights;
}

Point Warper::on_trunk(Point point, bool hanging) const {
  const double level = (hips_ - point.y) / height_;
  const double axis = rigging_.at(view_, body_joint).x;
  const double stoop = warp_.stoop * unit(level) * unit(level);
  const double y = hips_ * warp_.legs + (point.y - hips_) * (hanging && level < 0 ? warp_.legs : warp_.trunk);
  return {axis + (point.x - axis) * width_at(level) + stoop * profile_, y + stoop * stoop_drop};
}

Point Warper::on_head(Point point) const {
  const Point offset = point - rigging_.at(view_, head_joint);
  const double face = std::max(offset.y, brow_line - standard_neck.y);
  return neck_ + Point{offset.x * warp_.head.x, (face * warp_.face + offset.y - face) * warp_.head.y};
}

bool Warper::is_arm(const Chain& chain) const {
  return std::ranges::count(rigging_.skeleton.arms, chain.top, &Chain::top) > 0;
}

Point Warper::end_of(const Chain& chain) const {
  const Point top = rigging_.at(view_, chain.top);
  const Point end = rigging_.at(view_, chain.end);
  const Point along = end - top;
  if (!is_arm(chain)) {
    // How far down the screen its depth puts a foot does not change.
    const double ankle = rigging_.at(Facing::right, chain.end).y;
    return {on_trunk(top).x + along.x * warp_.stance, ankle * warp_.feet + end.y - ankle};
  }
  // A hand hangs clear of a wide belly.
  const double belly = rigging_.girth * std::max(std::max(width_at(0), width_at(0.3)) - width_at(0.75), 0.0);
  return on_trunk(top) + Point{along.x * warp_.spread + std::copysign(belly, along.x), along.y * warp_.arms};
}

PointMap Warper::map_on(JointIndex base) const {
  if (base == head_joint) return [this](Point point) { return on_head(point); };
  if (!is_limb(base)) return [this](Point point) { return on_trunk(point); };
  const Chain& chain = *rigging_.skeleton.chain_under(base);
  const Point end = rigging_.at(view_, chain.end);
  if (base == chain.end) return scaled_onto(end, end_of(chain), is_arm(chain) ? warp_.hands : warp_.feet);
  return along_limb(chain, mean_of(is_arm(chain) ? warp_.arm_width : warp_.leg_width));
}

/// With no `width`, it scales as much across the limb as along it.
Transform Warper::along_limb(const Chain& chain, std::optional<double> width) const {
  const Point top = rigging_.at(view_, chain.top);
  const Point before = rigging_.at(view_, chain.end) - top;
  const Point after = end_of(chain) - on_trunk(top);
  const double stretch = length(after) / std::max(length(before), 0.1);
  return Transform::translation(on_trunk(top)) * Transform::rotation(std::atan2(after.y, after.x)) *
         Transform::scaling(stretch, width.value_or(stretch)) *
         Transform::rotation(-std::atan2(before.y, before.x)) * Transform::translation(top * -1);
}

void Warper::apply(PartDef& part) const {
  const JointIndex base = rigging_.base_of(part.joint);
  const Chain* chain = rigging_.skeleton.chain_under(base);
  if (part.ink) part.ink = Taper{part.ink->start * warp_.ink, part.ink->end * warp_.ink};
  if (auto* limb = std::get_if<Limb>(&part.shape)) {
    const Taper by = chain == nullptr ? Taper(warp_.chest)
                     : is_arm(*chain) ? warp_.arm_width
                                      : warp_.leg_width;
    const Taper span = limb->span.value_or(Taper{0, 1});
    limb->width = {limb->width.start * std::lerp(by.start, by.end, span.start),
                   limb->width.end * std::lerp(by.start, by.end, span.end)};
  } else if (part.drape) {
    reshape_part(part, [this](Point point) { return on_trunk(point, true); });
  } else if (part.form == Form::shoulder && chain != nullptr) {
    const Point shoulder = rigging_.at(view_, chain->top);
    reshape_part(part, scaled_onto(shoulder, on_trunk(shoulder), warp_.arm_width.start));
    part.joint = "body";
  } else {
    reshape_part(part, map_on(base));
  }
  if (auto* eye = std::get_if<StockEye>(&part.shape)) {
    const double size = base == head_joint ? warp_.head.x : 1;
    eye->radius = {eye->radius.x * size * warp_.eyes.x, eye->radius.y * size * warp_.eyes.y};
  }
}

void Warper::apply(JointDef& joint) const {
  const JointIndex base = rigging_.base_of(joint.name);
  const Chain* chain = rigging_.skeleton.chain_under(base);
  // An elbow or a knee keeps its angle, or a long limb would hang as straight as a pole.
  const bool bends = chain != nullptr && rigging_.skeleton.find(joint.name) == chain->middle;
  const PointMap map = bends ? PointMap(along_limb(*chain, std::nullopt)) : map_on(base);
  if (joint.at && rigging_.skeleton.find(joint.name) != root_joint) joint.at = map(*joint.at);
  if (joint.tip) joint.tip = map(*joint.tip);
}

void Warper::apply(SocketDef& socket, const std::string& joint) const {
  const JointIndex base = rigging_.base_of(joint);
  const Point to_neck = base == head_joint ? rigging_.at(view_, head_joint) - standard_neck : Point{};
  if (socket.at) socket.at = map_on(base)(*socket.at + to_neck);
  if (!socket.scale) return;
  Point by{width_at(0.8), warp_.trunk};
  if (base == head_joint) by = warp_.head;
  if (socket.name == "neck") by = Point{1, 1} * std::sqrt(warp_.head.x * width_at(1));
  if (socket.name.starts_with("hand_")) by = {warp_.tools, warp_.tools};
  socket.scale = {std::clamp(socket.scale->x * by.x, 1.0 / 16, 16.0),
                  std::clamp(socket.scale->y * by.y, 1.0 / 16, 16.0)};
}

}  // namespace sprite::detail
