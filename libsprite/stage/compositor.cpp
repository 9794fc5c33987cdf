#include "stage/compositor.hpp"

#include "raster/crowd.hpp"
#include "stage/rects.hpp"

namespace sprite::detail {

void Compositor::collect(const Item& item, const PixelRect& area) {
  if (item.paints() && overlap(item.box, area)) entries_.push_back({item.box, &item});
}

void Compositor::collect(const NodeData& node, const PixelRect& area) {
  if (!overlap(node.box, area)) return;
  node.bitmap ? collect(node.bitmap->item, area) : collect_inside(node, area);
}

void Compositor::collect_inside(const NodeData& node, const PixelRect& area) {
  in_paint_order(
      node,
      [&] {
        for (const Item& item : node.items) collect(item, area);
      },
      [&](const NodeData& child) { collect(child, area); });
}

void Compositor::repaint(std::span<const NodeData* const> layers, std::span<const PixelRect> rects,
                         std::span<const std::uint32_t> background, Rows<std::uint32_t> picture,
                         SceneStats& stats) {
  PixelRect hull;
  for (const PixelRect& rect : rects) hull = hull.united(rect);
  entries_.clear();
  for (const NodeData* layer : layers) collect(*layer, hull);

  for (const PixelRect& rect : rects) {
    bool covered = false;
    blits_.clear();
    for (const auto& [box, item] : entries_) {
      if (!overlap(box, rect)) continue;
      if (encloses(item->solid, rect)) {
        covered = true;
        stats.covered += blits_.size();
        blits_.clear();
      }
      blits_.push_back(item->blit);
    }
    for (int y = rect.y; !covered && y < rect.bottom(); ++y) {
      std::copy_n(background.data(), rect.width, picture.at(rect.x, y));
    }
    paint_crowd(blits_, picture, rect, nullptr);
    stats.painted += blits_.size();
  }
}

void Compositor::paint_inside(const NodeData& node, const PixelRect& box, Rows<std::uint32_t> bitmap) {
  entries_.clear();
  collect_inside(node, box);
  blits_.clear();
  for (const Entry& entry : entries_) blits_.emplace_back(entry.item->blit).move(-box.x, -box.y);
  paint_crowd(blits_, bitmap, {0, 0, box.width, box.height}, nullptr);
}

}  // namespace sprite::detail
