#include "raster/pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <new>
#include <span>
#include <utility>

namespace sprite::detail {
namespace {

constexpr std::align_val_t block_alignment{max_vector_bytes};

/// Smaller blocks come from the heap, since a process may have only some 65,000 mappings.
constexpr std::size_t smallest_mapping = std::size_t{256} << 10;

/// While the blocks on the heap come to less than this, their holes are too few to be worth a system call.
constexpr std::size_t little_heap = std::size_t{8} << 20;
std::atomic<std::size_t> bytes_on_heap{0};

std::size_t page_bytes() {
  static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  return page;
}

std::size_t whole_pages(std::size_t bytes) {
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

  static void unmap(Mapping mapping) {
    if (!mapping.empty()) munmap(mapping.data(), mapping.size());
  }

  std::mutex mutex_;
  std::array<Mapping, 4> kept_{};
};
constinit SpareMappings spare_mappings;

/// Gives up the pages that lie wholly inside a block.
void discard_pages(void* block, std::size_t bytes) {
  const std::size_t page = page_bytes();
  if (std::align(page, page, block, bytes) != nullptr) madvise(block, bytes / page * page, MADV_DONTNEED);
}

}  // namespace

void* take_pages(std::size_t bytes) {
  if (bytes < smallest_mapping) {
    void* const block = ::operator new(bytes, block_alignment);
    bytes_on_heap += bytes;
    return block;
  }
  if (void* const spare = spare_mappings.take(whole_pages(bytes))) return spare;
  void* const block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) throw std::bad_alloc();
#if defined(MADV_HUGEPAGE) && defined(MADV_POPULATE_WRITE)
  // Both are only hints. Without them, a fault for each page takes as long as the bake itself.
  madvise(block, bytes, MADV_HUGEPAGE);
  madvise(block, bytes, MADV_POPULATE_WRITE);
#endif
  return block;
}

void return_pages(void* block, std::size_t bytes) noexcept {
  if (bytes >= smallest_mapping) {
    spare_mappings.give(block, whole_pages(bytes));
    return;
  }
  const std::size_t left = bytes_on_heap -= bytes;
  if (left > little_heap) discard_pages(block, bytes);
  ::operator delete(block, block_alignment);
}

}  // namespace sprite::detail
