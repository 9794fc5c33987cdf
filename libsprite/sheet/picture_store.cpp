#include "sheet/picture_store.hpp"

#include <libdeflate.h>

#include <cstring>
#include <utility>

#include <sprite/error.hpp>

namespace sprite::detail {

std::uint32_t PictureStore::checksum(const Frame& frame) {
  return libdeflate_crc32(0, frame.pixels(), frame.pixel_count() * 4);
}

std::size_t PictureStore::add(const Frame& frame, std::uint32_t sum, std::function<Frame()> bake_again) {
  const Print print{sum, frame.width(), frame.height()};
  for (auto [other, end] = by_print_.equal_range(print); other != end; ++other) {
    if (std::memcmp(at(other->second).pixels(), frame.pixels(), frame.pixel_count() * 4) == 0)
      return other->second;
  }
  if (frame.pixel_count() <= room_) {
    room_ -= frame.pixel_count();
    entries_.push_back({print, frame, {}});
  } else {
    entries_.push_back({print, std::nullopt, std::move(bake_again)});
  }
  return by_print_.emplace(print, entries_.size() - 1)->second;
}

Frame PictureStore::at(std::size_t picture) const {
  const Entry& entry = entries_[picture];
  if (entry.kept) return *entry.kept;
  Frame frame = entry.bake_again();
  if (Print(checksum(frame), frame.width(), frame.height()) != entry.print)
    throw Error("a painter drew one pose in two ways: what it draws must depend on its arguments alone");
  return frame;
}

}  // namespace sprite::detail
