#include "tracing/paper.hpp"

#include <numeric>

#include "raster/polygon.hpp"

namespace sprite::detail {
namespace {

/// The colours that the background has around a place.
struct Backing {
  Shade mean{};
  Shade low{1, 1, 1};
  Shade high{};
};

double area_within(const std::vector<Point>& corners) {
  double twice = 0;
  for (std::size_t i = 0; i < corners.size(); ++i)
    twice += cross(corners[i], corners[(i + 1) % corners.size()]);
  return std::abs(twice) / 2;
}

/// Whether a convex outline has four corners.
bool is_four_sided(const std::vector<Point>& hull) {
  std::vector<Point> corners;
  for (const Point way : {Point{1, 1}, Point{-1, 1}, Point{-1, -1}, Point{1, -1}})
    corners.push_back(std::ranges::max(hull, {}, [&](Point p) { return dot(p, way); }));
  return area_within(corners) > 0.92 * area_within(hull);
}

bool hull_contains(const std::vector<Point>& hull, Point p) {
  std::array<bool, 2> sides{};
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const double side = cross(hull[(i + 1) % hull.size()] - hull[i], p - hull[i]);
    if (side != 0) sides[side > 0 ? 1 : 0] = true;
  }
  return !(sides[0] && sides[1]);
}

/// The background's colour everywhere, judged on tiles so large that a pen line does not change their median.
class Background {
 public:
  Background(const Grid<Shade>& picture, const Mask& page)
      : tile_(std::max(picture.longer_side() / 120, std::clamp(picture.longer_side() / 50, 1, 4))) {
    take_medians(picture, page);
    choose_bare(smooth_regions());
    spread();
  }

  [[nodiscard]] bool plain() const { return plain_; }
  [[nodiscard]] bool on_page(int x, int y) const { return page_(x / tile_, y / tile_) != 0; }
  [[nodiscard]] bool bare(int x, int y) const { return bare_(x / tile_, y / tile_) != 0; }
  [[nodiscard]] const Backing& at(int x, int y) const { return backing_(x / tile_, y / tile_); }

 private:
  using Region = std::vector<int>;

  void take_medians(const Grid<Shade>& picture, const Mask& page) {
    tiles_ = {(picture.width() + tile_ - 1) / tile_, (picture.height() + tile_ - 1) / tile_};
    page_ = tiles_.where(
        [&](int i) { return page(i % tiles_.width() * tile_, i / tiles_.width() * tile_) != 0; });
    std::vector<Shade> seen;
    for (int i = 0; i < tiles_.size(); ++i) {
      const int left = i % tiles_.width() * tile_;
      const int top = i / tiles_.width() * tile_;
      seen.clear();
      for (int y = top; y < std::min(top + tile_, picture.height()); ++y) {
        for (int x = left; x < std::min(left + tile_, picture.width()); ++x) seen.push_back(picture(x, y));
      }
      const auto middle = seen.begin() + std::ssize(seen) / 2;
      for (std::size_t c = 0; c < 3; ++c) {
        std::nth_element(seen.begin(), middle, seen.end(), [c](auto& a, auto& b) { return a[c] < b[c]; });
        tiles_[i][c] = (*middle)[c];
      }
    }
  }

  [[nodiscard]] bool on_rim(int tile) const {
    int neighbours = 0;
    page_.beside(tile, [&](int other) { neighbours += page_[other]; });
    return page_[tile] != 0 && neighbours < 4;
  }

  /// Light changes brightness from one tile to the next, and paint changes hue as well.
  [[nodiscard]] float step_between(int a, int b) const {
    const Shade change{tiles_[a][0] - tiles_[b][0], tiles_[a][1] - tiles_[b][1], tiles_[a][2] - tiles_[b][2]};
    return std::max(std::abs(brightness(change)), 2.5F * chroma(change)) /
           std::max(brightness(tiles_[a]), 0.5F);
  }

  /// Largest first.
  std::vector<Region> smooth_regions() {
    std::vector<float> steps;
    for (int i = 0; i < tiles_.size(); ++i) {
      if (on_rim(i)) tiles_.beside(i, [&](int other) { steps.push_back(step_between(i, other)); });
    }
    const float limit = std::clamp(3 * quantile(steps, 0.7), 0.025F, 0.055F);
    std::vector<Region> regions;
    Mask left = page_;
    for (int first = 0; first < tiles_.size(); ++first) {
      if (left[first] == 0) continue;
      left[first] = 0;
      Region& region = regions.emplace_back(1, first);
      for (std::size_t i = 0; i < region.size(); ++i) {
        tiles_.beside(region[i], [&, from = region[i]](int next) {
          if (left[next] == 0 || step_between(from, next) > limit) return;
          left[next] = 0;
          region.push_back(next);
        });
      }
    }
    std::ranges::stable_sort(regions, std::greater{}, &Region::size);
    return regions;
  }

  [[nodiscard]] Shade typical(const Region& region) const {
    Region order = region;
    const auto middle = order.begin() + std::ssize(order) / 2;
    std::ranges::nth_element(order, middle, {}, [&](int i) { return std::pair(brightness(tiles_[i]), i); });
    return tiles_[*middle];
  }

  /// If the region is a sheet of paper on something darker, makes it the page.
  bool take_as_sheet(const Region& region, const Region& rim) {
    const Shade paper = typical(region);
    const auto darker =
        std::ranges::count_if(rim, [&](int i) { return brightness(tiles_[i]) < 0.55 * brightness(paper); });
    const bool surrounded = brightness(typical(rim)) < 0.93 * brightness(paper) &&
                            std::ranges::none_of(region, [&](int i) { return on_rim(i); });
    if ((darker < std::ssize(rim) / 10 && !surrounded) || chroma(paper) > 0.5 * brightness(paper))
      return false;
    std::vector<Point> hull;
    for (const int i : region) hull.push_back(tiles_.centre_of(i));
    hull = convex_hull(std::move(hull));
    if (hull.size() < 4 || area_within(hull) < 0.15 * tiles_.size() || !is_four_sided(hull)) return false;
    const Grid<float> depth =
        depth_in(tiles_.where([&](int i) { return hull_contains(hull, tiles_.centre_of(i)); }));
    page_ = page_.where([&](int i) { return page_[i] != 0 && depth[i] > 1.5; });
    return true;
  }

  void choose_bare(const std::vector<Region>& regions) {
    bare_ = Mask(tiles_.width(), tiles_.height());
    if (regions.empty()) return;
    Region rim;
    for (int i = 0; i < tiles_.size(); ++i) {
      if (on_rim(i)) rim.push_back(i);
    }
    const auto contact = [&](const Region& region) {
      return std::ranges::count_if(region, [&](int i) { return on_rim(i); });
    };
    const bool sheet = take_as_sheet(regions.front(), rim);
    const Region& main = sheet ? regions.front() : *std::ranges::max_element(regions, {}, contact);
    const Shade paper = typical(main);
    plain_ = std::ranges::count_if(main, [&](int i) { return difference(tiles_[i], paper) < 0.006; }) >
             std::ssize(main) * 9 / 10;
    for (const Region& region : regions) {
      // Paper that a line or the edge of a shadow cuts off still reaches the rim.
      const auto touching = contact(region);
      if (&region != &main && touching < (plain_ ? std::ssize(rim) / 6 : std::ssize(rim) / 16)) continue;
      for (const int i : region)
        bare_[i] = !plain_ || &region != &main || difference(tiles_[i], paper) < 0.03;
    }
  }

  /// Under the drawing, the background is a smooth blend of what surrounds it.
  void spread() {
    const Grid<int> nearest = nearness_to(bare_).nearest;
    Grid<Shade> mean = tiles_.map([&](int i) { return tiles_[nearest[i]]; });
    for (int pass = 0; pass < 40 && !plain_; ++pass) {
      for (int i = 0; i < mean.size(); ++i) {
        if (bare_[i] != 0) continue;
        mean.beside(i, [&](int other) {
          for (std::size_t c = 0; c < 3; ++c) mean[i][c] += (mean[other][c] - mean[i][c]) / 3;
        });
      }
    }
    backing_ = mean.map([&](int i) {
      Backing backing{mean[i]};
      mean.around(i, 1, [&](int other) {
        for (std::size_t c = 0; c < 3; ++c) {
          backing.low[c] = std::min(backing.low[c], mean[other][c]);
          backing.high[c] = std::max(backing.high[c], mean[other][c]);
        }
      });
      return backing;
    });
  }

  int tile_;
  Grid<Shade> tiles_;
  Mask page_;
  Mask bare_;
  Grid<Backing> backing_;
  bool plain_ = false;
};

float contrast_with(const Backing& backing, const Shade& color, bool plain) {
  // On paper, what is lighter is mostly glare.
  const float lighter = plain || brightness(backing.mean) < 0.3 ? 1 : 0.5F;
  float most = 0;
  for (std::size_t c = 0; c < 3; ++c)
    most = std::max({most, backing.low[c] - color[c], lighter * (color[c] - backing.high[c])});
  return most / (plain ? 1 : std::max(std::ranges::max(backing.mean), 0.3F));
}

float tint_against(const Shade& paper, const Shade& color) {
  const auto share = [&](std::size_t c) { return (color[c] + 0.2F) / (paper[c] + 0.2F); };
  return chroma({share(0), share(1), share(2)});
}

/// The contrast of ruled lines, squares or grain: what at least three of the margins have.
float pattern_contrast(const Grid<float>& contrast) {
  const int width = contrast.width();
  const int height = contrast.height();
  const int band = std::max(1, std::min(width, height) / 12);
  std::vector<float> margins;
  for (const PixelRect& margin : {PixelRect{0, 0, band, height}, PixelRect{width - band, 0, band, height},
                                  PixelRect{0, 0, width, band}, PixelRect{0, height - band, width, band}})
    margins.push_back(quantile(contrast.cropped(margin).cells(), 0.985));
  return quantile(margins, 0.3);
}

/// Faint marks count where they continue firm ones. `tint` is the change of hue, by which pale paint shows
/// on paper that has a grey pattern.
void threshold(Marks& marks, const Grid<float>& tint, float grain) {
  const float least = std::max(marks.plain ? 0.03F : 0.04F, 1.6F * grain);
  std::vector<float> marked;
  std::ranges::copy_if(marks.contrast.cells(), std::back_inserter(marked),
                       [&](float c) { return c > 2 * least; });
  marks.strength = quantile(marked, 0.9);
  const float pattern = 1.2F * pattern_contrast(marks.contrast);
  const float faint = std::max({least, (marks.plain ? 0.08F : 0.14F) * marks.strength,
                                pattern < 0.55F * marks.strength ? pattern : 0});
  const float firm = std::max(faint, std::min(2 * faint, 0.75F * marks.strength));
  const float pale = std::max(0.07F, 2 * pattern_contrast(tint));
  marks.ink = tint.where([&](int i) { return marks.contrast[i] > faint || tint[i] > pale; });
  for (const MaskPatch& patch : patches_of(marks.ink)) {
    if (std::ranges::none_of(patch.cells,
                             [&](int i) { return marks.contrast[i] >= firm || tint[i] > 2 * pale; }))
      set_cells(marks.ink, patch, 0);
  }
}

/// Takes away long marks that keep to the margins: the paper's edge, a table or a drawn frame.
void drop_frames(Mask& ink) {
  const Rect all = to_rect({0, 0, ink.width(), ink.height()});
  const Rect inner{0.1 * all.width, 0.1 * all.height, 0.8 * all.width, 0.8 * all.height};
  for (const MaskPatch& patch : patches_of(ink)) {
    const auto within =
        std::ranges::count_if(patch.cells, [&](int i) { return inner.contains(ink.centre_of(i)); });
    const bool long_enough = patch.bounds.width > 0.3 * all.width || patch.bounds.height > 0.3 * all.height;
    if (long_enough && static_cast<double>(within) < 0.15 * patch.area()) set_cells(ink, patch, 0);
  }
}

}  // namespace

Marks find_marks(const Grid<Shade>& picture, const Mask& page) {
  const Background background(picture, page);
  Marks marks{picture, {picture.width(), picture.height()}, {}, 0, background.plain()};
  Grid<float> tint = marks.contrast;
  std::vector<float> grain;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (page(x, y) == 0 || !background.on_page(x, y)) continue;
      const Backing& backing = background.at(x, y);
      marks.contrast(x, y) = contrast_with(backing, picture(x, y), marks.plain);
      if (marks.contrast(x, y) > 0.03) tint(x, y) = tint_against(backing.mean, picture(x, y));
      if (background.bare(x, y) && (x + y) % 3 == 0) grain.push_back(marks.contrast(x, y));
      const float light = brightness(backing.mean);
      if (marks.plain || light < 0.2 || chroma(backing.mean) > 0.8 * light) continue;
      for (std::size_t c = 0; c < 3; ++c) marks.color(x, y)[c] /= std::max(backing.mean[c], 0.05F);
    }
  }
  threshold(marks, tint, quantile(std::move(grain), 0.88));
  drop_frames(marks.ink);
  return marks;
}

}  // namespace sprite::detail
