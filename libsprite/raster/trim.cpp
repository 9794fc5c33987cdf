#include "raster/trim.hpp"

#include <atomic>
#include <bit>
#include <numeric>
#include <vector>

#include "raster/surfaces.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/trim.cpp"
#include <hwy/foreach_target.h>

#include "raster/pixel_ops-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sprite::detail::HWY_NAMESPACE {
namespace {

HWY_INLINE std::uint64_t bits_of(hn::Mask<PixelTag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(PixelTag(), mask, bytes.data());
  return bytes[0] | std::uint64_t{bytes[1]} << 8;
}

HWY_INLINE RowSpan scan_row(const std::uint32_t* row, int width) {
  int ink_begin = width;
  int ink_end = 0;
  int run_begin = 0;
  int best_begin = 0;
  int best_end = 0;
  std::uint64_t in_run = 0;
  // One step past the row, to close a run that reaches its end.
  for (int left = 0; left <= width; left += 64) {
    std::uint64_t inked = 0;
    std::uint64_t opaque = 0;
    for (int x = 0; x < HWY_MIN(64, width - left); x += pixel_lanes()) {
      const Pixels alpha = alpha_of(load(row + left + x));
      inked |= bits_of(hn::Ne(alpha, splat(0))) << x;
      opaque |= bits_of(hn::Eq(alpha, splat(255))) << x;
    }
    if (inked != 0) {
      ink_begin = HWY_MIN(ink_begin, left + std::countr_zero(inked));
      ink_end = left + 64 - std::countl_zero(inked);
    }
    for (std::uint64_t changes = opaque ^ (opaque << 1 | in_run); changes != 0; changes &= changes - 1) {
      const int x = left + std::countr_zero(changes);
      if (in_run == 0) run_begin = x;
      if (x - run_begin > best_end - best_begin) {
        best_begin = run_begin;
        best_end = x;
      }
      in_run ^= 1;
    }
  }
  return {static_cast<std::int16_t>(ink_begin), static_cast<std::int16_t>(ink_end),
          static_cast<std::int16_t>(best_begin), static_cast<std::int16_t>(best_end)};
}

}  // namespace

void scan_rows(const PixelPlane& plane, RowSpan* spans) {
  for (int y = 0; y < plane.height(); ++y) spans[y] = scan_row(plane.rows().at(0, y), plane.width());
}

}  // namespace sprite::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sprite::detail {
namespace {

HWY_EXPORT(scan_rows);

std::vector<RowSpan> spans_of(const PixelPlane& plane) {
  std::vector<RowSpan> spans(static_cast<std::size_t>(plane.height()));
  HWY_DYNAMIC_DISPATCH(scan_rows)(plane, spans.data());
  return spans;
}

PixelRect bounds_of(const std::vector<RowSpan>& spans) {
  PixelRect bounds;
  int y = 0;
  for (const RowSpan& span : spans)
    bounds = bounds.united({span.ink_begin, y++, span.ink_end - span.ink_begin, 1});
  return bounds;
}

}  // namespace

PixelRect ink_bounds(const PixelPlane& plane) { return bounds_of(spans_of(plane)); }

Frame trim(const PixelPlane& plane, int pivot_x, int pivot_y, double density, bool pixel_art,
           const std::optional<PixelRect>& window) {
  static std::atomic<std::uint64_t> next_id{1};
  const std::vector<RowSpan> spans = spans_of(plane);
  const PixelRect ink = window ? *window : bounds_of(spans);
  const PixelRect kept = ink.empty() ? PixelRect{0, 0, 1, 1} : ink;
  auto frame = std::make_shared<FrameData>(kept.width, kept.height);
  frame->id = next_id++;
  frame->pivot_x = ink.empty() ? 0 : pivot_x - ink.x;
  frame->pivot_y = ink.empty() ? 0 : pivot_y - ink.y;
  frame->density = density;
  frame->pixel_art = pixel_art;
  copy_rows<std::uint32_t>(plane.rows().from(kept.x, kept.y),
                           {frame->storage.get() + FrameData::slack, kept.width}, kept.width, kept.height);

  const auto column = [&](int x) { return static_cast<std::int16_t>(std::clamp(x - kept.x, 0, kept.width)); };
  std::transform(spans.begin() + kept.y, spans.begin() + kept.bottom(), frame->spans.get(),
                 [&](const RowSpan& span) {
                   return RowSpan{column(span.ink_begin), column(span.ink_end), column(span.solid_begin),
                                  column(span.solid_end)};
                 });
  RowSpan* const rows = frame->spans.get();
  for (int y = 0; y < kept.height; ++y) {
    const RowSpan* end = rows + std::min(y + FrameData::band, kept.height);
    const RowSpan band = std::accumulate<const RowSpan*>(rows + y + 1, end, rows[y], combined);
    rows[kept.height + y] = band;
    frame->hiding += std::max(band.solid_end - band.solid_begin - FrameData::cell + 1, 0);
  }
  frame->hiding /= 1.0 * kept.width * kept.height;
  return Frame(std::move(frame));
}

}  // namespace sprite::detail
#endif
