#include "stage/compositor.hpp"

#include "raster/crowd.hpp"
#include "stage/rects.hpp"

namespace sprite::detail {
namespace {

/// A large rectangle is cleared and painted in strips of about this many pixels, which stay in the
/// processor's cache from the one to the other.
constexpr int strip_pixels = 1 << 17;

/// Widens a rectangle to whole cache lines, which are the crowd painter's cells. The picture is up to date
/// around it, so the extra pixels come out as they were.
PixelRect widened(const PixelRect& rect, Rows<std::uint32_t> picture, int picture_width) {
  constexpr int cell = FrameData::cell;
  const auto address = reinterpret_cast<std::uintptr_t>(picture.at(rect.x, rect.y));
  const int left = rect.x - static_cast<int>(address / sizeof(std::uint32_t) % cell);
  const int right = left + (rect.right() - left + cell - 1) / cell * cell;
  return PixelRect::between(std::max(left, 0), rect.y, std::min(right, picture_width), rect.bottom());
}

}  // namespace

bool Compositor::wanted(const PixelRect& box) const {
  return overlap(box, hull_) &&
         std::ranges::any_of(areas_, [&](const auto& area) { return overlap(box, area); });
}

void Compositor::collect(const Item& item) {
  if (item.paints() && wanted(item.box)) entries_.push_back({item.box, &item});
}

void Compositor::collect_inside(const NodeData& node) {
  in_paint_order(
      node,
      [&] {
        for (const Item& item : node.items) collect(item);
      },
      [&](const NodeData& child) {
        if (wanted(child.box)) collect(child);
      });
}

void Compositor::collect(const NodeData& node) {
  node.bitmap ? collect(node.bitmap->item) : collect_inside(node);
}

void Compositor::repaint(std::span<const NodeData* const> layers, std::span<const PixelRect> rects,
                         std::span<const std::uint32_t> background, Rows<std::uint32_t> picture,
                         SceneStats& stats) {
  hull_ = {};
  areas_.clear();
  for (const PixelRect& rect : rects) {
    areas_.push_back(widened(rect, picture, static_cast<int>(background.size())));
    hull_ = hull_.united(areas_.back());
  }
  entries_.clear();
  for (const NodeData* layer : layers) collect(*layer);

  for (const PixelRect& area : areas_) {
    const int rows = std::max(strip_pixels / area.width, 64);
    for (int y = area.y; y < area.bottom(); y += rows) {
      paint_strip(area.intersected({area.x, y, area.width, rows}), background, picture, stats);
    }
  }
}

void Compositor::paint_strip(const PixelRect& strip, std::span<const std::uint32_t> background,
                             Rows<std::uint32_t> picture, SceneStats& stats) {
  bool covered = false;
  blits_.clear();
  for (const auto& [box, item] : entries_) {
    if (!overlap(box, strip)) continue;
    if (encloses(item->solid, strip)) {
      covered = true;
      stats.covered += blits_.size();
      blits_.clear();
    }
    blits_.push_back(item->blit);
  }
  for (int y = strip.y; !covered && y < strip.bottom(); ++y) {
    std::copy_n(background.data(), strip.width, picture.at(strip.x, y));
  }
  paint_crowd(blits_, picture, strip, nullptr);
  stats.painted += blits_.size();
}

void Compositor::paint_inside(const NodeData& node, const PixelRect& box, Rows<std::uint32_t> bitmap) {
  hull_ = box;
  areas_.assign(1, box);
  entries_.clear();
  collect_inside(node);
  blits_.clear();
  for (const Entry& entry : entries_) blits_.emplace_back(entry.item->blit).move(-box.x, -box.y);
  paint_crowd(blits_, bitmap, {0, 0, box.width, box.height}, nullptr);
}

}  // namespace sprite::detail
