#include "tracing/drawn_joints.hpp"

#include <fmt/format.h>

#include "core/names.hpp"
#include "tracing/bodies.hpp"

namespace sprite::detail {
namespace {

constexpr auto loose_joints =
    std::to_array<std::string_view>({"tail", "ear_near", "ear_far", "wing_near", "wing_far"});

std::vector<std::string> joint_names_of(Body body) {
  std::vector<std::string> names{"body", "head"};
  for (const bool arm : {true, false}) {
    for (const std::size_t side : {0U, 1U}) {
      if (body != Body::blob) std::ranges::copy(chain_names(body, arm, side), std::back_inserter(names));
    }
  }
  names.insert(names.end(), loose_joints.begin(), loose_joints.end());
  return names;
}

std::optional<Point> given_at(std::span<const DrawnJoint> given, std::string_view name) {
  std::optional<Point> at;
  for (const DrawnJoint& joint : given) {
    if (joint.name == name) at = joint.at;
  }
  return at;
}

/// What is given of a limb's joints, from its top down.
using GivenChain = std::array<std::optional<Point>, 3>;

double mismatch(const GivenChain& given, const std::optional<DrawnLimb>& found, double size) {
  double sum = 0;
  for (const std::optional<Point>& at : given) {
    if (at) sum += found ? found->distance_to(*at) : 0.1 * size;
  }
  return sum;
}

/// Half way from one joint to another, keeping inside the figure.
Point middle_between(const Silhouette& shape, Point top, Point end) {
  const Transform to_grid = shape.to_picture.inverse();
  if (shape.inside.at(to_grid(mix(top, end, 0.5))) != 0) return mix(top, end, 0.5);
  const Midline way = MidlineTree(shape.depth, to_grid(top)).to(to_grid(end));
  return shape.to_picture(way.at(way.index_at(way.lengths.back() / 2)));
}

/// Where a limb that ends at `end` would start, if nothing shows it.
Point usual_top(const DrawnSkeleton& skeleton, bool arm, Point end) {
  if (skeleton.body == Body::quadruped) return {end.x, std::lerp(skeleton.trunk.y, end.y, 0.3)};
  const Point from = arm ? mix(skeleton.neck.value_or(skeleton.trunk), skeleton.trunk, 0.2) : skeleton.trunk;
  return {std::lerp(from.x, end.x, std::abs(end.y - from.y) > std::abs(end.x - from.x) ? 0.65 : 0.25),
          from.y};
}

void correct_pair(DrawnSkeleton& skeleton, bool arm, const Silhouette& shape,
                  std::span<const DrawnJoint> joints) {
  LimbPair& pair = arm ? skeleton.arms : skeleton.legs;
  std::array<GivenChain, 2> given;
  for (const std::size_t side : {0U, 1U}) {
    std::ranges::transform(chain_names(skeleton.body, arm, side), given[side].begin(),
                           [&](const std::string& name) { return given_at(joints, name); });
  }
  // The guess may have had near and far the other way round.
  const double size = shape.to_picture.yy * Silhouette::size;
  if (mismatch(given[0], pair[1], size) + mismatch(given[1], pair[0], size) <
      0.6 * (mismatch(given[0], pair[0], size) + mismatch(given[1], pair[1], size)))
    std::swap(pair[0], pair[1]);
  for (const std::size_t side : {0U, 1U}) {
    const auto& [top, middle, end] = given[side];
    if (!top && !middle && !end) continue;
    const std::optional<DrawnLimb> found = pair[side];
    if (!end && !found) {
      throw Error(fmt::format("that limb was not found, so it needs the joint '{}' too",
                              chain_names(skeleton.body, arm, side)[2]));
    }
    DrawnLimb chain{.end = end ? *end : found->end};
    // A limb that ends somewhere else altogether was something else.
    const bool same = found && found->distance_to(chain.end) < 0.25 * size;
    chain.top = top.value_or(same ? found->top : usual_top(skeleton, arm, chain.end));
    chain.middle = middle ? *middle : middle_between(shape, chain.top, chain.end);
    pair[side] = chain;
  }
}

/// Whether the neck is over the middle of the feet, and an arm reaches past each of them.
bool has_arms_round_head(const DrawnSkeleton& figure, double height) {
  const auto& [near_arm, far_arm] = figure.arms;
  const auto& [near_leg, far_leg] = figure.legs;
  if (!figure.neck || !near_arm || !far_arm || !near_leg || !far_leg) return false;
  // What reaches as low as the feet is another leg.
  if (std::max(near_arm->end.y, far_arm->end.y) > std::max(near_leg->end.y, far_leg->end.y) - 0.1 * height)
    return false;
  const auto [left, right] = std::minmax(near_leg->end.x, far_leg->end.x);
  return std::abs(figure.neck->x - (left + right) / 2) < 0.08 * height && right - left < 0.75 * height &&
         std::min(near_arm->end.x, far_arm->end.x) < left &&
         std::max(near_arm->end.x, far_arm->end.x) > right;
}

/// Whether the bulk of a figure, without what is thin, is about as long as it is tall and unlike its mirror
/// image.
bool is_long_and_lopsided(const Silhouette& shape) {
  const std::vector<MaskPatch> parts =
      patches_of(opened(shape.inside, 0.3 * std::ranges::max(shape.depth.cells())));
  if (parts.empty()) return false;
  const MaskPatch& bulk = parts.front();
  const auto mirrored = std::ranges::count_if(bulk.cells, [&](int cell) {
    const Point p = shape.inside.centre_of(cell);
    return shape.inside.at({2 * bulk.centre.x - p.x, p.y}) != 0;
  });
  return bulk.bounds.width > 0.84 * bulk.bounds.height && static_cast<double>(mirrored) < 0.84 * bulk.area();
}

/// A stocky hero stands as wide as an animal, and a bear has no more to show for legs than a blob has.
DrawnSkeleton likeliest_skeleton(const Silhouette& shape, std::optional<bool> faces_left) {
  const QuadrupedGuess animal = find_quadruped(shape);
  const DrawnSkeleton upright = find_biped(shape);
  const double height = shape.bounds.height;
  // A figure that faces us is alike on both sides, and one in profile is narrow.
  const bool side_on = is_long_and_lopsided(shape);
  const double needed = side_on ? 1.15 : 1.45;
  const double certain = side_on ? 1.45 : 1.75;
  if (animal.evidence > (has_arms_round_head(upright, height) ? certain : needed)) return animal.skeleton;
  const bool long_lump =
      !upright.neck && !(upright.arms[0] && upright.arms[1]) && shape.bounds.width > 1.15 * height;
  return long_lump ? find_stocky_animal(shape, faces_left).value_or(upright) : upright;
}

/// A character file refuses a limb that ends where it starts. `size` is the figure's longer side.
void expect_limbs_to_have_length(const DrawnSkeleton& skeleton, double size) {
  constexpr double least_share = 0.005;
  for (const bool arm : {true, false}) {
    for (const std::size_t side : {0U, 1U}) {
      const std::optional<DrawnLimb>& limb = (arm ? skeleton.arms : skeleton.legs)[side];
      if (!limb || length(limb->end - limb->top) >= least_share * size) continue;
      const std::array names = chain_names(skeleton.body, arm, side);
      throw Error(fmt::format("'{}' cannot be in the same place as '{}'", names[2], names[0]));
    }
  }
}

}  // namespace

std::array<std::string, 3> chain_names(Body body, bool arm, std::size_t side) {
  const std::string last = side == 0 ? "_near" : "_far";
  if (body != Body::quadruped && arm) return {"arm" + last, "elbow" + last, "hand" + last};
  const std::string end = body != Body::quadruped ? last : (arm ? "_front" : "_back") + last;
  return {"leg" + end, "knee" + end, "foot" + end};
}

TraceOptions checked_options(TraceOptions options) {
  if (options.body == Body::crawler || options.body == Body::flyer)
    throw Error(fmt::format("a drawing is traced as a biped, a quadruped or a blob, not as a {}",
                            body_name(*options.body)));
  if (options.faces && options.faces != Facing::left && options.faces != Facing::right)
    throw Error("a drawing faces left or right");
  if (const auto& crop = options.crop;
      crop && (crop->empty() || !std::isfinite(crop->right() + crop->bottom())))
    throw Error("the crop must have a width and a height above 0");
  const auto has = [](Body body, const std::string& name) {
    return std::ranges::count(joint_names_of(body), name) > 0;
  };
  for (DrawnJoint& joint : options.joints) {
    joint.name = folded(joint.name);
    if (!options.body && !has(Body::blob, joint.name))
      options.body = has(Body::quadruped, joint.name) ? Body::quadruped : Body::biped;
    index_named("joint", joint.name, joint_names_of(options.body.value_or(Body::biped)));
  }
  return options;
}

DrawnSkeleton find_skeleton(const Silhouette& shape, const TraceOptions& options) {
  DrawnSkeleton found{.trunk = shape.centre};
  if (!options.body)
    found = likeliest_skeleton(shape,
                               options.faces ? std::optional(options.faces == Facing::left) : std::nullopt);
  if (options.body == Body::quadruped) found = find_quadruped(shape).skeleton;
  if (options.body == Body::biped) found = find_biped(shape);
  found.body = options.body.value_or(found.body);
  if (options.faces && found.faces_left != (options.faces == Facing::left)) {
    found.faces_left = !found.faces_left;
    if (found.body == Body::quadruped) {
      found = find_quadruped(shape, found.faces_left).skeleton;
    } else {
      if (found.arms[1]) std::swap(found.arms[0], found.arms[1]);
      std::swap(found.legs[0], found.legs[1]);
    }
  }
  if (found.body == Body::blob) found = {.faces_left = options.faces == Facing::left, .trunk = shape.centre};
  found.move_by(shape.to_picture);
  return found;
}

void correct_skeleton(DrawnSkeleton& skeleton, const Silhouette& shape, std::span<const DrawnJoint> given) {
  const Rect bounds = shape.to_picture.bounds(shape.bounds);
  for (const DrawnJoint& joint : given) {
    if (!bounds.grown(0.1 * std::max(bounds.width, bounds.height)).contains(joint.at)) {
      throw Error(fmt::format(
          "the joint '{}' at {:g},{:g} is off the figure, which runs from {:.0f},{:.0f} to {:.0f},{:.0f}",
          joint.name, joint.at.x, joint.at.y, std::round(bounds.x) + 0.0, std::round(bounds.y) + 0.0,
          bounds.right(), bounds.bottom()));
    }
    if (joint.name == "body") skeleton.trunk = joint.at;
    if (joint.name == "head") skeleton.neck = joint.at;
    if (std::ranges::count(loose_joints, joint.name) > 0) skeleton.others[joint.name] = joint.at;
  }
  for (const bool arm : {true, false}) correct_pair(skeleton, arm, shape, given);
  if (!given.empty()) expect_limbs_to_have_length(skeleton, std::max(bounds.width, bounds.height));
}

std::vector<DrawnJoint> named_joints(const DrawnSkeleton& skeleton) {
  std::vector<DrawnJoint> joints;
  if (skeleton.body != Body::blob) joints.push_back({"body", skeleton.trunk});
  if (skeleton.neck) joints.push_back({"head", *skeleton.neck});
  for (const bool arm : {true, false}) {
    for (const std::size_t side : {0U, 1U}) {
      const std::optional<DrawnLimb>& chain = (arm ? skeleton.arms : skeleton.legs)[side];
      if (!chain) continue;
      const std::array names = chain_names(skeleton.body, arm, side);
      joints.insert(joints.end(),
                    {{names[0], chain->top}, {names[1], chain->middle}, {names[2], chain->end}});
    }
  }
  for (const auto& [name, at] : skeleton.others) joints.push_back({name, at});
  return joints;
}

}  // namespace sprite::detail
