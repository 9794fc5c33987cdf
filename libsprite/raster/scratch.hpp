#pragma once

#include <cstddef>
#include <vector>

#include "raster/pages.hpp"

// Aligned working memory. Each thread keeps up to 24 MiB of freed blocks for reuse, so that a bake touches no
// fresh pages and a crowd, once warm, allocates nothing.

namespace sprite::detail {

void* take_scratch(std::size_t bytes);
/// `bytes` is as it was asked for.
void return_scratch(void* block, std::size_t bytes) noexcept;

template <class Item>
struct ScratchAllocator {
  using value_type = Item;

  ScratchAllocator() = default;
  template <class Other>
  ScratchAllocator(const ScratchAllocator<Other>& /*other*/) {}

  Item* allocate(std::size_t count) { return static_cast<Item*>(take_scratch(count * item_bytes)); }
  void deallocate(Item* items, std::size_t count) noexcept {
    return_scratch(static_cast<void*>(items), count * item_bytes);
  }
  friend bool operator==(ScratchAllocator, ScratchAllocator) = default;

 private:
  // NOLINTNEXTLINE(bugprone-sizeof-expression): items may be pointers.
  static constexpr std::size_t item_bytes = sizeof(Item);
};

template <class Item>
using ScratchVector = std::vector<Item, ScratchAllocator<Item>>;

}  // namespace sprite::detail
