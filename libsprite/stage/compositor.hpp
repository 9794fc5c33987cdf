#pragma once

#include <boost/container/static_vector.hpp>

#include <span>
#include <vector>

#include <sprite/dirty_region.hpp>
#include <sprite/scene.hpp>

#include "stage/node_data.hpp"

namespace sprite::detail {

/// Paints nodes that have been laid out. It keeps its lists, so that it seldom allocates.
class Compositor {
 public:
  /// Repaints rectangles of a picture: `background`, one row of it, and then the layers.
  void repaint(std::span<const NodeData* const> layers, std::span<const PixelRect> rects,
               std::span<const std::uint32_t> background, Rows<std::uint32_t> picture, SceneStats& stats);

  /// Paints what is on a flattened node's own board. The first pixel of `bitmap` is the corner of `box`.
  void paint_inside(const NodeData& node, const PixelRect& box, Rows<std::uint32_t> bitmap);

 private:
  struct Entry {
    PixelRect box;
    const Item* item;
  };

  /// Whether `box` meets any of `areas_`.
  [[nodiscard]] bool wanted(const PixelRect& box) const;
  // These list the wanted items in `entries_`, back to front.
  void collect(const NodeData& node);
  void collect_inside(const NodeData& node);
  void collect(const Item& item);

  void paint_strip(const PixelRect& strip, std::span<const std::uint32_t> background,
                   Rows<std::uint32_t> picture, SceneStats& stats);

  boost::container::static_vector<PixelRect, DirtyRegion::max_rects> areas_;
  PixelRect hull_;
  std::vector<Entry> entries_;
  std::vector<Blit> blits_;
};

}  // namespace sprite::detail
