#include "pixel/stencil.hpp"

#include <numeric>
#include <utility>

#include "pixel/contours.hpp"
#include "rig/parts.hpp"
#include "rig/snapping.hpp"

namespace sprite::detail {
namespace {

/// In pixels.
constexpr double curve_tolerance = 0.08;
constexpr double line_tolerance = 0.3;
constexpr double widest_single_line = 1.45;
/// A shape smaller than this keeps its size rather than its edges, so that twins come out equal.
constexpr double small_shape = 8;
constexpr int largest_stock_disc = 24;
/// Lines with more pairs of pixels than this are in art large enough to have gaps.
constexpr std::size_t most_line_pairs = 2000;
/// Of 255: the coverage that takes a pixel, and the least that takes one on the spine of something thin.
constexpr int half_covered = 124;
constexpr int spine_covered = 50;

struct Spot {
  int x;
  int y;
  friend bool operator==(Spot, Spot) = default;
};

/// The first of the whole pixels that stand for a span, and their number.
std::pair<int, int> fitted(double low, double size) {
  const double middle = low + size / 2;
  if (size >= small_shape) return {whole(low), whole(low + size) - whole(low)};
  // What lies on the figure's axis stays on it.
  const bool centred = std::abs(middle) < 0.1 && size >= 1;
  const double count = centred ? 2 * whole(size / 2) : std::max(whole(size), 1.0);
  return {whole(middle - count / 2), count};
}

PixelRect fitted(const Rect& bounds) {
  const auto [x, width] = fitted(bounds.x, bounds.width);
  const auto [y, height] = fitted(bounds.y, bounds.height);
  return {x, y, width, height};
}

/// How far each corner is from the middle, where the ellipse in the bounds is at 1.
std::vector<double> radii_of(const Polygon& polygon, const Rect& bounds) {
  std::vector<double> radii;
  radii.reserve(polygon.points.size());
  for (const Point point : polygon.points) {
    const Point offset = point - centre_of(bounds);
    radii.push_back(2 * length({offset.x / bounds.width, offset.y / bounds.height}));
  }
  return radii;
}

bool is_disc(const std::vector<double>& radii) {
  return radii.size() >= 8 && std::ranges::all_of(radii, [](double r) { return std::abs(r - 1) < 0.07; });
}

/// 0 unless it is a star, whose tips are all as long.
int tips_of(const Polygon& polygon) {
  const std::vector<Point>& points = polygon.points;
  const Point middle =
      std::accumulate(points.begin(), points.end(), Point{}) * (1.0 / static_cast<double>(points.size()));
  const auto radius = [&](Point point) { return length(point - middle); };
  const double outer = radius(std::ranges::max(points, {}, radius));
  const double waist = radius(std::ranges::min(points, {}, radius)) / outer;
  // A tip is counted where the edge comes out to it from the waist.
  int tips = 0;
  bool out = radius(points.back()) > 0.75 * outer;
  for (const Point point : points) {
    const bool was_out = std::exchange(out, radius(point) > (out ? 0.72 : 0.88) * outer);
    tips += out && !was_out ? 1 : 0;
  }
  return waist > 0.25 && waist < 0.7 && tips >= 4 ? tips : 0;
}

/// Small stars lose their tips to any rule, so they are drawn. Each is a square, row by row.
Stencil star_at(Point centre, int size, int tips) {
  constexpr std::array<std::string_view, 3> four{
      ".#."
      "###"
      ".#.",
      "..#.."
      "..#.."
      "#####"
      "..#.."
      "..#..",
      "...#..."
      "...#..."
      "..###.."
      "#######"
      "..###.."
      "...#..."
      "...#..."};
  constexpr std::array<std::string_view, 3> five{four[0],
                                                 "..#.."
                                                 ".###."
                                                 "#####"
                                                 ".###."
                                                 ".#.#.",
                                                 "...#..."
                                                 "..###.."
                                                 "#######"
                                                 ".#####."
                                                 "..###.."
                                                 ".##.##."
                                                 ".#...#."};
  const int reach = std::clamp((size - 1) / 2, 1, 3);
  std::string_view pixels = (tips == 5 ? five : four).at(static_cast<std::size_t>(reach) - 1);
  Stencil star(
      PixelRect{static_cast<int>(whole(centre.x - 0.5)), static_cast<int>(whole(centre.y - 0.5)), 1, 1}.grown(
          reach));
  std::ranges::transform(pixels, star.bits.begin(), [](char pixel) { return pixel == '#' ? 1 : 0; });
  return star;
}

/// A thin ring is the rim of a disc. A tiny one has no hole.
Stencil ring_in(const PixelRect& box) {
  const Stencil disc = disc_in(box);
  Stencil ring(box);
  disc.for_each([&](int x, int y) {
    const bool inner = disc.has(x - 1, y) && disc.has(x + 1, y) && disc.has(x, y - 1) && disc.has(x, y + 1);
    if (!inner || std::min(box.width, box.height) <= 2) ring.set(x, y);
  });
  return ring;
}

/// Adds a pixel to a line, and takes out the one before if that would only double a corner.
void extend(std::vector<Spot>& line, Spot to) {
  if (!line.empty() && line.back() == to) return;
  if (line.size() >= 2) {
    const Spot from = line[line.size() - 2];
    if (std::abs(to.x - from.x) == 1 && std::abs(to.y - from.y) == 1) line.pop_back();
  }
  line.push_back(to);
}

/// A line that is nearly level is made so, since one step in it would look like a slip.
void level(std::vector<Spot>& line) {
  const auto [top, bottom] = std::ranges::minmax(line, {}, &Spot::y);
  const auto [left, right] = std::ranges::minmax(line, {}, &Spot::x);
  if (bottom.y - top.y != 1 || right.x - left.x < 3 ||
      std::abs(line.back().x - line.front().x) < right.x - left.x)
    return;
  const int row = 2 * std::ranges::count(line, top.y, &Spot::y) >= std::ssize(line) ? top.y : bottom.y;
  for (Spot& spot : line) spot.y = row;
}

/// Stripes and ribs need a gap. A line that runs along an earlier one steps aside, or else is left out.
void keep_apart(std::vector<Spot>& line, const std::vector<Spot>& earlier) {
  const bool flat = std::abs(line.back().x - line.front().x) >= std::abs(line.back().y - line.front().y);
  const auto runs_along = [&](Spot shift) {
    const auto contacts = std::ranges::count_if(line, [&](Spot spot) {
      return std::ranges::any_of(earlier, [&](Spot other) {
        return std::abs(spot.x + shift.x - other.x) <= (flat ? 0 : 1) &&
               std::abs(spot.y + shift.y - other.y) <= (flat ? 1 : 0);
      });
    });
    return contacts > 1 && 2 * contacts > std::ssize(line);
  };
  if (!runs_along({0, 0})) return;
  for (const Spot shift : {Spot{0, 1}, Spot{0, -1}, Spot{1, 0}, Spot{-1, 0}}) {
    if (runs_along(shift)) continue;
    for (Spot& spot : line) spot = {spot.x + shift.x, spot.y + shift.y};
    return;
  }
  line.clear();
}

/// The pixels of a line one pixel wide. Its straight pieces step evenly.
std::vector<Spot> stepped_line(const Polygon& polygon) {
  std::vector<Spot> all;
  for (const Polygon::Contour& contour : polygon.contours) {
    const std::span<const Point> points = polygon.points_of(contour);
    const auto corner = [&](std::size_t i) {
      return Point{whole(points[i % points.size()].x - 0.5), whole(points[i % points.size()].y - 0.5)};
    };
    std::vector<Spot> line{{static_cast<int>(corner(0).x), static_cast<int>(corner(0).y)}};
    for (std::size_t i = 1; i < points.size() + (contour.closed ? 1 : 0); ++i) {
      const Point from = corner(i - 1);
      const Point way = corner(i) - from;
      const double steps = std::max(std::abs(way.x), std::abs(way.y));
      for (int step = 1; step <= steps; ++step) {
        // Each pixel is judged at its middle, so the first and the last run are as long as the others.
        const auto along = [&](double total) {
          return std::copysign(std::floor((step + 0.5) * (std::abs(total) + 1) / (steps + 1)), total);
        };
        extend(line, {static_cast<int>(from.x + along(way.x)), static_cast<int>(from.y + along(way.y))});
      }
    }
    level(line);
    if (all.size() * line.size() <= most_line_pairs) keep_apart(line, all);
    all.insert(all.end(), line.begin(), line.end());
  }
  return all;
}

Stencil with_line(const Stencil& area, const std::vector<Spot>& line) {
  PixelRect box = area.box;
  for (const Spot spot : line) box = box.united({spot.x, spot.y, 1, 1});
  Stencil both(box);
  area.for_each([&](int x, int y) { both.set(x, y); });
  for (const Spot spot : line) both.set(spot.x, spot.y);
  return both;
}

/// Whether a pixel is taken, by its coverage and that around it. `row` is the step to the pixel below.
bool is_taken(const std::uint8_t* at, std::ptrdiff_t row) {
  if (*at < spine_covered || *at > 200) return *at > 200;
  const auto on = [&](std::ptrdiff_t step) { return at[step] >= half_covered; };
  for (const std::ptrdiff_t across : {std::ptrdiff_t{1}, row}) {
    const std::ptrdiff_t along = 1 + row - across;
    if (on(0)) {
      // A lone pixel on a straight edge is a bump and not a tip.
      const auto flat = [&](std::ptrdiff_t in) {
        return on(in - across) && on(in + across) && on(in - 2 * across) && on(in + 2 * across) && !on(-in);
      };
      if (!on(across) && !on(-across) && (flat(along) || flat(-along))) return false;
    } else if (*at >= at[-across] && *at > at[across] && at[-2 * across] + at[2 * across] < spine_covered) {
      // What is too thin to cover any pixel keeps those along its spine, and so stays in one piece.
      const auto goes_on = [&](std::ptrdiff_t way) {
        return at[way - across] + at[way] + at[way + across] >= spine_covered;
      };
      if (goes_on(along) && goes_on(-along)) return true;
    }
  }
  return on(0);
}

}  // namespace

Stencil disc_in(const PixelRect& box) {
  Stencil disc(box);
  // Slightly inside the true ellipse, small circles have the forms that are drawn by hand.
  const double inset = std::min(box.width, box.height) <= 3 ? 0 : 0.12;
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      const Point at{(2 * x + 1 - box.width) / (box.width - inset),
                     (2 * y + 1 - box.height) / (box.height - inset)};
      if (dot(at, at) <= 1 || std::min(box.width, box.height) <= 2) disc.set(box.x + x, box.y + y);
    }
  }
  return disc;
}

Stencil StencilCutter::cut(const Path& path, Taper stroke, Point origin) {
  // Any offset will do that is not a tie for the positions that people write.
  constexpr double off_the_ties = 0.4937;
  const Point corner{std::floor(origin.x * grid_ + off_the_ties),
                     std::floor(origin.y * grid_ + off_the_ties)};
  const Transform view{grid_, 0, 0, grid_, -corner.x, -corner.y};
  Stencil stencil = stroke.widest() > 0 ? stroked(path, view, {stroke.start * grid_, stroke.end * grid_})
                                        : filled(flatten(path, view, curve_tolerance), true);
  stencil.box = stencil.box.moved(static_cast<int>(corner.x), static_cast<int>(corner.y));
  return stencil;
}

Stencil StencilCutter::stroked(const Path& path, const Transform& view, Taper width) {
  Stencil area;
  const double mean = (width.start + width.end) / 2;
  if (mean > widest_single_line) {
    // A slight taper would only put one step in each edge.
    const bool even = std::abs(width.start - width.end) < 1.2;
    const Taper pen = even ? Taper(std::max(whole(mean), 2.0))
                           : Taper(std::max(width.start, 0.5), std::max(width.end, 0.5));
    area = filled(widen(flatten(path, view, curve_tolerance), pen, curve_tolerance), false);
    if (std::min(pen.start, pen.end) > widest_single_line) return area;
  }
  if (const Polygon line = flatten(path, view, curve_tolerance);
      line.contours.size() == 1 && line.contours[0].closed && is_disc(radii_of(line, line.bounds())))
    return ring_in(fitted(line.bounds().grown(mean / 2)));
  return with_line(area, stepped_line(flatten(path, view, line_tolerance)));
}

Stencil StencilCutter::filled(Polygon polygon, bool stock_forms) {
  const Rect bounds = polygon.bounds();
  if (bounds.empty()) return {};
  const PixelRect box = fitted(bounds);
  const int side = std::max(box.width, box.height);
  if (side <= 2) return disc_in(box);
  if (stock_forms && polygon.contours.size() == 1 && side <= largest_stock_disc) {
    const std::vector<double> radii = radii_of(polygon, bounds);
    if (is_disc(radii)) return disc_in(box);
    const int tips = side <= 8 && std::abs(box.width - box.height) <= 1 ? tips_of(polygon) : 0;
    if (tips > 0) return star_at(centre_of(bounds), side, tips);
  }
  constexpr int margin = 2;
  const Transform fit = Transform::translation({margin, margin}) *
                        Transform::scaling(box.width / bounds.width, box.height / bounds.height) *
                        Transform::translation({-bounds.x, -bounds.y});
  for (Point& point : polygon.points) point = fit(point) + Point{1e-6, 1e-6};
  cover(polygon, box.grown(margin));
  Stencil stencil(box);
  const Rows<std::uint8_t> rows = coverage_.rows().from(margin, margin);
  std::uint8_t* bit = stencil.bits.data();
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) *bit++ = is_taken(rows.at(x, y), rows.stride) ? 1 : 0;
  }
  for (int y = 0; y < box.height; ++y) std::memset(rows.at(0, y), 0, static_cast<std::size_t>(box.width) + 1);
  if (std::min(box.width, box.height) >= small_shape) even_out_steps(stencil);
  return stencil;
}

void StencilCutter::cover(const Polygon& polygon, const PixelRect& box) {
  if (box.width > coverage_.rect().width || box.height > coverage_.rect().height) {
    const PixelRect room = coverage_.rect().united({0, 0, box.width, box.height});
    coverage_ = Coverage(room.width, room.height);
  }
  coverage_.fill(polygon);
}

}  // namespace sprite::detail
