#include "tracing/cutout.hpp"

#include <array>
#include <map>

#include <sprite/error.hpp>

#include "tracing/figure_mask.hpp"
#include "tracing/paper.hpp"
#include "tracing/pixel_art.hpp"

namespace sprite::detail {
namespace {

/// How far a piece may lie from a figure and belong to it, in the figure's sizes. Hands float further in art
/// that has no background, which has no captions or smudges either.
constexpr double reach_on_paper = 0.035;
constexpr double reach_in_the_clear = 0.1;

double size_of(const Mask& mask) {
  const PixelRect bounds = bounds_of_set(mask);
  return std::max(bounds.width, bounds.height);
}

/// Whether a picture is opaque, or is a sheet of paper with a clear margin. A coloured box is a figure.
bool has_background(const PixelGrid& pixels, const Mask& opaque) {
  const PixelRect bounds = bounds_of_set(opaque);
  if (count_set(opaque) > 0.98 * opaque.size()) return true;
  if (count_set(opaque) <= 0.97 * bounds.width * bounds.height) return false;
  const Shade corner = over_white(pixels(bounds.x + bounds.width / 25, bounds.y + bounds.height / 25));
  return chroma(corner) < 0.2 && brightness(corner) > 0.4;
}

/// Scanning apps set a photo in a blank margin. Its paper then ends at straight edges, where it is in shade.
Mask without_margin(const PixelGrid& pixels, const Mask& page) {
  const Shade margin = over_white(pixels[0]);
  const Mask marked = page.where([&](int i) { return difference(over_white(pixels[i]), margin) > 0.02; });
  const int inset = 2 + pixels.longer_side() / 200;
  const PixelRect outer = bounds_of_set(marked);
  const PixelRect box = outer.grown(-inset);
  if (box.empty() || outer.width * outer.height < 0.3 * page.size() || count_set(page) < page.size())
    return page;
  const Mask paper = page.where([&](int i) {
    const Shade color = over_white(pixels[i]);
    return brightness(color) > 0.6 && chroma(color) < 0.3;
  });
  const Mask shaded = page.where([&](int i) { return marked[i] != 0 && paper[i] != 0; });
  const std::array<PixelRect, 4> edges{{{box.x, box.y, box.width, 1},
                                        {box.x, box.bottom() - 1, box.width, 1},
                                        {box.x, box.y, 1, box.height},
                                        {box.right() - 1, box.y, 1, box.height}}};
  const auto straight = std::ranges::count_if(edges, [&](const PixelRect& edge) {
    return count_set(shaded.cropped(edge)) > 0.4 * edge.width * edge.height;
  });
  const bool blank = std::ranges::all_of(edges, [&](const PixelRect& edge) {
    return count_set(paper.cropped(edge)) > 0.75 * edge.width * edge.height;
  });
  const bool framed = outer.width < page.width() || outer.height < page.height();
  if (!framed || straight < 3 || !blank || count_set(paper.cropped(box)) < 0.55 * box.width * box.height)
    return page;
  return page.where([&](int i) { return to_rect(box).contains(page.centre_of(i)); });
}

/// Paints the `strokes` again, wider by what `extra` gives for each of their cells.
template <class Extra>
void widen_strokes(PixelGrid& pixels, const Mask& strokes, Extra extra) {
  const Nearness near = nearness_to(strokes);
  const PixelGrid before = pixels;
  for (int i = 0; i < pixels.size(); ++i) {
    const int stroke = near.nearest[i];
    const float cover = std::clamp(static_cast<float>(extra(stroke)) + 1 - near.distance[i], 0.0F, 1.0F);
    if (cover == 0) continue;
    const std::uint32_t paint = pixel_of(over_white(before[stroke]), 1);
    pixels[i] = 0;
    for (const int shift : {0, 8, 16, 24}) {
      const float level = std::lerp(static_cast<float>(before[i] >> shift & 0xff),
                                    static_cast<float>(paint >> shift & 0xff), cover);
      pixels[i] |= static_cast<std::uint32_t>(std::lrint(level)) << shift;
    }
  }
}

/// Lifts a figure off paper or a plain background.
class PaperCutter {
 public:
  PaperCutter(const PixelGrid& pixels, const Mask& page)
      : marks_(find_marks(pixels.map([&](int i) { return over_white(pixels[i]); }), page)) {}

  PixelGrid run(std::vector<std::string>& left_out) {
    const std::vector<MaskPatch> strokes = patches_of(marks_.ink);
    double size = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(strokes.size(), 3); ++i)
      size = std::max({size, 1.0 * strokes[i].bounds.width, 1.0 * strokes[i].bounds.height});
    figure_ = enclosed_by(marks_.ink, 0.03 * size);
    left_out = keep_one_figure(figure_, reach_on_paper);
    if (drop_ground(figure_, marks_.color)) left_out.emplace_back("the ground under its feet");
    open_gaps(figure_, marks_.ink);
    marks_.ink = figure_.where([&](int i) { return figure_[i] != 0 && marks_.ink[i] != 0; });
    const bool line_art = count_set(opened(marks_.ink, size_of(figure_) / 60)) < 0.15 * count_set(figure_);
    if (line_art) darken();
    PixelGrid pixels = lifted();
    if (line_art || !marks_.plain)
      strengthen(pixels, line_art && count_set(marks_.ink) < 0.3 * count_set(figure_));
    return pixels;
  }

 private:
  [[nodiscard]] int firmest_around(int cell, int reach) const {
    int firmest = cell;
    figure_.around(cell, reach, [&](int other) {
      if (figure_[other] != 0 && marks_.contrast[other] > marks_.contrast[firmest]) firmest = other;
    });
    return firmest;
  }

  /// Faint pencil would vanish when the figure is drawn small.
  void darken() {
    if (marks_.plain || marks_.strength > 0.7F) return;
    const float gain = std::min(0.7F / marks_.strength, 3.0F);
    for (int i = 0; i < figure_.size(); ++i) {
      if (marks_.ink[i] == 0) continue;
      for (float& level : marks_.color[i]) level = 1 - (1 - level) * gain;
    }
  }

  /// The outer slope of an edge is a blend with the background. It becomes the edge's colour, partly clear.
  [[nodiscard]] PixelGrid lifted() const {
    const Grid<float> depth = depth_in(figure_);
    return figure_.map([&](int i) -> std::uint32_t {
      if (figure_[i] == 0) return 0;
      const int firmest = depth[i] > 3 ? i : firmest_around(i, 2);
      if (depth[firmest] <= depth[i] && (depth[i] > 1 || firmest == i)) return pixel_of(marks_.color[i], 1);
      const float share = marks_.contrast[i] / marks_.contrast[firmest];
      return pixel_of(marks_.color[firmest], std::clamp((share - 0.1F) / 0.8F, 0.0F, 1.0F));
    });
  }

  /// A pen line is thinner than a pixel of the sprite. Bare lines, such as stick limbs, are widened until
  /// they show, and so are the lines of a drawing that has nothing else.
  void strengthen(PixelGrid& pixels, bool only_lines) const {
    const double size = size_of(figure_);
    const Mask cores = figure_.where([&](int i) {
      return marks_.ink[i] != 0 && marks_.contrast[i] >= 0.75F * marks_.contrast[firmest_around(i, 2)];
    });
    const Grid<float> depth = depth_in(cores);
    const Mask thick = opened(figure_, size / 130);
    Mask thin = figure_.where([&](int i) { return figure_[i] != 0 && thick[i] == 0; });
    // Specks, and the roughness of an edge, are no lines.
    for (const MaskPatch& patch : patches_of(thin)) {
      if (std::max(patch.bounds.width, patch.bounds.height) < size / 35) set_cells(thin, patch, 0);
    }
    const Mask strokes =
        cores.where([&](int i) { return cores[i] != 0 && (thin[i] != 0 || (only_lines && thick[i] != 0)); });
    const Grid<float> extra = strokes.map([&](int i) {
      float half_width = 0;
      if (strokes[i] != 0)
        depth.around(i, 3, [&](int other) { half_width = std::max(half_width, depth[other]); });
      return std::max(static_cast<float>(size / (thick[i] == 0 ? 130 : 230)) - half_width, 0.0F);
    });
    widen_strokes(pixels, strokes, [&](int i) { return extra[i]; });
  }

  Marks marks_;
  Mask figure_;
};

/// Clears the colour that most of the rim has, as far as it reaches.
void clear_flat_background(PixelGrid& pixels) {
  std::map<std::uint32_t, int> counts;
  const Rect inner = to_rect({1, 1, pixels.width() - 2, pixels.height() - 2});
  for (int i = 0; i < pixels.size(); ++i) {
    if (!inner.contains(pixels.centre_of(i))) ++counts[pixels[i]];
  }
  const std::uint32_t color =
      std::ranges::max_element(counts, {}, [](auto& entry) { return entry.second; })->first;
  const Shade shade = over_white(color);
  const Mask other = pixels.where([&](int i) { return pixels[i] != color; });
  // A key colour such as magenta is never paint, while black and white are.
  const Mask figure = chroma(shade) > 0.9 ? other : without_holes(other);
  if (count_set(figure) > 0) pixels = pixels.map([&](int i) { return figure[i] != 0 ? pixels[i] : 0; });
}

/// Keeps one figure of a picture whose background is clear already.
void keep_figure(PixelGrid& pixels, Cutout& cutout) {
  Mask figure = pixels.where([&](int i) { return pixels[i] >> 24 >= solid_alpha; });
  if (count_set(figure) == 0) figure = pixels.where([&](int i) { return pixels[i] != 0; });
  const Mask solid = figure;
  cutout.left_out = keep_one_figure(figure, reach_in_the_clear);
  if (!cutout.pixel_art && drop_ground(figure, pixels.map([&](int i) { return over_white(pixels[i]); })))
    cutout.left_out.emplace_back("the ground under its feet");

  // Soft edges, glass and glows stay with the figure, but not a soft shadow at its feet.
  const PixelRect bounds = bounds_of_set(figure);
  const Mask whole = without_holes(figure);
  const Grid<float> away = nearness_to(whole).distance;
  const Grid<int> owner = nearness_to(solid).nearest;
  int shadow = 0;
  for (int i = 0; i < pixels.size(); ++i) {
    if (pixels[i] == 0 || figure[i] != 0) continue;
    const bool low = pixels.centre_of(i).y > bounds.bottom() - 0.15 * bounds.height;
    const bool shadowy = low && away[i] > (cutout.pixel_art ? 0 : 2) && solid[i] == 0;
    if (!shadowy && figure[owner[i]] != 0) continue;
    shadow += shadowy && figure[owner[i]] != 0 && pixels[i] >> 24 > 12 ? 1 : 0;
    cutout.changed |= pixels[i] >> 24 > 25;
    pixels[i] = 0;
  }
  if (shadow > 0.004 * count_set(figure)) cutout.left_out.emplace_back("a shadow on the ground");
  cutout.changed |= !cutout.left_out.empty();
}

/// Whether a picture is only outlines, with clear insides.
bool is_bare_outline(const Mask& opaque) {
  const double size = size_of(opaque);
  const int whole = count_set(without_holes(opaque));
  return count_set(opened(opaque, size / 50)) < 0.1 * whole && count_set(opaque) < 0.6 * whole;
}

Bitmap trimmed_bitmap(const PixelGrid& pixels, const Transform& to_picture) {
  const PixelRect bounds = bounds_of_set(pixels.where([&](int i) { return pixels[i] != 0; }));
  if (bounds.empty()) throw Error("the picture draws nothing that can be told from its background");
  return {to_picture.bounds(to_rect(bounds)), bounds.width, pixels.cropped(bounds).cells()};
}

}  // namespace

Bitmap shrunk(const Bitmap& bitmap, const Rect& area, int longest) {
  const PixelRect part = pixels_touched(bitmap.to_picture().inverse().bounds(area).grown(-1e-6))
                             .intersected({0, 0, bitmap.width(), bitmap.height()});
  const Rect covered = bitmap.to_picture().bounds(to_rect(part));
  const double scale = 1.0 * longest / std::max(part.width, part.height);
  if (scale >= 1) return {covered, part.width, grid_of(bitmap).cropped(part).cells()};
  return {covered, scale * part.width / covered.width,
          [&](cairo_t* cr) { bitmap.paint(cr, CAIRO_FILTER_GOOD); }};
}

Cutout cut_out(const Bitmap& picture, bool vector) {
  const std::optional<Bitmap> art = vector ? std::nullopt : as_pixel_art(picture);
  Cutout cutout{shrunk(art ? *art : picture, picture.area(), cutting_size), art.has_value()};
  PixelGrid pixels = grid_of(cutout.figure);
  if (std::ranges::all_of(pixels.cells(), [&](std::uint32_t pixel) { return pixel == pixels[0]; }))
    throw Error(pixels[0] == 0 ? "the picture draws nothing; it is transparent"
                               : "the picture draws nothing; it is all one colour");
  const Mask opaque = pixels.where([&](int i) { return pixels[i] >> 24 >= solid_alpha; });
  if (art && count_set(opaque) == opaque.size()) clear_flat_background(pixels);
  cutout.changed = art && (art->width() != picture.width() || pixels.cells() != art->pixels());
  // A clear rim lets what touches the picture's edge have an outside.
  constexpr int rim = 12;
  const auto with_rim = [&](const auto& grid) {
    return grid.cropped(PixelRect{0, 0, grid.width(), grid.height()}.grown(rim));
  };
  Transform to_picture = cutout.figure.to_picture() * Transform::translation({-rim, -rim});

  if (!art && has_background(pixels, opaque)) {
    pixels = PaperCutter(pixels, without_margin(pixels, opaque)).run(cutout.left_out);
    to_picture = cutout.figure.to_picture();
    cutout.left_out.insert(cutout.left_out.begin(), "the background");
    cutout.changed = true;
  } else if (pixels = with_rim(pixels); !art && is_bare_outline(with_rim(opaque))) {
    pixels = PaperCutter(pixels, Mask(pixels.width(), pixels.height(), 1)).run(cutout.left_out);
    cutout.changed = true;
  } else {
    keep_figure(pixels, cutout);
  }
  cutout.figure = trimmed_bitmap(pixels, to_picture);
  return cutout;
}

}  // namespace sprite::detail
