#include <sprite/dirty_region.hpp>

#include "stage/rects.hpp"

namespace sprite {

using detail::area_of;

namespace {

/// What it costs to start on one more rectangle, in pixels painted.
constexpr int rect_cost = 1024;
/// A pixel costs more in a small rectangle than in a whole picture, whose rows are long.
constexpr double worthwhile_share = 0.6;

}  // namespace

DirtyRegion::DirtyRegion(int width, int height) : picture_{0, 0, width, height} { rects_.reserve(max_rects); }

void DirtyRegion::add(const PixelRect& rect) {
  PixelRect added = rect.intersected(picture_);
  if (added.empty() || all()) return;
  const auto waste = [&](const PixelRect& other) {
    return area_of(added.united(other)) - area_of(added) - area_of(other);
  };
  // A merged rectangle may reach others, so the search starts again after each merge.
  while (true) {
    // Further apart than this, two rectangles always waste more than they save.
    const PixelRect around = PixelRect::between(
        added.x - rect_cost / added.height - 1, added.y - rect_cost / added.width - 1,
        added.right() + rect_cost / added.height + 1, added.bottom() + rect_cost / added.width + 1);
    auto partner = std::ranges::find_if(rects_, [&](const PixelRect& other) {
      return detail::overlap(around, other) && (detail::overlap(added, other) || waste(other) <= rect_cost);
    });
    if (partner == rects_.end()) {
      if (rects_.size() < max_rects) break;
      partner = std::ranges::min_element(rects_, {}, waste);
    }
    if (detail::encloses(*partner, added)) return;
    added = added.united(*partner);
    pixels_ -= area_of(*partner);
    *partner = rects_.back();
    rects_.pop_back();
  }
  const std::int64_t overhead = rect_cost * std::ssize(rects_);
  rects_.push_back(added);
  pixels_ += area_of(added);
  if (static_cast<double>(pixels_ + overhead) > worthwhile_share * static_cast<double>(area_of(picture_))) {
    add_all();
  }
}

void DirtyRegion::add_all() {
  pixels_ = area_of(picture_);
  rects_.assign(pixels_ > 0 ? 1 : 0, picture_);
}

void DirtyRegion::clear() {
  rects_.clear();
  pixels_ = 0;
}

}  // namespace sprite
