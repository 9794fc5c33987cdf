#include "rig/part_checks.hpp"

#include <fmt/format.h>

#include <sprite/limits.hpp>

#include "rig/palettes.hpp"

namespace sprite::detail {
namespace {

/// Unlike `&&`, it lets every check run and report.
bool all(std::initializer_list<bool> checks) { return std::ranges::count(checks, false) == 0; }

bool check_radius(Point radius, const Report& report) {
  return report.within(radius.x, 0.001, limits::coordinate) &&
         report.within(radius.y, 0.001, limits::coordinate);
}

bool check_width(Taper width, const Report& report) {
  return report.within(width.start, 0, limits::line_width) && report.within(width.end, 0, limits::line_width);
}

bool check_gradient(const Gradient& gradient, const ColorTable& colors, const Report& report) {
  if (!report["from"].within(gradient.from) || !report["to"].within(gradient.to)) return false;
  if (length(gradient.to - gradient.from) < 0.001) {
    report["to"].add("a gradient's 'from' and 'to' must be apart");
    return false;
  }
  if (gradient.stops.empty() || gradient.stops.size() > limits::curve_terms) {
    report["stops"].add(fmt::format("a gradient needs from 1 to {} stops", limits::curve_terms));
    return false;
  }
  bool good = true;
  for (std::size_t i = 0; i < gradient.stops.size(); ++i) {
    check_color(gradient.stops[i].color, colors, report["stops"][i]);
    good = report["stops"].within(gradient.stops[i].at, 0, 1) && good;
  }
  return good;
}

bool check_own(std::monostate /*none*/, const Report& report) {
  report.add("a part needs a shape: blob, limb, box, star, polygon, path, half, image, eye or mouth");
  return false;
}

bool check_own(const Blob& blob, const Report& report) {
  return all({report["blob"]["at"].within(blob.at), check_radius(blob.radius, report["blob"]["radius"])});
}

bool check_path(const Path& path, std::size_t& points, const Report& report) {
  const bool over_before = points > limits::path_points;
  points += path.points().size();
  if (points > limits::path_points) {
    if (!over_before)
      report["path"].add(fmt::format("the paths have more than {} points in all", limits::path_points));
    return false;
  }
  const Report at = report["path"];
  const bool draws = std::ranges::any_of(
      path.verbs(), [](Path::Verb verb) { return verb == Path::Verb::line || verb == Path::Verb::cubic; });
  if (!draws) at.add("the path draws nothing");
  return draws && std::ranges::all_of(path.points(), [&](Point p) { return at.within(p); });
}

bool check_limb(const Limb& limb, const Skeleton& skeleton, const Report& report) {
  const Report at = report["limb"];
  if (limb.joints.empty() || limb.joints.size() > limits::joints) {
    at["joints"].add(fmt::format("a limb needs from 1 to {} joints", limits::joints));
    return false;
  }
  bool good = true;
  for (const std::string& name : limb.joints)
    good = skeleton.find(name, at["joints"]) == skeleton.find(name) && good;
  if (good && limb.joints.size() == 1 && skeleton.chain_from(skeleton.find(limb.joints[0])) == nullptr) {
    at["joints"].add(
        fmt::format("'{}' does not start an arm or a leg, so the limb needs a second joint", limb.joints[0]));
    good = false;
  }
  if (limb.span)
    good = at["span"].within(limb.span->start, 0, 0.99) &&
           at["span"].within(limb.span->end, limb.span->start + 0.005, 1) && good;
  return check_width(limb.width, at["width"]) &&
         at["width"].within(limb.width.widest(), 0.001, limits::line_width) && good;
}

bool check_own(const Picture& picture, const Report& report) {
  if (!picture.paint || picture.bounds.empty()) {
    report["image"].add("a picture needs bounds and a painter");
    return false;
  }
  return report["image"].within({picture.bounds.x, picture.bounds.y}) &&
         report["image"].within({picture.bounds.right(), picture.bounds.bottom()}) &&
         std::ranges::all_of(picture.hull, [at = report["image"]](Point p) { return at.within(p); });
}

bool check_own(const StockEye& eye, const Report& report) {
  return all({report["eye"]["at"].within(eye.at), check_radius(eye.radius, report["eye"]["radius"]),
              report["eye"]["lid"].within(eye.lid, 0, 1)});
}

bool check_own(const StockMouth& mouth, const Report& report) {
  return all({report["mouth"]["at"].within(mouth.at),
              report["mouth"]["width"].within(mouth.width, 0.001, limits::coordinate)});
}

}  // namespace

bool PartChecker::check_style(const PartDef& def, const Report& report) const {
  check_color(def.fill, colors_, report["fill"]);
  check_color(def.ink_color, colors_, report["ink_color"]);
  return all({report["tone"].within(def.tone, -1, 1), report["opacity"].within(def.opacity, 0, 1),
              report["depth"].within(def.depth, 0, limits::line_width),
              report["angle"].within(def.angle, -7, 7),
              report["mirror"].within(def.mirror.value_or(0), -limits::coordinate, limits::coordinate),
              check_width(def.ink.value_or(0), report["ink"]), check_width(def.stroke, report["stroke"]),
              !def.gradient || check_gradient(*def.gradient, colors_, report["gradient"])});
}

bool PartChecker::check_shape(const PartDef& def, const Report& report) {
  return std::visit(
      [&]<class Shape>(const Shape& shape) {
        if constexpr (std::is_same_v<Shape, Path>) {
          return check_path(shape, points_, report);
        } else if constexpr (std::is_same_v<Shape, Limb>) {
          return check_limb(shape, skeleton_, report);
        } else {
          return check_own(shape, report);
        }
      },
      def.shape);
}

}  // namespace sprite::detail
