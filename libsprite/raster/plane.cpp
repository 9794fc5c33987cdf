#include "raster/plane.hpp"

#include <array>
#include <bit>
#include <new>
#include <utility>

namespace sprite::detail {
namespace {

constexpr std::align_val_t alignment{max_vector_bytes};

/// Free blocks, in one chain for each power of two. It needs no constructor, so it stays usable while the
/// thread's other objects are destroyed; `Drain` empties it.
struct Spares {
  static constexpr std::size_t most_bytes = std::size_t{12} << 20;
  static constexpr std::size_t largest_block = std::size_t{4} << 20;

  std::array<void*, 32> chains;
  std::size_t bytes;
  bool closed;
};

constinit thread_local Spares spares{};

void*& chain_for(std::size_t bytes) {
  return spares.chains[static_cast<std::size_t>(std::countr_zero(bytes))];
}

void* pop(void*& chain) { return std::exchange(chain, *static_cast<void**>(chain)); }

struct Drain {
  ~Drain() {
    spares.closed = true;
    for (void*& chain : spares.chains) {
      while (chain != nullptr) ::operator delete(pop(chain), alignment);
    }
  }
};

}  // namespace

Scratch::Scratch(std::size_t bytes) : bytes_(bytes) {
  if (bytes <= Spares::largest_block) {
    bytes_ = std::bit_ceil(std::max(bytes, sizeof(void*)));
    if (void*& chain = chain_for(bytes_); chain != nullptr) {
      data_ = pop(chain);
      spares.bytes -= bytes_;
      return;
    }
  }
  data_ = ::operator new(bytes_, alignment);
}

Scratch::Scratch(Scratch&& other) noexcept { *this = std::move(other); }

Scratch& Scratch::operator=(Scratch&& other) noexcept {
  std::swap(data_, other.data_);
  std::swap(bytes_, other.bytes_);
  return *this;
}

Scratch::~Scratch() {
  if (data_ == nullptr) return;
  if (spares.closed || bytes_ > Spares::largest_block || spares.bytes + bytes_ > Spares::most_bytes) {
    ::operator delete(data_, alignment);
    return;
  }
  static thread_local const Drain drain;
  *static_cast<void**>(data_) = std::exchange(chain_for(bytes_), data_);
  spares.bytes += bytes_;
}

}  // namespace sprite::detail
