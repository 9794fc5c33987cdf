#include "raster/scratch.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace sprite::detail {
namespace {

/// Free blocks, in one chain for each power of two. It needs no constructor, so it stays usable while the
/// thread's other objects are destroyed; `Drain` empties it.
struct Spares {
  static constexpr std::size_t most_bytes = std::size_t{16} << 20;
  static constexpr std::size_t largest_block = std::size_t{8} << 20;

  std::array<void*, 32> chains;
  std::size_t bytes;
  bool closed;
};

constinit thread_local Spares spares{};

void*& chain_for(std::size_t bytes) {
  return spares.chains[static_cast<std::size_t>(std::countr_zero(bytes))];
}

void* pop(void*& chain) { return std::exchange(chain, *static_cast<void**>(chain)); }

/// Frees spare blocks, the largest first, until they come to at most `most` bytes.
void shed_spares(std::size_t most) {
  for (std::size_t bytes = Spares::largest_block; spares.bytes > most; bytes /= 2) {
    for (; chain_for(bytes) != nullptr && spares.bytes > most; spares.bytes -= bytes)
      return_pages(pop(chain_for(bytes)), bytes);
  }
}

struct Drain {
  ~Drain() {
    spares.closed = true;
    shed_spares(0);
  }
};

std::size_t block_size(std::size_t bytes) {
  return bytes > Spares::largest_block ? bytes
                                       : std::bit_ceil(std::max<std::size_t>(bytes, max_vector_bytes));
}

}  // namespace

void* take_scratch(std::size_t bytes) {
  bytes = block_size(bytes);
  if (bytes > Spares::largest_block || chain_for(bytes) == nullptr) return take_pages(bytes);
  spares.bytes -= bytes;
  return pop(chain_for(bytes));
}

void return_scratch(void* block, std::size_t bytes) noexcept {
  bytes = block_size(bytes);
  if (spares.closed || bytes > Spares::largest_block) {
    return_pages(block, bytes);
    return;
  }
  static thread_local const Drain drain;
  // The block that was just used is the likeliest to be wanted next.
  shed_spares(Spares::most_bytes - bytes);
  *static_cast<void**>(block) = std::exchange(chain_for(bytes), block);
  spares.bytes += bytes;
}

}  // namespace sprite::detail
