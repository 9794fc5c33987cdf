#include "raster/pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <memory>
#include <new>

namespace sprite::detail {
namespace {

constexpr std::align_val_t block_alignment{max_vector_bytes};

/// Smaller blocks come from the heap, since a process may have only some 65,000 mappings.
constexpr std::size_t smallest_mapping = std::size_t{256} << 10;

/// While the blocks on the heap come to less than this, their holes are too few to be worth a system call.
constexpr std::size_t little_heap = std::size_t{8} << 20;
std::atomic<std::size_t> bytes_on_heap{0};

/// Gives up the pages that lie wholly inside a block.
void discard_pages(void* block, std::size_t bytes) {
  static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  if (std::align(page, page, block, bytes) != nullptr) madvise(block, bytes / page * page, MADV_DONTNEED);
}

}  // namespace

void* take_pages(std::size_t bytes) {
  if (bytes < smallest_mapping) {
    void* const block = ::operator new(bytes, block_alignment);
    bytes_on_heap += bytes;
    return block;
  }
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
    munmap(block, bytes);
    return;
  }
  const std::size_t left = bytes_on_heap -= bytes;
  if (left > little_heap) discard_pages(block, bytes);
  ::operator delete(block, block_alignment);
}

}  // namespace sprite::detail
