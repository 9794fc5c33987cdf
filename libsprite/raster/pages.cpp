#include "raster/pages.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <new>
#include <span>
#include <utility>

#include "core/platform.hpp"

namespace sprite::detail {
namespace {

constexpr std::align_val_t block_alignment{max_vector_bytes};

/// Smaller blocks come from the heap, since a process may have only some 65,000 mappings.
constexpr std::size_t smallest_mapping = std::size_t{256} << 10;

/// While the blocks on the heap come to less than this, their holes are too few to be worth a system call.
constexpr std::size_t little_heap = std::size_t{8} << 20;
std::atomic<std::size_t> bytes_on_heap{0};

inline std::size_t whole_pages(std::size_t bytes) {
  return (bytes + page_bytes() - 1) / page_bytes() * page_bytes();
}

/// The last few mappings that were returned. A full cache frees a frame for each that it bakes, and new pages
/// would add a quarter to the bake.
class SpareMappings {
 public:
  /// Null if none is large enough.
  void* take(std::size_t bytes) {
    std::unique_lock lock(mutex_);
    Mapping& best = *std::ranges::min_element(
        kept_, {}, [&](Mapping one) { return one.size() >= bytes ? one.size() : SIZE_MAX; });
    if (best.size() < bytes) return nullptr;
    const Mapping taken = std::exchange(best, {});
    lock.unlock();
    unmap(taken.subspan(bytes));
    return taken.data();
  }

  void give(void* block, std::size_t bytes) {
    Mapping dropped(static_cast<std::byte*>(block), bytes);
    if (bytes <= largest) {
      const std::scoped_lock lock(mutex_);
      // In place of the smallest, which is the least use.
      std::swap(dropped, *std::ranges::min_element(kept_, {}, &Mapping::size));
    }
    unmap(dropped);
  }

 private:
  using Mapping = std::span<std::byte>;
  static constexpr std::size_t largest = std::size_t{2} << 20;

  static void unmap(Mapping mapping) { unmap_pages(mapping.data(), mapping.size()); }

  std::mutex mutex_;
  std::array<Mapping, 4> kept_{};
};

inline SpareMappings& spare_mappings() {
  static SpareMappings mappings;
  return mappings;
}

}  // namespace

void* take_pages(std::size_t bytes) {
  if constexpr (maps_pages) {
    if (bytes >= smallest_mapping) {
      void* const spare = spare_mappings().take(whole_pages(bytes));
      return spare != nullptr ? spare : map_pages(bytes);
    }
  }
  void* const block = ::operator new(bytes, block_alignment);
  if constexpr (maps_pages) bytes_on_heap += bytes;
  return block;
}

void return_pages(void* block, std::size_t bytes) noexcept {
  if constexpr (maps_pages) {
    if (bytes >= smallest_mapping) return spare_mappings().give(block, whole_pages(bytes));
    const std::size_t left = bytes_on_heap -= bytes;
    if (left > little_heap) discard_pages(block, bytes);
  }
  ::operator delete(block, block_alignment);
}

}  // namespace sprite::detail
