#include "render/shelves.hpp"

#include <bit>

namespace sprite::detail {
namespace {

/// Rounds up to one of eight steps in each doubling, so that a clip's frames share shelves.
int shelf_height(int height) {
  const int step = std::max(4, static_cast<int>(std::bit_floor(static_cast<unsigned>(height)) / 8));
  return (height + step - 1) / step * step;
}

}  // namespace

std::optional<int> FreeSpans::take(int length) {
  const auto found = std::ranges::find_if(free_, [&](const auto& span) { return span.second >= length; });
  if (found == free_.end()) return std::nullopt;
  const auto [start, room] = *found;
  free_.erase(found);
  if (room > length) free_.emplace(start + length, room - length);
  return start;
}

void FreeSpans::give_back(int start, int length) {
  if (const auto after = free_.extract(start + length)) length += after.mapped();
  const auto span = free_.emplace(start, length).first;
  if (span == free_.begin()) return;
  if (const auto before = std::prev(span); before->first + before->second == start) {
    before->second += length;
    free_.erase(span);
  }
}

std::optional<PixelRect> Shelves::take(int width, int height) {
  const auto from_shelves = [&](int tallest) -> std::optional<PixelRect> {
    for (auto& [top, shelf] : shelves_) {
      if (shelf.height < height || shelf.height > tallest) continue;
      if (const auto left = shelf.columns.take(width)) return PixelRect{*left, top, width, height};
    }
    return std::nullopt;
  };
  const int fitting = std::min(shelf_height(height), side_);
  if (const auto rect = from_shelves(fitting)) return rect;
  if (const auto top = rows_.take(fitting)) shelves_.emplace(*top, Shelf{fitting, FreeSpans(side_)});
  if (const auto rect = from_shelves(fitting)) return rect;
  return from_shelves(2 * fitting);
}

void Shelves::give_back(const PixelRect& rect) {
  Shelf& shelf = shelves_.at(rect.y);
  shelf.columns.give_back(rect.x, rect.width);
  if (!shelf.columns.unused()) return;
  rows_.give_back(rect.y, shelf.height);
  shelves_.erase(rect.y);
}

}  // namespace sprite::detail
