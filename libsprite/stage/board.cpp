#include "stage/board.hpp"

#include "raster/destination.hpp"
#include "raster/recording.hpp"
#include "raster/surfaces.hpp"
#include "raster/trim.hpp"
#include "stage/rects.hpp"

namespace sprite::detail {
namespace {

/// A rectangle within `area` that the blit hides wholly. Only tiles and panels are worth searching.
PixelRect solid_part(const Blit& blit, const PixelRect& area) {
  constexpr int soft_edge = 2;
  const FrameData& frame = *blit.frame;
  const RowSpan& near_top = frame.spans[static_cast<std::size_t>(std::min(soft_edge, frame.height - 1))];
  if (4 * (near_top.solid_end - near_top.solid_begin) < 3 * frame.width) return {};
  for (const int inset : {0, soft_edge}) {
    const PixelRect rows = blit.bounds.grown(-inset).intersected(area);
    if (rows.empty()) break;
    const Range columns = cover_of(blit, rows.y, rows.bottom()).solid;
    if (columns.begin < columns.end) {
      return PixelRect::between(columns.begin, rows.y, columns.end, rows.bottom());
    }
  }
  return {};
}

}  // namespace

void Board::show(Item& item, const Frame& frame, const Transform& to_board, Coloring coloring) {
  const FrameData& pixels = frame.data();
  if (item.source == pixels.id && item.to_board == to_board && item.blit.coloring == coloring) {
    return cover(item.solid);
  }

  if (pixels.id == 0 || coloring.alpha == 0) return show_nothing(item);
  Blit blit;
  const bool plain = place_plainly(pixels, to_board, coloring, blit);
  const Transform from_pixels = plain ? Transform{} : frame_to_device(pixels, to_board);
  if (!plain && !can_blit(from_pixels)) return show_nothing(item);
  const Rect edge = to_rect({0, 0, pixels.width, pixels.height}).grown(0.5);
  const PixelRect box = plain ? blit.bounds : pixels_touched(from_pixels.bounds(edge));
  if (!overlap(box, area_)) return show_nothing(item, box);

  if (item.paints()) damage(item.box);
  if (!plain && shrinks_far(from_pixels)) {
    // The kernels would skip pixels, so Cairo shrinks it, once: its result depends on the clip.
    item.held = rasterize(box.grown(1), to_board, [&](cairo_t* cr) { draw(cr, frame, {.snap = false}); });
    const Point corner{-1.0 * item.held->pivot_x(), -1.0 * item.held->pivot_y()};
    item.blit = place(item.held->data(), Transform::translation(corner), coloring);
  } else {
    if (!item.held || &item.held->data() != &pixels) item.held = frame;
    item.blit = plain ? blit : place(pixels, from_pixels, coloring);
  }
  item.box = item.blit.bounds;
  item.solid = solid_part(item.blit, area_);
  item.source = pixels.id;
  item.to_board = to_board;
  cover(item.solid);
  damage(item.box);
}

void Board::show_nothing(Item& item, const PixelRect& box) {
  if (item.paints()) damage(item.box);
  item = {.box = box, .pickable = item.pickable};
}

Frame Board::rasterize(const PixelRect& box, const Transform& view,
                       const std::function<void(cairo_t*)>& paint) {
  const PixelRect part = box.intersected(area_);
  const bool too_large = dirty_ == nullptr && !fits_bitmap(part);
  overflowed_ = overflowed_ || too_large;
  if (part.empty() || too_large) return {};
  const PixelPlane plane(part.width, part.height);
  run_painter(surface_over(plane).get(), Transform::translation({-1.0 * part.x, -1.0 * part.y}) * view,
              paint);
  return trim(plane, -part.x, -part.y, 1);
}

void Board::damage(const PixelRect& box) {
  changed_ = true;
  if (dirty_ == nullptr || dirty_->all() || !overlap(box, area_)) return;
  if (pending_.size() == pending_.capacity()) finish();
  pending_.push_back(box.intersected(area_));
}

void Board::expose(const PixelRect& box) {
  changed_ = true;
  if (dirty_ != nullptr) dirty_->add(box);
}

void Board::drop_covered(const PixelRect& solid) {
  const auto hidden = std::ranges::remove_if(pending_, [&](const auto& box) { return encloses(solid, box); });
  covered_ += hidden.size();
  pending_.erase(hidden.begin(), hidden.end());
}

std::size_t Board::finish() {
  for (const PixelRect& box : pending_) dirty_->add(box);
  pending_.clear();
  return covered_;
}

}  // namespace sprite::detail
