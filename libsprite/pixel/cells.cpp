#include "pixel/cells.hpp"

namespace sprite::detail {

Cells::Cells(const PixelRect& area)
    : area_(area), box_(area.grown(4)), cells_(static_cast<std::size_t>(box_.width * box_.height)) {}

std::uint16_t Cells::add(const CellOwner& patch) {
  if (patches.size() <= UINT16_MAX) patches.push_back(patch);
  return static_cast<std::uint16_t>(patches.size() - 1);
}

}  // namespace sprite::detail
