#include "rig/parts.hpp"

#include <fmt/format.h>

#include <map>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "raster/polygon.hpp"
#include "rig/faces.hpp"
#include "rig/palettes.hpp"

namespace sprite::detail {
namespace {

/// In design units: fine enough for hulls and bounds.
constexpr double rough = 0.25;

template <class State>
unsigned bits_of(const std::vector<State>& states) {
  unsigned bits = states.empty() ? ~0U : 0;
  for (const State state : states) bits |= 1U << (static_cast<unsigned>(state) & 31);
  return bits;
}

Point centre_of(const Rect& rect) { return {rect.x + rect.width / 2, rect.y + rect.height / 2}; }

/// The same curve in short pieces, so that moving its control points bends it smoothly.
Path subdivided(const Path& path, double longest) {
  Path result;
  const auto add = [&](Point a, Point b, Point c, Point d) {
    const double size = length(b - a) + length(c - b) + length(d - c);
    for (int left = static_cast<int>(std::min(size / longest, 5.0)) + 1; left > 0; --left) {
      const double t = 1.0 / left;
      const Point ab = mix(a, b, t);
      const Point bc = mix(b, c, t);
      c = mix(c, d, t);
      b = mix(bc, c, t);
      a = mix(mix(ab, bc, t), b, t);
      result.cubic_to(ab, mix(ab, bc, t), a);
    }
  };
  const Point* p = path.points().data();
  Point start;
  for (const Path::Verb verb : path.verbs()) {
    const Point from = result.current();
    if (verb == Path::Verb::move) {
      start = *p++;
      result.move_to(start);
    } else if (verb == Path::Verb::cubic) {
      add(from, p[0], p[1], p[2]);
      p += 3;
    } else {
      const Point to = verb == Path::Verb::line ? *p++ : start;
      add(from, mix(from, to, 1.0 / 3), mix(from, to, 2.0 / 3), to);
      if (verb == Path::Verb::close) result.close();
    }
  }
  return result;
}

/// Unlike `&&`, it lets every check run and report.
bool all(std::initializer_list<bool> checks) { return std::ranges::count(checks, false) == 0; }

bool check_radius(Point radius, const Report& report) {
  return report.within(radius.x, 0.001, limits::coordinate) &&
         report.within(radius.y, 0.001, limits::coordinate);
}

bool check_width(Taper width, const Report& report) {
  return report.within(width.start, 0, limits::line_width) && report.within(width.end, 0, limits::line_width);
}

class FigureBuilder {
 public:
  FigureBuilder(Figure& figure, double ink, const ColorTable& colors)
      : figure_(figure), ink_(ink), colors_(colors) {}

  void add(const PartDef& def, const Report& report) {
    const bool good_style = check_style(def, report);
    const bool good_shape = std::visit([&](const auto& shape) { return check(shape, report); }, def.shape);
    const JointIndex joint = skeleton().find(def.joint, report["joint"]);
    const Twins clip = find_clip(def, report["clip"]);
    Twins made;
    if (good_style && good_shape) {
      made.first = made.second = add_side(def, joint, clip.first, false);
      if (def.mirror) made.second = add_side(def, other_side(joint), clip.second, true);
    }
    if (def.id.empty() || !report["id"].is_name(def.id)) return;
    if (!ids_.emplace(folded(def.id), made).second)
      report["id"].add(fmt::format("two parts have the id '{}'", def.id));
    if (made.first != no_part) figure_.parts[made.first].id = folded(def.id);
  }

  /// Wraps each joint's parts in a hull, and takes the furthest point as its tip.
  void finish() {
    for (Joint& joint : figure_.skeleton.joints) {
      joint.hull = convex_hull(std::move(joint.hull));
      if (joint.tip_given) continue;
      joint.tip = joint.at;
      for (const Point point : joint.hull) {
        if (length(point - joint.at) > length(joint.tip - joint.at)) joint.tip = point;
      }
    }
  }

 private:
  /// A part and its mirror image, which is the part itself if it has none.
  struct Twins {
    std::size_t first = no_part;
    std::size_t second = no_part;
  };

  [[nodiscard]] const Skeleton& skeleton() const { return figure_.skeleton; }

  [[nodiscard]] JointIndex other_side(JointIndex joint) const {
    const std::string& name = skeleton().joints[joint].name;
    const std::string stem = name.substr(0, name.rfind('_') + 1);
    JointIndex other = no_joint;
    if (name == stem + "near") other = skeleton().find(stem + "far");
    if (name == stem + "far") other = skeleton().find(stem + "near");
    return other == no_joint ? joint : other;
  }

  [[nodiscard]] bool check_style(const PartDef& def, const Report& report) const {
    check_color(def.fill, colors_, report["fill"]);
    check_color(def.ink_color, colors_, report["ink_color"]);
    return all({report["tone"].within(def.tone, -1, 1), report["opacity"].within(def.opacity, 0, 1),
                report["depth"].within(def.depth, 0, limits::line_width),
                report["angle"].within(def.angle, -7, 7),
                report["mirror"].within(def.mirror.value_or(0), -limits::coordinate, limits::coordinate),
                check_width(def.ink.value_or(0), report["ink"]), check_width(def.stroke, report["stroke"]),
                !def.gradient || check_gradient(*def.gradient, report["gradient"])});
  }

  [[nodiscard]] bool check_gradient(const Gradient& gradient, const Report& report) const {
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
      check_color(gradient.stops[i].color, colors_, report["stops"][i]);
      good = report["stops"].within(gradient.stops[i].at, 0, 1) && good;
    }
    return good;
  }

  static bool check(std::monostate /*none*/, const Report& report) {
    report.add("a part needs a shape: blob, limb, box, star, polygon, path, image, eye or mouth");
    return false;
  }

  static bool check(const Blob& blob, const Report& report) {
    return all({report["blob"]["at"].within(blob.at), check_radius(blob.radius, report["blob"]["radius"])});
  }

  bool check(const Path& path, const Report& report) {
    const bool over_before = points_ > limits::path_points;
    points_ += path.points().size();
    if (points_ > limits::path_points) {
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

  [[nodiscard]] bool check(const Limb& limb, const Report& report) const {
    const Report at = report["limb"];
    if (limb.joints.empty() || limb.joints.size() > limits::joints) {
      at["joints"].add(fmt::format("a limb needs from 1 to {} joints", limits::joints));
      return false;
    }
    bool good = true;
    for (const std::string& name : limb.joints)
      good = skeleton().find(name, at["joints"]) == skeleton().find(name) && good;
    if (good && limb.joints.size() == 1 &&
        skeleton().chain_from(skeleton().find(limb.joints[0])) == nullptr) {
      at["joints"].add(fmt::format("'{}' does not start an arm or a leg, so the limb needs a second joint",
                                   limb.joints[0]));
      good = false;
    }
    return check_width(limb.width, at["width"]) &&
           at["width"].within(limb.width.widest(), 0.001, limits::line_width) && good;
  }

  static bool check(const Picture& picture, const Report& report) {
    if (!picture.paint || picture.bounds.empty()) {
      report["image"].add("a picture needs bounds and a painter");
      return false;
    }
    return report["image"].within({picture.bounds.x, picture.bounds.y}) &&
           report["image"].within({picture.bounds.right(), picture.bounds.bottom()}) &&
           std::ranges::all_of(picture.hull, [at = report["image"]](Point p) { return at.within(p); });
  }

  static bool check(const StockEye& eye, const Report& report) {
    return all({report["eye"]["at"].within(eye.at), check_radius(eye.radius, report["eye"]["radius"]),
                report["eye"]["lid"].within(eye.lid, 0, 1)});
  }

  static bool check(const StockMouth& mouth, const Report& report) {
    return all({report["mouth"]["at"].within(mouth.at),
                report["mouth"]["width"].within(mouth.width, 0.001, limits::coordinate)});
  }

  [[nodiscard]] Twins find_clip(const PartDef& def, const Report& report) const {
    constexpr int deepest = 16;
    if (def.clip.empty()) return {};
    const auto found = ids_.find(folded(def.clip));
    if (found == ids_.end()) {
      report.add(unknown_name("id of an earlier part", def.clip, keys_of(ids_)));
      return {};
    }
    int depth = 0;
    for (std::size_t outer = found->second.first; outer != no_part; outer = figure_.parts[outer].clip) {
      if (figure_.parts[outer].picture || ++depth > deepest) {
        report.add(depth > deepest ? fmt::format("clips can nest at most {} deep", deepest)
                                   : "a part cannot be clipped to an image");
        return {};
      }
    }
    return found->second;
  }

  /// Adds the part or its mirror image, and returns the index of the first shape made.
  std::size_t add_side(PartDef def, JointIndex joint, std::size_t clip, bool mirrored) {
    const std::size_t first = figure_.parts.size();
    const Transform mirror = mirrored ? Transform::scaling(-1, 1, {def.mirror.value_or(0), 0}) : Transform{};
    if (auto* eye = std::get_if<StockEye>(&def.shape)) {
      // Both eyes look the same way, so the second is moved, not mirrored.
      eye->at = mirror(eye->at);
      eye->far = eye->far != mirrored;
      add_face(def, face_parts(def, *eye), Transform::rotation(mirrored ? -def.angle : def.angle, eye->at),
               joint, clip);
    } else if (const auto* mouth = std::get_if<StockMouth>(&def.shape)) {
      add_face(def, face_parts(def, *mouth), mirror * Transform::rotation(def.angle, mouth->at), joint, clip);
    } else {
      add_shape(def, mirror, joint, clip);
    }
    return first;
  }

  void add_face(const PartDef& face, const std::vector<PartDef>& pieces, const Transform& place,
                JointIndex joint, std::size_t clip) {
    std::size_t inner_clip = no_part;
    for (const PartDef& piece : pieces) {
      if (!piece.id.empty()) inner_clip = figure_.parts.size();
      add_shape(piece, place, joint, piece.clip.empty() ? clip : inner_clip);
      Part& part = figure_.parts.back();
      part.eyes &= bits_of(face.eyes);
      part.mouths &= bits_of(face.mouths);
      part.hidden_by = folded(face.hidden_by);
      part.behind = face.behind;
    }
  }

  void add_shape(const PartDef& def, const Transform& place, JointIndex joint, std::size_t clip) {
    Part& part = figure_.parts.emplace_back();
    part.joint = joint;
    part.clip = clip;
    part.stroke = def.stroke;
    set_geometry(part, def, place);
    const bool bare = def.stroke.widest() > 0 || part.picture || clip != no_part;
    part.ink = part.picture ? 0 : def.ink.value_or(bare ? 0 : ink_);
    part.fill = def.fill;
    part.gradient = def.gradient;
    if (part.gradient) {
      part.gradient->from = place(part.gradient->from);
      part.gradient->to = place(part.gradient->to);
      std::ranges::stable_sort(part.gradient->stops, {}, &GradientStop::at);
    }
    part.ink_color = def.ink_color;
    part.tone = def.tone;
    part.opacity = def.opacity;
    const bool soft = std::holds_alternative<Blob>(def.shape) && clip == no_part && def.stroke.widest() == 0;
    part.shade = part.picture ? Shade::flat : def.shade.value_or(soft ? Shade::soft : Shade::flat);
    part.depth = def.depth;
    part.merge = def.merge;
    part.outline = def.outline;
    part.behind = def.behind || (clip != no_part && figure_.parts[clip].behind);
    part.eyes = bits_of(def.eyes);
    part.mouths = bits_of(def.mouths);
    part.hidden_by = folded(def.hidden_by);
    measure(part);
  }

  void set_geometry(Part& part, const PartDef& def, const Transform& place) const {
    if (const auto* limb = std::get_if<Limb>(&def.shape)) {
      for (const std::string& name : limb->joints) {
        part.limb.push_back(place.determinant() < 0 ? other_side(skeleton().find(name))
                                                    : skeleton().find(name));
      }
      if (const Chain* chain = skeleton().chain_from(part.limb[0]);
          chain != nullptr && part.limb.size() == 1) {
        part.limb = {chain->top, chain->middle, chain->end};
      }
      std::vector<Point> through;
      through.reserve(part.limb.size());
      for (const JointIndex index : part.limb) through.push_back(skeleton().joints[index].at);
      part.joint = part.limb[0];
      part.path = Path::curve(through);
      part.stroke = limb->width;
    } else if (const auto* picture = std::get_if<Picture>(&def.shape)) {
      part.picture = std::make_shared<const Picture>(*picture);
      part.picture_space = place * Transform::rotation(def.angle, centre_of(picture->bounds));
      part.path = (picture->hull.size() < 3 ? Path::box(picture->bounds) : Path::polygon(picture->hull))
                      .transformed(part.picture_space);
      part.stroke = 0;
    } else {
      const auto* blob = std::get_if<Blob>(&def.shape);
      const Path path = blob != nullptr ? Path::ellipse(blob->at, blob->radius) : std::get<Path>(def.shape);
      const Point centre = def.angle == 0 ? Point{} : centre_of(flatten(path, {}, rough).bounds());
      part.path = path.transformed(place * Transform::rotation(def.angle, centre));
      if (skeleton().joints[part.joint].bend) part.path = subdivided(part.path, 10);
    }
  }

  void measure(Part& part) {
    Polygon area = flatten(part.path, {}, rough);
    part.simple = part.stroke.widest() == 0 && part.ink.widest() > 0 && is_simple(area);
    if (part.stroke.widest() > 0) area = widen(area, part.stroke, rough);
    part.bounds = area.bounds();
    if (part.clip != no_part || !part.outline || !part.limb.empty() || (part.eyes & part.mouths & 1U) == 0)
      return;
    std::vector<Point>& hull = figure_.skeleton.joints[part.joint].hull;
    hull.insert(hull.end(), area.points.begin(), area.points.end());
  }

  Figure& figure_;
  double ink_;
  const ColorTable& colors_;
  std::map<std::string, Twins> ids_;
  std::size_t points_ = 0;
};

}  // namespace

std::size_t Figure::find_part(const std::string& id, const Report& report) const {
  const auto found = std::ranges::find(parts, folded(id), &Part::id);
  if (found != parts.end()) return static_cast<std::size_t>(found - parts.begin());
  std::vector<std::string> ids;
  for (const Part& part : parts) {
    if (!part.id.empty()) ids.push_back(part.id);
  }
  report.add(unknown_name("part id", id, ids));
  return no_part;
}

Figure build_figure(Skeleton skeleton, const std::vector<PartDef>& defs, double ink, const ColorTable& colors,
                    const Report& report) {
  Figure figure{std::move(skeleton), {}};
  FigureBuilder builder(figure, ink, colors);
  for (std::size_t i = 0; i < defs.size(); ++i) builder.add(defs[i], report["part"][i]);
  builder.finish();
  measure(figure, ink);
  return figure;
}

}  // namespace sprite::detail
