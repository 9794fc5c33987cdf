#include "raster/mask_cache.hpp"

#include <bit>
#include <cstdint>
#include <mutex>
#include <utility>

#include <sprite/store.hpp>

#include "raster/mask.hpp"

namespace sprite::detail {
namespace {

struct OwnedMaskKey {
  friend bool operator==(const OwnedMaskKey&, const OwnedMaskKey&) = default;

  const MaskCache* owner;
  MaskKey key;
};

struct OwnedMaskHash {
  std::size_t operator()(const OwnedMaskKey& owned) const {
    const MaskKey& key = owned.key;
    std::uint64_t hash = std::hash<const void*>()(owned.owner) * 31 + std::hash<const void*>()(key.path);
    for (const double value :
         {key.bend.rate, key.scale.x, key.scale.y, key.start_width, key.end_width, key.grow}) {
      // Adding 0 gives both zeros the same bits.
      hash = (std::rotl(hash, 29) ^ std::bit_cast<std::uint64_t>(value + 0.0)) * 0x9e3779b97f4a7c15;
    }
    return static_cast<std::size_t>(hash ^ hash >> 32);
  }
};

/// A mask, which counts in its owner's bytes for as long as it is stored.
struct StoredMask {
  static constexpr std::size_t bookkeeping = 320;

  struct Uncount {
    void operator()(std::atomic<std::size_t>* count) const { *count -= bytes; }
    std::size_t bytes;
  };

  StoredMask(std::shared_ptr<const ShapeMask> made, std::atomic<std::size_t>& owners_bytes)
      : mask(std::move(made)), count(&owners_bytes, {mask->texels.size() + bookkeeping}) {
    owners_bytes += bytes();
  }
  [[nodiscard]] std::size_t bytes() const { return count.get_deleter().bytes; }

  std::shared_ptr<const ShapeMask> mask;
  std::unique_ptr<std::atomic<std::size_t>, Uncount> count;
};

struct AllMasks {
  std::mutex mutex;
  Store<OwnedMaskKey, StoredMask, OwnedMaskHash> store{
      {.max_entries = MaskCache::most_bytes / StoredMask::bookkeeping, .max_cost = MaskCache::most_bytes},
      [](const StoredMask& stored) { return stored.bytes(); }};
};

/// Never destroyed, since a program's own statics may hold looks.
AllMasks& all_masks() {
  static auto* const all = new AllMasks;
  return *all;
}

}  // namespace

MaskCache::~MaskCache() {
  if (bytes_ == 0) return;
  AllMasks& all = all_masks();
  const std::scoped_lock lock(all.mutex);
  all.store.erase_if([&](const OwnedMaskKey& key, const StoredMask&) { return key.owner == this; });
}

void MaskCache::fetch(std::span<const Request> requests) const {
  AllMasks& all = all_masks();
  std::unique_lock lock(all.mutex);
  for (const auto& [key, mask] : requests) {
    if (const StoredMask* found = all.store.find({this, key})) {
      mask = found->mask;
      continue;
    }
    // Two threads may both make a mask, but they make the same one.
    lock.unlock();
    mask = std::make_shared<const ShapeMask>(key);
    lock.lock();
    all.store.put({this, key}, {mask, bytes_});
  }
}

}  // namespace sprite::detail
