#pragma once

#include <cairo.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/draw.hpp>
#include <sprite/error.hpp>
#include <sprite/frame.hpp>
#include <sprite/label.hpp>
#include <sprite/store.hpp>

namespace sprite {

namespace detail {
struct DecorData;
}

/// A drawing that never changes: a tile, a prop or a label. A cheap immutable handle. Copies of one are
/// equal, and so are those made from equal labels; equal ones share their pixels in a `DecorStore`.
class SPRITE_API Decor {
 public:
  /// `paint` draws in design units about the origin, as for `bake`. `name` is for errors and inspection.
  /// Throws `Error` for an outline out of range.
  Decor(std::string name, std::function<void(cairo_t*)> paint, const Outline& outline = {});
  /// Throws `Error` as `measure` does.
  Decor(const Label& label);

  /// For a label, its text.
  [[nodiscard]] const std::string& name() const;
  /// Null unless it is a label.
  [[nodiscard]] const Label* label() const;

  [[nodiscard]] const detail::DecorData& data() const { return *data_; }
  bool operator==(const Decor& other) const;

 private:
  std::shared_ptr<const detail::DecorData> data_;
};

struct DecorOptions {
  /// Costs are pixels. Labels are kept apart, so that a running score never pushes out the scenery.
  StoreOptions decor{.max_entries = 1024, .max_cost = 16'000'000, .eviction = Eviction::fifo};
  StoreOptions labels{.max_entries = 256, .max_cost = 4'000'000, .eviction = Eviction::lru};
  /// Told of each painter that fails. Unset, standard error is told.
  std::function<void(const Error&)> on_error{};
};

struct DecorStats {
  StoreStats decor{};
  StoreStats labels{};
  std::uint64_t bakes = 0;
  std::uint64_t failures = 0;  ///< Bakes that failed. They are remembered and not tried again.
};

struct DecorEntry {
  Decor decor;
  Frame frame;
};

/// Rasterizes each decor once for each density, and keeps the pixels. One thread uses a store at a time.
class SPRITE_API DecorStore {
 public:
  DecorStore();
  DecorStore(const DecorOptions& options);
  DecorStore(DecorStore&&) noexcept;
  DecorStore& operator=(DecorStore&&) noexcept;
  ~DecorStore();

  /// The frame to draw at `scale` on a target with `density` pixels to a unit. The scale is rounded up to a
  /// step of `default_ladder()`, so it may vary freely; the density is kept exactly. A frame that would pass
  /// `limits::stage_pixels` is baked smaller. Blank if the painter fails or a number is not positive.
  Frame frame(const Decor& decor, double scale = 1, double density = 1);
  /// As `sprite::draw`, with a frame that suits the target.
  void draw(const Target& target, const Decor& decor, const Placement& placement = {});

  /// Changes any options. Frames stay as far as the new limits allow.
  void configure(const DecorOptions& options);
  [[nodiscard]] const DecorOptions& options() const;
  /// Forgets all frames and failures. The counters go on.
  void clear();

  [[nodiscard]] DecorStats stats() const;
  /// Decor and then labels, each with the next to be evicted last.
  [[nodiscard]] std::vector<DecorEntry> entries() const;
  void reset_stats();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sprite
