#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <span>

namespace sprite::detail {

struct ShapeMask;
struct MaskKey;

/// The masks of one figure, for any thread. They go when it does. All caches share one bound, past which the
/// masks that were unused for longest go, so a program may hold any number of figures.
class MaskCache {
 public:
  /// docs/cache.md states this.
  static constexpr std::size_t most_bytes = 16'000'000;

  struct Request {
    const MaskKey& key;
    std::shared_ptr<const ShapeMask>& mask;
  };

  MaskCache() = default;
  MaskCache(const MaskCache&) = delete;
  MaskCache& operator=(const MaskCache&) = delete;
  ~MaskCache();

  /// Fills in each request, and makes the masks that it does not have. Throws `Error` if Cairo fails.
  void fetch(std::span<const Request> requests) const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  mutable std::atomic<std::size_t> bytes_{0};
};

}  // namespace sprite::detail
