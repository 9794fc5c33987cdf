#include "rig/parts.hpp"

#include <fmt/format.h>

#include <map>

#include "core/names.hpp"
#include "raster/polygon.hpp"
#include "rig/drape.hpp"
#include "rig/faces.hpp"
#include "rig/fingers.hpp"
#include "rig/optional_states.hpp"
#include "rig/part_checks.hpp"

namespace sprite::detail {
namespace {

/// In design units: fine enough for hulls and bounds.
constexpr double rough = 0.25;
/// The length of the pieces that cloth is cut into, to follow the legs.
constexpr double drape_piece = 7;

class FigureBuilder {
 public:
  FigureBuilder(const Skeleton& skeleton, const std::vector<PartDef>& defs, double ink, double gaze)
      : skeleton_(skeleton), ink_(ink), gaze_(gaze) {
    for (const Chain& arm : skeleton.arms) plain_hands_.push_back(arm.end);
    for (const PartDef& def : defs) {
      stock_eyes_ = stock_eyes_ || std::holds_alternative<StockEye>(def.shape);
      optional_.note(def.eyes, def.mouths);
      const JointIndex joint = def.hands.empty() ? no_joint : skeleton.find(def.joint);
      if (joint != no_joint)
        std::erase_if(plain_hands_, [&](JointIndex hand) {
          return hand == joint || (def.mirror && hand == skeleton.other_side(joint));
        });
    }
  }

  /// One that is not `sound` only takes its id. Faults in what it refers to are reported.
  void add(const PartDef& def, bool sound, const Report& report) {
    const JointIndex joint = skeleton_.find(def.joint, report["joint"]);
    const Twins clip = find_clip(def, report["clip"]);
    Twins made;
    if (sound) {
      made.first = made.second = add_side(def, joint, clip.first, false);
      if (def.mirror) made.second = add_side(def, skeleton_.other_side(joint), clip.second, true);
    }
    ++source_;
    if (def.id.empty() || !report["id"].is_name(def.id)) return;
    if (!ids_.emplace(folded(def.id), made).second)
      report["id"].add(fmt::format("two parts have the id '{}'", def.id));
    if (made.first != no_part) parts_[made.first].id = folded(def.id);
  }

  [[nodiscard]] bool has_shaped(const std::string& id) const {
    const auto found = ids_.find(folded(id));
    return found != ids_.end() && found->second.first != no_part && !parts_[found->second.first].picture;
  }

  /// For when all have been added, since what hides a part comes after it.
  void check_cover(const PartDef& def, const Report& report) const {
    if (!ids_.contains(folded(def.under))) report.add(unknown_name("part id", def.under, keys_of(ids_)));
    if (same_name(def.under, def.id)) report.add("a part cannot be under itself");
  }

  std::vector<Part> take() { return std::move(parts_); }

 private:
  /// A part and its mirror image, which is the part itself if it has none.
  struct Twins {
    std::size_t first = no_part;
    std::size_t second = no_part;
  };

  [[nodiscard]] Twins find_clip(const PartDef& def, const Report& report) const {
    constexpr int deepest = 16;
    if (def.clip.empty()) return {};
    const auto found = ids_.find(folded(def.clip));
    if (found == ids_.end()) {
      report.add(unknown_name("id of an earlier part", def.clip, keys_of(ids_)));
      return {};
    }
    int depth = 0;
    for (std::size_t outer = found->second.first; outer != no_part; outer = parts_[outer].clip) {
      if (parts_[outer].picture || ++depth > deepest) {
        report.add(depth > deepest ? fmt::format("clips can nest at most {} deep", deepest)
                                   : "a part cannot be clipped to an image");
        return {};
      }
    }
    return found->second;
  }

  /// Adds the part or its mirror image, and returns the index of the first shape made.
  std::size_t add_side(PartDef def, JointIndex joint, std::size_t clip, bool mirrored) {
    const std::size_t first = parts_.size();
    const Transform mirror = mirrored ? Transform::scaling(-1, 1, {def.mirror.value_or(0), 0}) : Transform{};
    // A line that goes when the eyes widen is a brow, and stock eyes bring their own for the optional states.
    const bool is_brow =
        stock_eyes_ && def.stroke.widest() > 0 && std::ranges::count(def.eyes, Eyes::wide) == 0;
    if (!is_brow) def.eyes = optional_.added_to(def.eyes);
    def.mouths = optional_.added_to(def.mouths);
    Part::Face face = Part::Face::none;
    Rect anchor;
    std::shared_ptr<const Feature> feature;
    if (auto* eye = std::get_if<StockEye>(&def.shape)) {
      // Both eyes look the same way, so the second is moved, not mirrored.
      eye->at = mirror(eye->at);
      eye->far = eye->far != mirrored;
      face = eye->far ? Part::Face::far_eye : Part::Face::near_eye;
      anchor = {eye->at.x - eye->radius.x, eye->at.y - eye->radius.y, 2 * eye->radius.x, 2 * eye->radius.y};
      feature = std::make_shared<const Feature>(Feature{*eye, {}, def.fill});
      add_face(def, face_parts(def, *eye, gaze_),
               Transform::rotation(mirrored ? -def.angle : def.angle, eye->at), joint, clip);
    } else if (const auto* mouth = std::get_if<StockMouth>(&def.shape)) {
      face = Part::Face::mouth;
      anchor = mirror.bounds({mouth->at.x - mouth->width / 2, mouth->at.y - 1, mouth->width, 2});
      feature = std::make_shared<const Feature>(Feature{{}, *mouth, def.fill});
      add_face(def, face_parts(def, *mouth), mirror * Transform::rotation(def.angle, mouth->at), joint, clip);
    } else {
      add_shape(def, mirror, joint, clip);
      add_fingers();
    }
    for (Part& part : std::span(parts_).subspan(first)) {
      part.source = source_;
      part.twin = mirrored;
      part.face = face;
      part.anchor = anchor;
      part.under = folded(def.under);
      part.feature = feature;
    }
    return first;
  }

  /// The first filled part on a hand is its fist, unless the figure draws that hand's shapes itself.
  void add_fingers() {
    Part& fist = parts_.back();
    if (fist.clip != no_part || fist.picture || fist.stroke.widest() > 0 ||
        std::erase(plain_hands_, fist.joint) == 0)
      return;
    measure_part(fist);
    const Joint& hand = skeleton_.joints[fist.joint];
    const Point forearm = hand.at - skeleton_.joints[hand.parent].at;
    // A larger shape is a hand that is drawn with what it holds.
    if (std::max(fist.bounds.width, fist.bounds.height) > 2.5 * length(forearm)) return;
    std::ranges::move(fingers_of(fist, forearm), std::back_inserter(parts_));
  }

  void add_face(const PartDef& face, const std::vector<PartDef>& pieces, const Transform& place,
                JointIndex joint, std::size_t clip) {
    std::size_t inner_clip = no_part;
    for (const PartDef& piece : pieces) {
      if (!piece.id.empty()) inner_clip = parts_.size();
      add_shape(piece, place, joint, piece.clip.empty() ? clip : inner_clip);
      Part& part = parts_.back();
      part.eyes &= bits_of(face.eyes);
      part.mouths &= bits_of(face.mouths);
      part.hidden_by = folded(face.hidden_by);
      part.behind = face.behind;
    }
  }

  void add_shape(const PartDef& def, const Transform& place, JointIndex joint, std::size_t clip) {
    Part& part = parts_.emplace_back();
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
    part.behind = def.behind || (clip != no_part && parts_[clip].behind);
    part.eyes = bits_of(def.eyes);
    part.mouths = bits_of(def.mouths);
    part.hands = bits_of(def.hands);
    part.hidden_by = folded(def.hidden_by);
  }

  void set_geometry(Part& part, const PartDef& def, const Transform& place) const {
    if (const auto* limb = std::get_if<Limb>(&def.shape)) {
      for (const std::string& name : limb->joints) {
        part.limb.push_back(place.determinant() < 0 ? skeleton_.other_side(skeleton_.find(name))
                                                    : skeleton_.find(name));
      }
      if (const Chain* chain = skeleton_.chain_from(part.limb[0]);
          chain != nullptr && part.limb.size() == 1) {
        part.limb = {chain->top, chain->middle, chain->end};
      }
      std::vector<Point> through;
      through.reserve(part.limb.size());
      for (const JointIndex index : part.limb) through.push_back(skeleton_.joints[index].at);
      part.joint = part.limb[0];
      part.path = Path::curve(through);
      part.stroke = limb->span ? 0 : limb->width;
      if (limb->span) {
        part.cut = {*limb->span, limb->width};
        part.path = outline_of_cut(part.path, *part.cut, 1);
      }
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
      part.drapes = def.drape && skeleton_.legs.size() == 2;
      if (part.drapes && part.clip == no_part && def.stroke.widest() == 0)
        part.lining = lining_of(part.path, skeleton_);
      if (part.drapes || skeleton_.joints[part.joint].bend)
        part.path = subdivided(part.path, part.drapes ? drape_piece : 10);
    }
  }

  const Skeleton& skeleton_;
  double ink_;
  double gaze_;
  bool stock_eyes_ = false;
  OptionalStates optional_;
  std::vector<JointIndex> plain_hands_;  ///< Those that still need fingers.
  std::vector<Part> parts_;
  std::map<std::string, Twins> ids_;
  std::size_t source_ = 0;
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

std::vector<Point> measure_part(Part& part) {
  Polygon area = flatten(part.path, {}, rough);
  // What bends with a limb may come to cross itself.
  part.simple =
      !part.cut && !part.drapes && part.stroke.widest() == 0 && part.ink.widest() > 0 && is_simple(area);
  if (part.stroke.widest() > 0) area = widen(area, part.stroke, rough);
  part.bounds = area.bounds();
  if (part.face == Part::Face::none) part.anchor = part.bounds;
  part.area = 0;
  for (const Polygon::Contour& contour : area.contours) {
    const std::span<const Point> points = area.points_of(contour);
    for (std::size_t i = 0; i < points.size(); ++i)
      part.area += cross(points[i], points[(i + 1) % points.size()]) / 2;
  }
  part.area = std::abs(part.area);
  return std::move(area.points);
}

void wrap_joints(Figure& figure) {
  for (Joint& joint : figure.skeleton.joints) joint.hull.clear();
  for (Part& part : figure.parts) {
    const std::vector<Point> edge = measure_part(part);
    if (part.clip != no_part || !part.outline || !part.limb.empty() || part.drapes || !part.shows_in({}) ||
        (part.hands & 1U) == 0)
      continue;
    std::vector<Point>& hull = figure.skeleton.joints[part.joint].hull;
    hull.insert(hull.end(), edge.begin(), edge.end());
  }
  for (Joint& joint : figure.skeleton.joints) {
    joint.hull = convex_hull(std::move(joint.hull));
    if (joint.tip_given) continue;
    joint.tip = joint.at;
    for (const Point point : joint.hull) {
      if (length(point - joint.at) > length(joint.tip - joint.at)) joint.tip = point;
    }
  }
}

Figure build_figure(Skeleton skeleton, const std::vector<PartDef>& defs, double ink, const ColorTable& colors,
                    const Report& report) {
  Figure figure{std::move(skeleton), {}};
  PartChecker checker(figure.skeleton, colors);
  FigureBuilder builder(figure.skeleton, defs, ink, 1);
  for (std::size_t i = 0; i < defs.size(); ++i) {
    const Report at = report["part"][i];
    const bool good_style = checker.check_style(defs[i], at);
    builder.add(defs[i], checker.check_shape(defs[i], at) && good_style, at);
  }
  for (std::size_t i = 0; i < defs.size(); ++i) {
    if (!defs[i].under.empty()) builder.check_cover(defs[i], report["part"][i]["under"]);
  }
  figure.parts = builder.take();
  wrap_joints(figure);
  measure(figure, ink);
  return figure;
}

std::vector<Part> shape_parts(const Skeleton& skeleton, const std::vector<PartDef>& defs, double ink,
                              double gaze) {
  FigureBuilder builder(skeleton, defs, ink, gaze);
  for (const PartDef& def : defs) {
    findings_of([&](const Report& ignored) {
      builder.add(def, def.clip.empty() || builder.has_shaped(def.clip), ignored);
    });
  }
  return builder.take();
}

}  // namespace sprite::detail
