#include "raster/shared_ramp.hpp"

#include <string_view>

#include <sprite/store.hpp>

namespace sprite::detail {
namespace {

/// Set while a thread ends. The destructors of its other objects may still bake.
constinit thread_local bool ramps_closed = false;

struct RecentRamps {
  static constexpr std::uint64_t most_bytes = 1 << 20;

  ~RecentRamps() { ramps_closed = true; }

  /// By the bytes of their stops.
  Store<std::string, std::shared_ptr<const Ramp>, std::hash<std::string_view>> ramps{
      {.max_cost = most_bytes}, [](const std::shared_ptr<const Ramp>& ramp) {
        return sizeof(Ramp) + 2 * std::span(ramp->stops).size_bytes();
      }};
};

}  // namespace

std::shared_ptr<const Ramp> shared_ramp(std::span<const Ramp::Stop> sorted) {
  const auto make = [&] { return std::make_shared<const Ramp>(std::vector(sorted.begin(), sorted.end())); };
  if (ramps_closed) return make();
  static thread_local RecentRamps recent;
  const std::string_view key(reinterpret_cast<const char*>(sorted.data()), sorted.size_bytes());
  const auto* const found = recent.ramps.find(key);
  return found != nullptr ? *found : recent.ramps.put(std::string(key), make());
}

}  // namespace sprite::detail
