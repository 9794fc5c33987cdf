#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <sprite/frame.hpp>

#include "sheet/pivot_grid.hpp"

// Splits one frame into layers from which a game can draw it in any outfit. It compares finished frames and
// knows nothing of parts, so the layers give whatever a bake gives: one outline round all, fingers over a
// grip, hair that a hat hides, a flash or pixel art.

namespace sprite::detail {

/// A bit for each item that is worn.
using ItemSet = std::uint32_t;

struct ItemTies {
  ItemSet replaces = 0;  ///< What cannot be worn with it.
  ItemSet kind = 0;      ///< Itself, and those that are worn in the same place.
};

/// It is drawn while all of `with` are worn and none of `without`.
struct FrameLayer {
  Frame picture;
  ItemSet with = 0;
  ItemSet without = 0;
};

/// Back to front. The first is always drawn, and may be blank. `ties` has an entry for each bit of `items`.
/// `bake` is called once for each outfit that must be looked at.
std::vector<FrameLayer> split_into_layers(ItemSet items, std::span<const ItemTies> ties,
                                          const std::function<Frame(ItemSet)>& bake);

/// The share of the first frame's inked pixels that the second does not have.
double share_changed(const Frame& first, const Frame& second);

/// What one outfit adds to the smaller ones within it.
struct Overlay {
  ItemSet with = 0;
  PivotGrid<std::uint32_t> pixels{};
  PivotGrid<ItemSet> without{};  ///< The items that hide each pixel.
};

/// Cuts overlays into pictures that pack tightly, and that overlap so that filtering opens no seam. No two of
/// the overlays are drawn together, and they may share pictures, such as of the hair that shows under any
/// hat.
std::vector<FrameLayer> cut_into_pictures(std::span<const Overlay> overlays, double density);

}  // namespace sprite::detail
