#include "heap.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

#if defined(__GLIBC__) || defined(_WIN32)
#include <malloc.h>
#endif

namespace {

std::atomic<std::uint64_t> calls{0};

void* counted(void* memory) {
  calls.fetch_add(1, std::memory_order_relaxed);
  return memory;
}

void* or_throw(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

#ifdef _WIN32
void* allocate_aligned(std::size_t unit, std::size_t bytes) { return _aligned_malloc(bytes, unit); }
void free_aligned(void* memory) { _aligned_free(memory); }
#else
void* allocate_aligned(std::size_t unit, std::size_t bytes) { return std::aligned_alloc(unit, bytes); }
void free_aligned(void* memory) { std::free(memory); }
#endif

}  // namespace

// The library's scratch memory comes from the aligned form, and the standard algorithms' from `nothrow`.
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return counted(std::malloc(bytes == 0 ? 1 : bytes));
}
void* operator new(std::size_t bytes) { return or_throw(operator new(bytes, std::nothrow)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  const auto unit = static_cast<std::size_t>(alignment);
  return or_throw(counted(allocate_aligned(unit, bytes == 0 ? unit : (bytes + unit - 1) / unit * unit)));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  free_aligned(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/,
                                       std::align_val_t /*alignment*/) noexcept {
  free_aligned(memory);
}

namespace sprite::bench {

std::uint64_t allocations() { return calls; }

std::uint64_t heap_bytes() {
#ifdef __GLIBC__
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

}  // namespace sprite::bench
