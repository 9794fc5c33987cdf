#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "raster/trim.hpp"
#include "sheet/layers.hpp"

// From an overlay, which may be a spear on the slant or specks far apart, to a few full rectangles.

namespace sprite::detail {
namespace {

/// What the usual margin adds to a picture's width and to its height.
constexpr int picture_spacing = 2;
/// A cut gives the game one more picture to draw, so it must save this many pixels, at a density of 1.
constexpr double least_saving = 80;
/// Sharing pictures among items also leaves more to draw, so it must bring their cost down to this.
constexpr double most_shared_cost = 0.9;

double saving_at(double density) { return least_saving * std::max(density * density, 0.5); }

bool is_opaque_pixel(std::uint32_t pixel) { return pixel >> 24 == 255; }

std::int64_t room_for(const PixelRect& box) {
  return box.empty() ? 0 : std::int64_t{box.width + picture_spacing} * (box.height + picture_spacing);
}

PixelRect box_round(std::span<const GridPoint> points) {
  PixelRect box;
  for (const GridPoint at : points) box = box.united(square_round(at));
  return box;
}

/// The points whose coordinate is below `at` go one way.
struct StraightCut {
  std::int64_t room = INT64_MAX;
  int GridPoint::* axis = &GridPoint::x;
  int at = 0;
};

StraightCut best_cut(std::span<const GridPoint> points, int GridPoint::* axis, int start, int length) {
  std::vector<PixelRect> lines(length);
  for (const GridPoint at : points)
    lines[at.*axis - start] = lines[at.*axis - start].united(square_round(at));
  std::vector<PixelRect> from = lines;
  for (int i = length - 2; i >= 0; --i) from[i] = from[i].united(from[i + 1]);
  StraightCut best;
  PixelRect before;
  for (int i = 1; i < length; ++i) {
    before = before.united(lines[i - 1]);
    const std::int64_t room = room_for(before) + room_for(from[i]);
    if (room < best.room) best = {room, axis, start + i};
  }
  return best;
}

/// Reorders the points, and adds a span of them for each picture.
void divide(std::span<GridPoint> points, double saving, std::vector<std::span<const GridPoint>>& parts) {
  const PixelRect box = box_round(points);
  const StraightCut cut =
      std::ranges::min(best_cut(points, &GridPoint::x, box.x, box.width),
                       best_cut(points, &GridPoint::y, box.y, box.height), {}, &StraightCut::room);
  if (static_cast<double>(room_for(box) - cut.room) < saving) {
    parts.emplace_back(points);
    return;
  }
  const auto rest = std::ranges::partition(points, [&](GridPoint at) { return at.*cut.axis < cut.at; });
  divide(points.first(points.size() - rest.size()), saving, parts);
  divide(points.last(rest.size()), saving, parts);
}

/// Also repeats the opaque pixels beside these that earlier pictures hold, and that show whenever these do.
Frame picture_of(const Overlay& overlay, std::span<const GridPoint> points, PivotGrid<std::uint8_t>& held,
                 double density) {
  const PixelRect box = box_round(points).grown(1);
  const PixelPlane plane(box.width, box.height);
  const auto copy = [&](GridPoint at) {
    *plane.rows().at(at.x - box.x, at.y - box.y) = overlay.pixels.get(at);
  };
  const ItemSet without = overlay.without.get(points.front());
  for (const GridPoint at : points) {
    copy(at);
    for_each_point(square_round(at, 1), [&](GridPoint beside) {
      if (held.get(beside) != 0 && (overlay.without.get(beside) & ~without) == 0) copy(beside);
    });
  }
  for (const GridPoint at : points) held[at] = is_opaque_pixel(overlay.pixels.get(at)) ? 1 : 0;
  return trim(plane, -box.x, -box.y, density);
}

/// Leaves out the pixels that `under` has drawn already.
std::vector<FrameLayer> pictures_of(const Overlay& overlay, const Overlay& under, double density) {
  // In this order a set comes after those within it.
  std::map<ItemSet, std::vector<GridPoint>> by_without;
  PivotGrid<std::uint8_t> held(overlay.pixels.box());
  for_each_point(overlay.pixels.box(), [&](GridPoint at) {
    const std::uint32_t pixel = overlay.pixels.get(at);
    if (pixel != 0 && pixel != under.pixels.get(at)) {
      by_without[overlay.without.get(at)].push_back(at);
    } else {
      held[at] = is_opaque_pixel(pixel) ? 1 : 0;
    }
  });
  std::vector<FrameLayer> layers;
  for (auto& [without, points] : by_without) {
    std::vector<std::span<const GridPoint>> parts;
    divide(points, saving_at(density), parts);
    for (const std::span<const GridPoint> part : parts)
      layers.push_back({picture_of(overlay, part, held, density), overlay.with, without});
  }
  return layers;
}

/// The pixels that most of the overlays have, and that the others cover.
Overlay shared_by(std::span<const Overlay> overlays) {
  PixelRect box = overlays.front().pixels.box();
  for (const Overlay& overlay : overlays) box = box.intersected(overlay.pixels.box());
  Overlay shared{0, PivotGrid<std::uint32_t>(box), PivotGrid<ItemSet>(box)};
  std::vector<std::uint32_t> pixels(overlays.size());
  for_each_point(box, [&](GridPoint at) {
    std::ranges::transform(overlays, pixels.begin(),
                           [&](const Overlay& overlay) { return overlay.pixels.get(at); });
    const auto count = [&](std::uint32_t pixel) { return std::ranges::count(pixels, pixel); };
    const std::uint32_t usual = std::ranges::max(pixels, {}, count);
    const auto takes_it = [&](std::uint32_t pixel) { return pixel == usual || is_opaque_pixel(pixel); };
    if (count(usual) > 1 && std::ranges::all_of(pixels, takes_it)) shared.pixels[at] = usual;
    shared.without[at] = overlays.front().without.get(at);
  });
  return shared;
}

/// A way to cut some overlays, and its cost in pixels.
struct Cutting {
  Cutting(std::span<const Overlay> overlays, const Overlay& shared, double density) {
    const std::vector<FrameLayer> common = priced(pictures_of(shared, {}, density), density);
    for (const Overlay& overlay : overlays) {
      for (const FrameLayer& layer : common) layers.push_back({layer.picture, overlay.with, layer.without});
      std::ranges::move(priced(pictures_of(overlay, shared, density), density), std::back_inserter(layers));
    }
  }

  std::vector<FrameLayer> priced(std::vector<FrameLayer> pictures, double density) {
    for (const FrameLayer& layer : pictures)
      cost += static_cast<double>(room_for({0, 0, layer.picture.width(), layer.picture.height()})) +
              saving_at(density);
    return pictures;
  }

  std::vector<FrameLayer> layers;
  double cost = 0;
};

}  // namespace

std::vector<FrameLayer> cut_into_pictures(std::span<const Overlay> overlays, double density) {
  Cutting apart(overlays, {}, density);
  if (overlays.size() < 2) return std::move(apart.layers);
  Cutting together(overlays, shared_by(overlays), density);
  return std::move(together.cost < most_shared_cost * apart.cost ? together.layers : apart.layers);
}

}  // namespace sprite::detail
