#include "pixel/picture_cells.hpp"

#include <unordered_map>

#include "raster/recording.hpp"
#include "raster/surfaces.hpp"

namespace sprite::detail {
namespace {

/// A picture is sampled this many times each way in a pixel, unless it is very large.
constexpr int samples_across = 4;
constexpr int most_samples = 1 << 22;
/// A dark line shows if it is this share of a pixel wide.
constexpr double line_share = 0.3;
constexpr double sure_share = 0.55;
/// In design units.
constexpr double widest_own_outline = 3;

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

/// Whether a dark pixel is in a band no wider than `rim` between the outside and something light.
bool is_own_outline(const Stencil& area, const Stencil& light, int x, int y, int rim) {
  const auto steps_to_end = [&](int dx, int dy) {
    int steps = 1;
    while (steps <= rim && area.has(x + steps * dx, y + steps * dy) &&
           !light.has(x + steps * dx, y + steps * dy))
      ++steps;
    return steps;
  };
  // A thin dark thing that leaves the picture, as a feeler does, is no outline.
  if ((!area.has(x - 1, y) && !area.has(x + 1, y)) || (!area.has(x, y - 1) && !area.has(x, y + 1)))
    return false;
  for (int way = 0; way < 9; ++way) {
    const int dx = way % 3 - 1;
    const int dy = way / 3 - 1;
    const int in = steps_to_end(dx, dy);
    const int out = steps_to_end(-dx, -dy);
    if (in + out <= rim + 1 && light.has(x + in * dx, y + in * dy) && !area.has(x - out * dx, y - out * dy))
      return true;
  }
  return false;
}

/// The dark or the light samples of a pixel.
struct Share {
  void add(Coat coat, double share) {
    total += share;
    if (share > most) std::tie(commonest, most) = std::pair(coat, share);
  }

  Coat commonest;
  double most = 0;
  double total = 0;
};

struct Sampled {
  Share dark;
  Share light;
};

/// A dark line that is thinner than a pixel takes the pixels along its middle, and so stays whole.
bool shows_dark(const Sampled* pixel, std::ptrdiff_t row) {
  const double own = pixel->dark.total;
  if (own > 0.5 || (own > pixel->light.total && own + pixel->light.total >= 0.5)) return true;
  return own > 0 && std::ranges::any_of(std::array{std::ptrdiff_t{1}, row}, [&](std::ptrdiff_t step) {
           const double before = pixel[-step].dark.total;
           const double after = pixel[step].dark.total;
           return own >= before && own > after && before + own + after >= line_share &&
                  std::min(before, after) < 0.1;
         });
}

/// Sorts the samples of a pixel by material.
class Ballot {
 public:
  explicit Ballot(const Swatches& swatches) : swatches_(swatches) {}

  Sampled count(Rows<std::uint32_t> samples, int across) {
    votes_.clear();
    for (int i = 0; i < across * across; ++i) {
      if (const std::uint32_t pixel = *samples.at(i % across, i / across); is_solid(pixel))
        votes_.push_back(material_of(pixel));
    }
    std::ranges::sort(votes_);
    Sampled pixel;
    for (auto first = votes_.begin(), end = first; first != votes_.end(); first = end) {
      end = std::upper_bound(first, votes_.end(), *first);
      (swatches_.is_pen({*first}) ? pixel.dark : pixel.light)
          .add({*first}, static_cast<double>(end - first) / (across * across));
    }
    return pixel;
  }

 private:
  std::uint8_t material_of(std::uint32_t pixel) {
    if (pixel == last_.first) return last_.second;
    const auto [entry, is_new] = known_.try_emplace(pixel);
    if (is_new) entry->second = swatches_.nearest_pictured(straight_color(pixel)).material;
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
                         const Stencil* clip, CellOwner patch) {
  const Transform view = Transform::scaling(grid, grid) * shape.picture_space;
  const PixelRect box =
      pixels_touched(view.bounds(shape.picture->bounds)).intersected(cells.extent().grown(-2));
  if (box.empty() || shape.paint.color.a < 0.45) return;
  const int across =
      box.width * box.height * samples_across * samples_across > most_samples ? 1 : samples_across;
  const PixelPlane plane = sampled(*shape.picture, Transform::scaling(across, across) * view,
                                   {box.x * across, box.y * across, box.width * across, box.height * across});
  Ballot ballot(swatches);
  const Stencil margined(box.grown(1));
  std::vector<Sampled> pixels(margined.bits.size());
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x)
      pixels[margined.offset(box.x + x, box.y + y)] =
          ballot.count(plane.rows().from(x * across, y * across), across);
  }
  Stencil area(box);
  Stencil light(box);
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) {
      const Sampled& pixel = pixels[margined.offset(x, y)];
      const bool dark = shows_dark(&pixel, margined.box.width);
      if (dark || pixel.dark.total + pixel.light.total >= 0.5) area.set(x, y);
      if (!dark && area.has(x, y)) light.set(x, y);
    }
  }
  // What is mostly dark, as an eye is, has no outline to lose.
  const bool outlined = 2 * std::ranges::count(light.bits, 1) > std::ranges::count(area.bits, 1);
  const int rim = std::clamp(static_cast<int>(std::lround(widest_own_outline * grid)), 1, 6);
  const std::uint16_t index = cells.add(patch);
  area.for_each([&](int x, int y) {
    if (clip != nullptr && !clip->has(x, y)) return;
    Cell& cell = cells.at(x, y);
    const Sampled& pixel = pixels[margined.offset(x, y)];
    const Coat coat = light.has(x, y) ? pixel.light.commonest : pixel.dark.commonest;
    if (light.has(x, y)) {
      // A pixel that is nearly all one colour was meant, even if it is alone, as a small eye is.
      const bool alone = pixel.light.most >= sure_share &&
                         (&pixel)[-1].light.commonest.material != coat.material &&
                         (&pixel)[1].light.commonest.material != coat.material;
      cell = {.kind = alone ? Cell::Kind::kept : Cell::Kind::fill,
              .inked = clip == nullptr,
              .coat = coat,
              .patch = index};
    } else if ((!outlined && !cell.empty()) || !is_own_outline(area, light, x, y, rim)) {
      const bool inner = area.has(x - 1, y) && area.has(x + 1, y) && area.has(x, y - 1) && area.has(x, y + 1);
      cell = {
          .kind = inner || !cell.empty() ? Cell::Kind::kept : Cell::Kind::wire, .coat = coat, .patch = index};
    } else if (!cell.empty() &&
               (light.has(x - 1, y) || light.has(x + 1, y) || light.has(x, y - 1) || light.has(x, y + 1))) {
      cell.kind = Cell::Kind::line;
      cell.line = coat;
    }
  });
}

}  // namespace sprite::detail
