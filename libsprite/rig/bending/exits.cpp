#include "rig/bending/exits.hpp"

#include <cmath>

namespace sprite::detail::bending {
namespace {

/// This much contrast, within this many units of where two shares meet, is a line between them.
constexpr float line_contrast = 0.14F;
constexpr double line_reach = 1;
/// A limb is cut along a line only where that leaves it no wider than this many of its usual radii.
constexpr double widest_cut = 2.8;
/// Legs that are joined for more than this share of their length are in a skirt, or else pressed together.
constexpr double longest_pelvis = 0.45;
/// A pair of trousers is at most this wide for its length; or that wide, if it is within this many radii of
/// what shows below it.
constexpr double narrow_trousers = 0.62;
constexpr double wide_trousers = 0.9;
constexpr double trousers_in_radii = 5.6;
/// An arm in a sleeve is at least this many radii long, and is cut from this share of its length on.
constexpr double sleeve_in_radii = 5;
constexpr double sleeve_top = 0.15;

/// What lies to one side of a place on a limb, in the order of how firmly that holds it.
enum class Beside : std::uint8_t { air, line, leg, trunk };

/// The number of places from the start that best parts those that are held from those that are free.
std::size_t end_of_run(const std::vector<Beside>& places, Beside holding) {
  int score = 0;
  std::pair<int, std::size_t> best{0, 0};
  for (std::size_t i = 0; i < places.size(); ++i) {
    score += places[i] >= holding ? 1 : -1;
    if (score > best.first) best = {score, i + 1};
  }
  return best.second;
}

class ExitFinder {
 public:
  ExitFinder(const Claims& claims, const Anatomy& anatomy, Owner owner)
      : claims_(claims),
        anatomy_(anatomy),
        owner_(owner),
        bones_(anatomy.members[owner].bones),
        is_leg_(anatomy.members[owner].kind == Member::Kind::leg),
        tip_(bones_.whole() + claims.extent(owner, bones_.at[2], bones_.direction(bones_.whole()))),
        radius_(claims.usual_radius(bones_)) {}

  [[nodiscard]] Exit find() const {
    std::vector<Beside> places;
    places.reserve(static_cast<std::size_t>(std::max(tip_, 0.0)) + 1);
    for (int place = 0; place < tip_; ++place) places.push_back(holder_of(place));
    Exit exit{static_cast<double>(end_of_run(places, Beside::leg)), tip_};
    if (is_leg_ && exit.place > longest_pelvis * tip_ && is_in_trousers(exit.place)) {
      const auto on_trunk = static_cast<double>(end_of_run(places, Beside::trunk));
      exit.place = std::min(exit.place, std::max(on_trunk, radius_));
    }
    if (!is_leg_ && hangs_in_sleeve(exit.place)) exit.place = std::max(radius_, sleeve_top * tip_);
    const double past = exit.place + std::min(claims_.grid.unit, (tip_ - exit.place) / 3);
    exit.radius = radius_near(claims_, owner_, bones_, past + 1);
    const Point point = bones_.point(past);
    const Point side = square_to(bones_.direction(past));
    const double off = (claims_.extent(owner_, point, side) - claims_.extent(owner_, point, side * -1)) / 2;
    exit.offset = side * std::clamp(off, -exit.radius / 2, exit.radius / 2);
    return exit;
  }

 private:
  [[nodiscard]] Beside holder_of(double place) const {
    const Point point = bones_.point(place);
    const Point side = square_to(bones_.direction(place));
    const Owner here = claims_.owner_at(point);
    if (here != owner_) return here == no_owner ? Beside::air : Beside::trunk;
    const Beside one = beside(point, side);
    const Beside other = beside(point, side * -1);
    // An arm with the body on both sides lies over it, and would leave a hole.
    if (!is_leg_ && std::min(one, other) > Beside::air) return Beside::trunk;
    // A line that would make the limb much wider than it is elsewhere is a fold or a pattern.
    const double width = claims_.extent(owner_, point, side) + claims_.extent(owner_, point, side * -1);
    if (std::max(one, other) == Beside::line && width > widest_cut * radius_ + claims_.grid.unit)
      return is_leg_ ? Beside::leg : Beside::trunk;
    return std::max(one, other);
  }

  /// Whether only the hand is free, of a long arm that makes the figure's edge. Its sleeve has the colour of
  /// the trunk, and can be cut from that with no line to follow.
  [[nodiscard]] bool hangs_in_sleeve(double exit) const {
    if (exit < tip_ / 2 || tip_ - exit < radius_ || tip_ < sleeve_in_radii * radius_) return false;
    int open = 0;
    int all = 0;
    for (int place = static_cast<int>(sleeve_top * tip_); place < exit; ++place, ++all) {
      const Point side = square_to(bones_.direction(place));
      const Point point = bones_.point(place);
      if (std::min(beside(point, side), beside(point, side * -1)) == Beside::air) ++open;
    }
    return 10 * open > 9 * all;
  }

  [[nodiscard]] bool is_leg(Owner owner) const {
    return owner < anatomy_.members.size() && anatomy_.members[owner].kind == Member::Kind::leg;
  }

  [[nodiscard]] Beside beside(Point from, Point direction) const {
    const Point edge = from + direction * (claims_.extent(owner_, from, direction) + 0.25);
    const Owner next = claims_.owner_at(edge);
    if (next == no_owner) return Beside::air;
    if (is_leg_ && is_leg(next)) {
      const Point beyond = edge + direction * (claims_.extent(next, edge, direction) + 0.25);
      if (claims_.owner_at(beyond) == trunk_owner) return Beside::trunk;
      return has_line(edge, direction) ? Beside::line : Beside::leg;
    }
    // A leg that is drawn over the trunk stays there. One that a hand or a tail touches is free.
    if (is_leg_) return next == trunk_owner ? Beside::trunk : Beside::line;
    return has_line(edge, direction) ? Beside::line : Beside::trunk;
  }

  [[nodiscard]] bool has_line(Point at, Point direction) const {
    const int reach = static_cast<int>(std::ceil(line_reach * claims_.grid.unit));
    const auto cell = [&](int step) { return claims_.grid.at(at + direction * step); };
    for (int step = -reach; step <= reach; ++step) {
      const Cell before = cell(step - 1);
      const Cell after = cell(step + 1);
      if (claims_.inside[before] && claims_.inside[after] &&
          claims_.scan.contrast(before, after) > line_contrast)
        return true;
    }
    return false;
  }

  /// Whether what joins this leg to another as far as `exit` is no wider than two legs.
  [[nodiscard]] bool is_in_trousers(double exit) const {
    std::vector<double> widths;
    for (int place = static_cast<int>(exit / 2); place < exit; ++place) {
      const Point side = square_to(bones_.direction(place));
      double width = 0;
      for (const Point way : {side, side * -1}) {
        for (int gone = 0; gone < tip_ && claims_.owner_at(bones_.point(place) + way * gone) != no_owner;
             ++gone)
          ++width;
      }
      widths.push_back(width);
    }
    const double width = median_of(std::move(widths));
    if (tip_ - exit < 2 * claims_.grid.unit) return width < narrow_trousers * tip_;
    const double radius = radius_near(claims_, owner_, bones_, std::lerp(exit, tip_, 0.3));
    return width < wide_trousers * tip_ && width < trousers_in_radii * radius;
  }

  const Claims& claims_;
  const Anatomy& anatomy_;
  Owner owner_;
  Bones bones_;
  bool is_leg_;
  double tip_;
  double radius_;
};

}  // namespace

Exit find_exit(const Claims& claims, const Anatomy& anatomy, Owner owner) {
  return ExitFinder(claims, anatomy, owner).find();
}

double radius_near(const Claims& claims, Owner owner, const Bones& bones, double place) {
  std::vector<double> radii;
  for (int step = -2; step <= 2; ++step) {
    const Point point = bones.point(place + step);
    const Point side = square_to(bones.direction(place + step));
    if (claims.owner_at(point) == owner)
      radii.push_back((claims.extent(owner, point, side) + claims.extent(owner, point, side * -1)) / 2);
  }
  return radii.empty() ? claims.usual_radius(bones) : std::max(median_of(std::move(radii)), 1.0);
}

}  // namespace sprite::detail::bending
