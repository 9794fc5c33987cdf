#include "pixel/features.hpp"

#include <climits>

#include "core/numbers.hpp"
#include "rig/faces.hpp"
#include "rig/palettes.hpp"
#include "rig/snapping.hpp"

namespace sprite::detail {
namespace {

/// A feature larger than this, in pixels, is drawn from its shapes.
constexpr double largest_glyph = 28;
/// Small eyes are drawn a little smaller than they are, since a pixel has no soft edge.
constexpr double eye_share = 0.95;
constexpr int least_ringed_eye = 9;
constexpr double small_eye_share = 0.84;
/// A smile no wider than this, in pixels, is left out if it has no room.
constexpr int widest_spare_mouth = 6;

bool is_stock_eye(const ShapeSource& source) { return source.part->face != Part::Face::mouth; }

Transform nearest_upright(const Transform& carrier) {
  const double side = carrier.determinant() < 0 ? -1 : 1;
  const double angle = whole((carrier * Transform::scaling(side, 1)).angle() / (pi / 2) * 0.999) * (pi / 2);
  const double c = std::round(std::cos(angle));
  const double s = std::round(std::sin(angle));
  return {c * side, s * side, -s, c, 0, 0};
}

/// The first of `count` pixels about `middle`. Rounding errors never decide it.
int first_pixel(double middle, int count) {
  return static_cast<int>(std::floor(middle - count / 2.0 + 0.5 + 1e-6));
}

}  // namespace

FeaturePainter::FeaturePainter(Cells& cells, FaceTrim& trim, const PixelJob& job)
    : cells_(cells), trim_(trim), job_(job), feature_of_(job.sources.size(), none) {
  for (std::size_t i = 0; i < job.sources.size(); ++i) {
    const ShapeSource& source = job.sources[i];
    if (source.part == nullptr || !source.part->feature) continue;
    const Part& part = *source.part;
    const auto same = [&](const Placed& other) {
      const Part& first = *other.source->part;
      return first.feature == part.feature && length(centre_of(first.anchor) - centre_of(part.anchor)) < 1;
    };
    const Point size = Point{part.anchor.width, part.anchor.height} * job.pixels_for(source);
    if (std::max(size.x, size.y) > largest_glyph) continue;
    feature_of_[i] = static_cast<std::size_t>(std::ranges::find_if(features_, same) - features_.begin());
    if (feature_of_[i] < features_.size()) continue;
    const Transform upright = nearest_upright(source.carrier);
    // A figure that is shrinking away takes its face with it.
    const double growth =
        job.grid * std::sqrt(std::abs(source.carrier.determinant())) / job.pixels_for(source);
    features_.push_back({i, &source, upright,
                         upright.inverse()(source.carrier(centre_of(part.anchor)) * job.grid),
                         size * (std::abs(growth - 1) < 0.25 ? 1 : std::min(growth, 2.0))});
    features_.back().nose_left = part.face == Part::Face::far_eye;
  }
  pair_eyes();
}

/// Two eyes are a pair if they are side by side and about as tall.
void FeaturePainter::pair_eyes() {
  for (std::size_t i = 0; i < features_.size(); ++i) {
    for (std::size_t j = i + 1; j < features_.size() && features_[i].twin == none; ++j) {
      Placed& one = features_[i];
      Placed& other = features_[j];
      const Rect& a = one.source->part->anchor;
      const Rect& b = other.source->part->anchor;
      const double taller = std::max(a.height, b.height);
      if (!is_stock_eye(*one.source) || !is_stock_eye(*other.source) || other.twin != none ||
          one.upright != other.upright || std::abs(a.height - b.height) > 0.3 * taller ||
          std::abs(centre_of(a).y - centre_of(b).y) > 0.6 * taller)
        continue;
      one.twin = j;
      other.twin = i;
      one.size = other.size = mix(one.size, other.size, one.size.x > other.size.x ? 0.3 : 0.7);
      one.nose_left = one.centre.x > other.centre.x;
      other.nose_left = !one.nose_left;
      const bool tilted =
          std::abs(one.centre.y - other.centre.y) > 0.4 * std::abs(one.centre.x - other.centre.x);
      if (!tilted) one.centre.y = other.centre.y = (one.centre.y + other.centre.y) / 2;
    }
  }
}

EyeForm FeaturePainter::form_of(const Placed& eye) const {
  const Placed& leader = eye.twin == none || !eye.nose_left ? eye : features_[eye.twin];
  return {leader.source->part->feature->eye, eye.size * (eye.size.y < 5 ? small_eye_share : eye_share),
          job_.pose.facing == Facing::down, leader.exposed};
}

Cell* FeaturePainter::cell_at(const Placed& feature, int x, int y) const {
  const Point at = feature.upright({x + 0.5, y + 0.5});
  const auto column = static_cast<int>(std::floor(at.x));
  const auto row = static_cast<int>(std::floor(at.y));
  return cells_.can_paint(column, row) ? &cells_.at(column, row) : nullptr;
}

/// How many pixels of an eye's middle row, and of the cheek beside it, would be off its head.
int FeaturePainter::overhang(const Placed& eye, int shift) const {
  const void* joint = &eye.source->figure->skeleton.joints[eye.source->part->joint];
  int count = 0;
  for (int x = eye.box.x - 1; x <= eye.box.right(); ++x) {
    const Cell* cell = cell_at(eye, x + shift, eye.box.y + eye.box.height / 2);
    count += cell == nullptr || cells_.patches[cell->patch].joint != joint ? 1 : 0;
  }
  return count;
}

/// Puts an eye, and its twin, on whole pixels: clear of the head's edge and of each other. Returns how many
/// pixels of cheek they still lack.
int FeaturePainter::place_pair(Placed& eye) {
  const Glyph open = open_eye(form_of(eye));
  Placed& twin = eye.twin == none ? eye : features_[eye.twin];
  for (Placed* one : {&eye, &twin}) {
    // Mirrored, so that the eyes of a symmetrical face round the same way.
    const int left = one->nose_left ? first_pixel(one->centre.x, open.width())
                                    : -first_pixel(-one->centre.x, open.width()) - open.width();
    one->box = {left, first_pixel(one->centre.y, open.height()), open.width(), open.height()};
    one->seated = true;
    const int inward = one->nose_left ? -1 : 1;
    if (overhang(*one, 0) <= 2 && overhang(*one, inward) < overhang(*one, 0)) one->box.x += inward;
  }
  if (&twin == &eye) return overhang(eye, 0);
  PixelRect& left = eye.nose_left ? twin.box : eye.box;
  PixelRect& right = eye.nose_left ? eye.box : twin.box;
  const int lack = std::max(left.right() + (open.width() > 1 ? 2 : 1) - right.x, 0);
  const int each = job_.pose.facing == Facing::down ? (lack + 1) / 2 : 0;
  left.x -= std::max(lack - each, each);
  right.x += each;
  return overhang(eye, 0) + overhang(twin, 0);
}

/// Small eyes that would run into the outline are drawn a size smaller, if that clears it.
void FeaturePainter::seat(Placed& eye) {
  Placed& twin = eye.twin == none ? eye : features_[eye.twin];
  const int lack = place_pair(eye);
  if (lack == 0) return;
  const auto lacks_both = [&](const Placed& one) {
    return overhang(one, -1) > 0 && overhang(one, 0) > 0 && overhang(one, 1) > 0;
  };
  eye.exposed = twin.exposed = lacks_both(eye) && lacks_both(twin);
  if (eye.exposed || eye.box.width < 3) return;
  const Point size = eye.size;
  eye.size = twin.size = size - Point{1, 0.8};
  if (place_pair(eye) == 0) return;
  eye.size = twin.size = size;
  place_pair(eye);
}

double FeaturePainter::eye_height_beside(const ShapeSource& source) const {
  double height = 0;
  for (const Placed& eye : features_) {
    if (is_stock_eye(*eye.source) && eye.source->figure == source.figure &&
        eye.source->part->joint == source.part->joint)
      height = std::max(height, eye.size.y);
  }
  return height;
}

void FeaturePainter::paint(std::size_t shape) {
  Placed& feature = features_[feature_of_[shape]];
  if (feature.shape != shape) return;
  if (!is_stock_eye(*feature.source)) return paint_mouth(feature);
  if (!feature.seated) seat(feature);
  stamp(feature, eye_glyph(form_of(feature), job_.pose.eyes, feature.nose_left), feature.box.x, feature.box.y,
        false);
}

/// How many pixels of a mouth would be off the face, or touch its edge, an eye or something dark.
int FeaturePainter::crowding(const Placed& mouth, const Glyph& glyph, int left, int top) const {
  const auto taken = [&](int x, int y) {
    const Cell* cell = cell_at(mouth, left + x, top + y);
    if (cell == nullptr || cell->empty()) return true;
    const CellOwner& owner = cells_.patches[cell->patch];
    return owner.role == CellOwner::Role::feature || job_.swatches.is_dark(cell->coat) ||
           (owner.role != CellOwner::Role::head && mouth.source->figure->skeleton.measures.has_head);
  };
  int count = 0;
  for (int y = 0; y < glyph.height(); ++y) {
    for (int x = 0; x < glyph.width(); ++x) {
      const bool drawn = glyph.at(x, y) != '.';
      const bool touches = taken(x - 1, y) || taken(x + 1, y) || taken(x, y - 1) || taken(x, y + 1);
      // A tooth may touch the chin.
      count += drawn && (taken(x, y) || (touches && glyph.at(x, y) != 'o')) ? 1 : 0;
    }
  }
  return count;
}

/// It moves a little, and then narrows, to find room. One at rest that finds none is left out.
void FeaturePainter::paint_mouth(const Placed& mouth) {
  const double on_axis =
      mouth.upright.inverse()(mouth.source->carrier({0, mouth.source->part->anchor.y}) * job_.grid).x;
  const bool centred = std::abs(mouth.centre.x - on_axis) < 0.2 && mouth.size.x >= 1.5;
  const auto width = static_cast<int>(centred ? 2 * whole(mouth.size.x / 2) : whole(mouth.size.x));
  struct Fit {
    int cost = INT_MAX;
    int crowded = 0;
    Glyph glyph{};
    int left = 0;
    int top = 0;
  } best;
  for (int less = 0; less <= 4 && (less == 0 || width - less >= 2); less += centred ? 2 : 1) {
    const Glyph glyph = mouth_glyph(mouth.source->part->feature->mouth.style, job_.pose.mouth, width - less);
    const int left = first_pixel(mouth.centre.x, glyph.width());
    const int top = first_pixel(mouth.centre.y + (glyph.height() == 1 ? 0.3 : 0), 1);
    for (const int drop : {0, -1, 1, -2}) {
      const int crowded = crowding(mouth, glyph, left, top + drop);
      const int cost = 8 * crowded + 2 * less + std::abs(drop);
      if (cost < best.cost) best = {cost, crowded, glyph, left, top + drop};
    }
    if (best.crowded == 0) break;
  }
  const bool spare = job_.pose.mouth == Mouth::smile && width <= widest_spare_mouth;
  if (!spare || best.crowded == 0) stamp(mouth, best.glyph, best.left, best.top, spare);
}

void FeaturePainter::stamp(const Placed& feature, const Glyph& glyph, int left, int top, bool on_trial) {
  const Part& part = *feature.source->part;
  const Swatches& swatches = job_.swatches;
  const auto named = [&](const std::string& name) {
    return name == "ink" ? Swatches::ink : swatches.nearest(resolve(name, job_.look.palette));
  };
  const Coat ink = named(part.ink_color);
  const Coat fill = named(part.feature->fill);
  const bool eye = is_stock_eye(*feature.source);
  const Coat bead = part.feature->eye.style == EyeStyle::bead ? fill : ink;
  // An eyeball has a line round it if there is room.
  const bool ringed = eye && feature.box.height >= least_ringed_eye;
  // A smaller one has only its upper lid, as a ring would read as spectacles.
  const Cell* brow = cell_at(feature, left + feature.box.width / 2, top - 2);
  const bool lidded = eye && !ringed && feature.box.height >= 4 && brow != nullptr && !brow->empty();
  const std::uint16_t patch =
      cells_.add({2 * feature.source->group, &feature.source->figure->skeleton.joints[part.joint], nullptr,
                  ringed ? 1.0 : 0.0, 1.0 * feature.box.width, CellOwner::Role::feature});
  const bool white = eye &&
                     (job_.pose.eyes == Eyes::wide || job_.pose.eyes == Eyes::worried ||
                      part.feature->eye.style == EyeStyle::round) &&
                     std::ranges::any_of(glyph.rows, [](const std::string& row) {
                       return row.find('o') != std::string::npos;
                     });
  if (on_trial) trim_.begin(cells_.patches[patch].joint, true);
  for (int y = 0; y < glyph.height(); ++y) {
    for (int x = 0; x < glyph.width(); ++x) {
      const char letter = glyph.at(x, y);
      Cell* cell = cell_at(feature, left + glyph.left + x, top + glyph.top + y);
      if (letter == '.' || cell == nullptr || (cell->empty() && (!eye || letter == '-'))) continue;
      Coat coat = letter == 'o' ? Swatches::white : letter == 'i' ? fill : letter == 'b' ? bead : ink;
      if (letter == 'o' && white && lidded && y <= 1 && (y == 0 || glyph.at(x, 0) == '.')) coat = ink;
      if (letter == 'm' || letter == 't') coat = named(letter == 'm' ? throat_color : tongue_color);
      if (letter == '-' && swatches.is_dark(ink)) coat = {cell->coat.material, line_tone};
      const Cell painted{
          .kind = Cell::Kind::kept, .inked = white && ringed && letter != '-', .coat = coat, .patch = patch};
      on_trial ? trim_.paint(*cell, painted) : void(*cell = painted);
    }
  }
}

}  // namespace sprite::detail
