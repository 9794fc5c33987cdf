#include "pixel/picture_cells.hpp"

#include <unordered_map>

#include "raster/recording.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail {
namespace {

/// A picture is sampled this many times each way in a pixel, unless it is very large.
constexpr int samples_across = 4;
constexpr int most_samples = 1 << 22;
/// A dark line shows where it has this share of a pixel.
constexpr double line_share = 0.36;

PixelPlane sampled(const Picture& picture, const Transform& view, const PixelRect& box) {
  PixelPlane plane(box.width, box.height);
  run_painter(surface_over(plane).get(), Transform::translation({-1.0 * box.x, -1.0 * box.y}) * view,
              picture.paint);
  return plane;
}

bool is_solid(std::uint32_t pixel) { return pixel >> 24 >= 115; }

Color straight_color(std::uint32_t pixel) {
  const double alpha = pixel >> 24;
  return {(pixel >> 16 & 255) / alpha, (pixel >> 8 & 255) / alpha, (pixel & 255) / alpha};
}

/// Equal for colours that are nearly the same.
std::uint32_t bucket_of(std::uint32_t pixel) { return pixel & 0xf8f8f8f8; }

/// Chooses the material of each pixel from its samples.
class Ballot {
 public:
  explicit Ballot(const Swatches& swatches) : swatches_(swatches) {}

  std::optional<Coat> winner(Rows<std::uint32_t> samples, int across) {
    votes_.clear();
    for (int i = 0; i < across * across; ++i) {
      if (const std::uint32_t pixel = *samples.at(i % across, i / across); is_solid(pixel))
        votes_.push_back(material_of(pixel));
    }
    if (2 * std::ssize(votes_) < across * across) return std::nullopt;
    const auto weight = [&](std::uint8_t material) {
      return static_cast<double>(std::ranges::count(votes_, material)) *
             (swatches_.is_dark({material}) ? (1 - line_share) / line_share : 1);
    };
    return Coat{*std::ranges::max_element(votes_, {}, weight)};
  }

 private:
  std::uint8_t material_of(std::uint32_t pixel) {
    if (pixel == last_.first) return last_.second;
    const auto [entry, is_new] = known_.try_emplace(pixel);
    if (is_new) entry->second = swatches_.nearest(straight_color(pixel)).material;
    last_ = *entry;
    return last_.second;
  }

  const Swatches& swatches_;
  std::vector<std::uint8_t> votes_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
  std::pair<std::uint32_t, std::uint8_t> last_{};
};

}  // namespace

std::vector<std::pair<Color, double>> colors_in(const Picture& picture, const Transform& space) {
  constexpr double side = 128;
  constexpr double least_share = 0.002;
  const Rect bounds = space.bounds(picture.bounds);
  if (bounds.empty()) return {};
  const double scale = side / std::max(bounds.width, bounds.height);
  const Transform view = Transform::scaling(scale, scale) * space;
  const PixelRect box = pixels_touched(view.bounds(picture.bounds));
  const PixelPlane plane = sampled(picture, view, box);
  std::map<std::uint32_t, std::pair<Color, double>> buckets;
  double total = 0;
  for (int y = 0; y + 1 < box.height; ++y) {
    for (int x = 0; x + 1 < box.width; ++x) {
      const std::uint32_t pixel = *plane.rows().at(x, y);
      if (!is_solid(pixel)) continue;
      // The blends along an edge are not colours of the art.
      const bool flat = bucket_of(*plane.rows().at(x + 1, y + 1)) == bucket_of(pixel);
      const double area = (flat ? 1 : 0.05) / (scale * scale);
      auto& [color, sum] = buckets[bucket_of(pixel)];
      if (flat || sum == 0) color = straight_color(pixel);
      sum += area;
      total += area;
    }
  }
  std::vector<std::pair<Color, double>> colors;
  colors.reserve(buckets.size());
  for (const auto& [key, entry] : buckets) colors.push_back(entry);
  std::ranges::stable_sort(colors, std::greater{}, &std::pair<Color, double>::second);
  while (colors.size() > 1 && colors.back().second < least_share * std::min(total, 4 * colors.front().second))
    colors.pop_back();
  return colors;
}

void paint_picture_cells(Cells& cells, const Swatches& swatches, const Shape& shape, double grid,
                         const Stencil* clip, Patch patch) {
  const Transform view = Transform::scaling(grid, grid) * shape.picture_space;
  const PixelRect box =
      pixels_touched(view.bounds(shape.picture->bounds)).intersected(cells.extent().grown(-2));
  if (box.empty() || shape.paint.color.a < 0.45) return;
  const int across =
      box.width * box.height * samples_across * samples_across > most_samples ? 1 : samples_across;
  const PixelPlane plane = sampled(*shape.picture, Transform::scaling(across, across) * view,
                                   {box.x * across, box.y * across, box.width * across, box.height * across});
  Ballot ballot(swatches);
  Stencil area(box);
  std::vector<Coat> coats(area.bits.size());
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) {
      const std::optional<Coat> coat =
          ballot.winner(plane.rows().from((x - box.x) * across, (y - box.y) * across), across);
      if (!coat) continue;
      area.set(x, y);
      coats[area.offset(x, y)] = *coat;
    }
  }
  const auto light = [&](int x, int y) {
    return area.has(x, y) && !swatches.is_dark(coats[area.offset(x, y)]);
  };
  const std::uint16_t index = cells.add(patch);
  area.for_each([&](int x, int y) {
    if (clip != nullptr && !clip->has(x, y)) return;
    const bool rim = !area.has(x - 1, y) || !area.has(x + 1, y) || !area.has(x, y - 1) || !area.has(x, y + 1);
    const bool beside_light = light(x - 1, y) || light(x + 1, y) || light(x, y - 1) || light(x, y + 1);
    const bool by_light = beside_light || light(x - 1, y - 1) || light(x + 1, y - 1) || light(x - 1, y + 1) ||
                          light(x + 1, y + 1);
    Cell& cell = cells.at(x, y);
    const Coat coat = coats[area.offset(x, y)];
    if (light(x, y)) {
      cell = {.kind = Cell::Kind::fill, .inked = clip == nullptr, .coat = coat, .patch = index};
    } else if (!rim || !by_light) {
      cell = {.kind = rim ? Cell::Kind::wire : Cell::Kind::kept, .coat = coat, .patch = index};
    } else if (beside_light && !cell.empty()) {
      cell.kind = Cell::Kind::line;
      cell.line = coat;
    }
  });
}

}  // namespace sprite::detail
