#pragma once

#include <cstdint>
#include <span>

#include "raster/coloring.hpp"
#include "raster/frame_data.hpp"

namespace sprite::detail {

/// A half-open range of columns.
struct Range {
  int begin = 0;
  int end = 0;
};

/// A source coordinate as a function of the target pixel, with 16 bits of fraction. The whole part is the
/// first of the two pixels that are blended.
struct Mapping {
  static constexpr int bits = 16;
  static constexpr std::int64_t one = std::int64_t{1} << bits;

  [[nodiscard]] std::int64_t at(int x, int y) const { return origin + x * per_column + y * per_row; }

  std::int64_t origin = 0;
  std::int64_t per_column = 0;
  std::int64_t per_row = 0;
};

/// One frame, placed on a target. A pixel's value never depends on the clip it is painted through.
struct Blit {
  enum class Kind : std::uint8_t {
    whole,    ///< Pixel for pixel, perhaps mirrored.
    upright,  ///< Bilinear, with no rotation and no shrinking below a half across.
    general,  ///< Bilinear.
    blocks,   ///< Pixel art, unfiltered. See `place_blocks`.
  };

  void move(int dx, int dy) {
    bounds = bounds.moved(dx, dy);
    u.origin = u.at(-dx, -dy);
    v.origin = v.at(-dx, -dy);
  }

  const FrameData* frame = nullptr;
  PixelRect bounds{};  ///< All it can touch. For `whole`, exactly the frame.
  Kind kind = Kind::whole;
  bool mirrored = false;
  Coloring coloring{};
  Mapping u{};
  Mapping v{};
  double inverse_step = 0;  ///< 1 / `u.per_column`.
  int zoom = 1;             ///< The side of a block.
};

/// `to_target` maps the frame's pixels to the target's, by a scale from 1/4096 to 4096.
Blit place(const FrameData& frame, const Transform& to_target, Coloring coloring);

/// The usual case at a fraction of the cost: a frame at its own density, on a whole pixel. `located` maps
/// its design units. In any other case it returns false, and leaves `blit` alone.
inline bool place_plainly(const FrameData& frame, const Transform& located, Coloring coloring, Blit& blit) {
  const bool unscaled =
      located.upright() && located.yy == frame.density && std::abs(located.xx) == frame.density;
  const bool in_range = std::abs(located.x0) + std::abs(located.y0) < 1 << 20;
  if (!unscaled || !in_range) return false;
  const auto x = static_cast<int>(located.x0);
  const auto y = static_cast<int>(located.y0);
  if (x != located.x0 || y != located.y0) return false;
  blit.frame = &frame;
  blit.kind = Blit::Kind::whole;
  blit.mirrored = located.xx < 0;
  blit.coloring = coloring;
  blit.bounds = {blit.mirrored ? x + frame.pivot_x - frame.width : x - frame.pivot_x, y - frame.pivot_y,
                 frame.width, frame.height};
  return true;
}

/// The target columns at which a source coordinate, `start` at column 0 and rising by 1 / `inverse_step` from
/// each to the next, lies from `low` to `high`. `margin` columns are added at each end.
inline Range columns_between(double start, double inverse_step, double low, double high, double margin) {
  static constexpr double far = 1 << 24;
  const double a = (low - start) * inverse_step;
  const double b = (high - start) * inverse_step;
  // Adding `far` makes truncation round down.
  const auto next_whole = [](double x) {
    return static_cast<int>(std::clamp(x, -far, far) + far + 1) - (1 << 24);
  };
  return {next_whole(std::min(a, b) - margin), next_whole(std::max(a, b) + margin)};
}

/// The target columns of a `whole` blit that show the frame's columns from `begin` to `end`.
inline Range whole_columns(const Blit& blit, int begin, int end) {
  if (blit.mirrored) return {blit.bounds.right() - end, blit.bounds.right() - begin};
  return {blit.bounds.x + begin, blit.bounds.x + end};
}

/// The target columns of an `upright` blit whose first source pixel is from `low` up to `high`.
inline Range upright_columns(const Blit& blit, int low, int high, double margin) {
  constexpr double one = Mapping::one;
  return columns_between(static_cast<double>(blit.u.origin), blit.inverse_step, low * one, high * one,
                         margin);
}

/// The frame's pixels that a `whole` or an `upright` blit reads for some of the target's.
inline PixelRect source_of(const Blit& blit, const PixelRect& part) {
  PixelRect read = part.moved(-blit.bounds.x, -blit.bounds.y);
  if (blit.kind == Blit::Kind::upright) {
    const auto whole = [](std::int64_t coordinate) { return static_cast<int>(coordinate >> Mapping::bits); };
    const Range u{whole(blit.u.at(part.x, 0)), whole(blit.u.at(part.right() - 1, 0))};
    const Range v{whole(blit.v.at(0, part.y)), whole(blit.v.at(0, part.bottom() - 1))};
    read = PixelRect::between(std::min(u.begin, u.end), std::min(v.begin, v.end),
                              std::max(u.begin, u.end) + 2, std::max(v.begin, v.end) + 2);
  } else if (blit.mirrored) {
    read.x = blit.bounds.width - read.right();
  }
  return read.intersected({0, 0, blit.frame->width, blit.frame->height});
}

/// Paints the part of the blit inside `clip`, over what is there. Touches nothing outside `clip`.
void paint(const Blit& blit, Rows<std::uint32_t> target, const PixelRect& clip);

/// Lays one line of `count` pixels over each of `rows` rows. Whole vectors are read from `line`.
void lay_line(const std::uint32_t* line, int count, Coloring coloring, Rows<std::uint32_t> target, int rows);

/// The width of a crowd's cells on this processor: a power of two, and a whole number of vectors.
int cell_width();

/// The visible part of a blit in one band of a crowd. Bit i stands for the i-th cell from the left.
struct Piece {
  const Blit* blit;
  std::uint64_t cells;
  std::uint64_t solid;  ///< Those of them that the blit covers with opaque pixels.
  int top;
  int bottom;
};

/// Paints the pieces, last first. Their cells are counted from the left of `area`, and cut at its right.
void paint(std::span<const Piece> pieces, Rows<std::uint32_t> target, const PixelRect& area);

/// What a blit does to some rows of the target.
struct Cover {
  Range ink;    ///< It changes nothing outside these columns.
  Range solid;  ///< It hides these columns, in every one of the rows.
};

/// The ink of any of some rows, and what is solid in all of them.
inline RowSpan span_of(const FrameData& frame, int top, int bottom) {
  const int first = std::max(top, 0);
  const int end = std::min(bottom, frame.height);
  RowSpan all{INT16_MAX, 0, 0, first == top && end == bottom ? std::int16_t{INT16_MAX} : std::int16_t{0}};
  const RowSpan* rows = frame.spans.get();
  if (end - first < FrameData::band) {
    for (int y = first; y < end; ++y) all = combined(all, rows[y]);
    return all;
  }
  // The last band overlaps the one before.
  const RowSpan* bands = rows + frame.height;
  all = combined(combined(all, bands[first]), bands[end - FrameData::band]);
  for (int y = first + FrameData::band; y < end - FrameData::band; y += FrameData::band)
    all = combined(all, bands[y]);
  return all;
}

inline Cover cover_of(const Blit& blit, int top, int bottom) {
  if (blit.kind >= Blit::Kind::general) return {{blit.bounds.x, blit.bounds.right()}, {}};
  if (blit.kind == Blit::Kind::whole) {
    const RowSpan span = span_of(*blit.frame, top - blit.bounds.y, bottom - blit.bounds.y);
    return {whole_columns(blit, span.ink_begin, span.ink_end),
            blit.coloring.opaque() ? whole_columns(blit, span.solid_begin, span.solid_end) : Range{}};
  }
  const auto first = static_cast<int>(blit.v.at(0, top) >> Mapping::bits);
  const auto last = static_cast<int>(blit.v.at(0, bottom - 1) >> Mapping::bits);
  const RowSpan span = span_of(*blit.frame, std::min(first, last), std::max(first, last) + 2);
  Cover cover;
  if (span.ink_begin < span.ink_end)
    cover.ink = upright_columns(blit, span.ink_begin - 1, span.ink_end, 0.01);
  if (blit.coloring.opaque() && span.solid_begin + 1 < span.solid_end) {
    cover.solid = upright_columns(blit, span.solid_begin, span.solid_end - 1, -0.01);
  }
  return cover;
}

}  // namespace sprite::detail
