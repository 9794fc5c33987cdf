#pragma once

#include <cstddef>

// Memory for pixels, which goes back to the system when it is freed. `malloc` would keep it, and frames of
// ever changing sizes, as in a zoom, leave holes there that come to several times the frames themselves.

namespace sprite::detail {

/// The widest vector that any kernel uses, in bytes. Blocks are aligned to it.
inline constexpr int max_vector_bytes = 64;

/// Throws `std::bad_alloc`.
void* take_pages(std::size_t bytes);
/// `bytes` is as it was asked for.
void return_pages(void* block, std::size_t bytes) noexcept;

struct ReturnPages {
  void operator()(void* block) const { return_pages(block, bytes); }
  std::size_t bytes;
};

}  // namespace sprite::detail
