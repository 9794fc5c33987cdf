#pragma once

#include "format/piece_reader.hpp"
#include "rig/wardrobe/wardrobe.hpp"

// What every character may wear. Each list is read once, on first use.

namespace sprite::detail {

/// Without their joints, parts and views.
Accessories stock_accessories();

/// Unless it says otherwise, a piece fits the mannequins that have the name of its top folder as a tag.
std::span<const StockPiece> stock_pieces();
/// One for each of `stock_pieces`.
std::span<const PieceChances> stock_chances();

}  // namespace sprite::detail
