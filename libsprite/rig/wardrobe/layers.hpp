#pragma once

#include <span>

#include "rig/wardrobe/piece_views.hpp"

namespace sprite::detail {

/// How many times over a part can be clipped to one that is clipped.
inline constexpr int deepest_piece_clip = 16;

/// A mannequin's layers in one view, back to front.
std::span<const std::string> layers_in(const MannequinDef& mannequin, Facing view);

/// Puts the parts of all pieces, given in the order of their slots, into the order of painting. Each then
/// names its layer, and the very part that it is clipped to. One whose host is not there is left out.
void sort_into_layers(std::vector<SeenPart>& parts, std::span<const std::string> layers,
                      const Skeleton& skeleton);

/// The id of the first of the sorted parts in or in front of a layer; empty if there is none.
std::string first_from_layer(std::span<const SeenPart> parts, std::span<const std::string> layers,
                             const std::string& layer);

}  // namespace sprite::detail
