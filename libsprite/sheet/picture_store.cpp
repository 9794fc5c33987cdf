#include "sheet/picture_store.hpp"

#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include <sprite/error.hpp>

#include "raster/surfaces.hpp"
#include "raster/trim.hpp"

namespace sprite::detail {
namespace {

template <class Coder>
std::unique_ptr<Coder, void (*)(Coder*)> owned_coder(Coder* coder, void (*free)(Coder*)) {
  if (coder == nullptr) throw std::bad_alloc();
  return {coder, free};
}

/// What gives a trimmed frame's pixels again, from far less memory.
std::function<Frame()> deflated(const Frame& frame) {
  const auto packer = owned_coder(libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  const std::size_t size = frame.pixel_count() * 4;
  std::string bytes(libdeflate_deflate_compress_bound(packer.get(), size), '\0');
  bytes.resize(libdeflate_deflate_compress(packer.get(), frame.pixels(), size, bytes.data(), bytes.size()));
  bytes.shrink_to_fit();
  return [bytes = std::move(bytes), size, width = frame.width(), height = frame.height()] {
    const auto unpacker = owned_coder(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::vector<std::uint32_t> pixels(size / 4);
    (void)libdeflate_deflate_decompress(unpacker.get(), bytes.data(), bytes.size(), pixels.data(), size,
                                        nullptr);
    const PixelPlane plane(width, height);
    copy_rows<std::uint32_t>({pixels.data(), width}, plane.rows(), width, height);
    return trim(plane, 0, 0, 1);
  };
}

}  // namespace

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
    entries_.push_back({print, std::nullopt, bake_again ? std::move(bake_again) : deflated(frame)});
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
