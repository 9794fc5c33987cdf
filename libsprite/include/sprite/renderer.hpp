#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/draw.hpp>
#include <sprite/error.hpp>
#include <sprite/instance.hpp>
#include <sprite/plan.hpp>
#include <sprite/texture_atlas.hpp>

namespace sprite {

struct RendererOptions {
  std::size_t max_frames = 4096;
  std::uint64_t max_pixels = 32'000'000;
  /// The densities that frames are baked at. A draw takes the first that is at least what it needs; above
  /// the last, frames are magnified. Below the first, it goes on by halves. Empty for `default_ladder()`.
  std::vector<double> ladder{};
  /// Without the cache, every draw bakes, at the raw time.
  bool cache = true;
  /// Keeps loops that are a little larger than the cache from rebaking every frame. Off is strict LRU.
  bool guard = true;
  /// Extra threads, for prewarming, for bakes past the budget and for crowds.
  /// With any, painters may run on those threads, several at once.
  int workers = 0;
  /// Seconds that draws may spend baking between calls of `begin_frame`. A miss past that shows the nearest
  /// cached frame of the same look, or nothing, until the real one is ready. Unset, every draw is exact.
  std::optional<double> bake_budget{};
  /// Told of each bake that fails, on the thread that uses the renderer. Unset, standard error is told.
  std::function<void(const Error&)> on_error{};
};

/// 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 6, 8, 12, 16 and on to 256.
SPRITE_API const std::vector<double>& default_ladder();

struct CacheStats {
  std::uint64_t hits = 0;
  std::uint64_t misses = 0;
  std::uint64_t evictions = 0;
  std::uint64_t bakes = 0;
  std::uint64_t rebakes = 0;  ///< Bakes of frames evicted lately. If it keeps rising, the limits are too low.
  std::size_t frames = 0;
  std::uint64_t pixels = 0;
  std::uint64_t bytes = 0;            ///< Of the frames, and the looks and characters they keep alive.
  std::uint64_t oversize_pixels = 0;  ///< Of the one frame kept apart because it alone breaks a limit.
  double bake_seconds = 0;            ///< On all threads.
  std::uint64_t failures = 0;         ///< Bakes that failed. They are remembered and not tried again.
  std::uint64_t stand_ins = 0;        ///< Draws past the budget that showed a nearby frame.
  std::uint64_t postponed = 0;        ///< Draws past the budget that showed nothing.
  std::size_t pending = 0;            ///< Frames waiting to be baked.
  bool guard_engaged = false;

  [[nodiscard]] double hit_rate() const {
    return hits == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(hits + misses);
  }
};

/// One cached frame, with its key and where it came from.
struct CacheEntry {
  Look look;
  Pose pose;  ///< Its `facing` is the frame's.
  Frame frame;
  std::string
      clip;       ///< That first asked for it; "(pose)" for a blend or a bare pose, "(shadow)" for a shadow.
  int index = 0;  ///< In that clip.
  std::uint64_t hits = 0;
  bool rebaked = false;
};

/// The cached frames of one clip of one character, over all looks and densities.
struct ClipUsage {
  std::string character;
  std::string clip;
  std::size_t frames = 0;
  std::uint64_t pixels = 0;
  std::uint64_t hits = 0;
  std::size_t rebaked = 0;
};

/// A character's ground shadow, as a bare frame and the placement to draw it with.
struct GroundShadow {
  Frame frame{};
  Placement placement{};
};

/// Draws characters through a cache of baked frames. One thread uses a renderer at a time.
///
/// A draw with a number that is not finite, a zero scale or a position off the target draws nothing. So does
/// one whose painter fails, which goes to `on_error`. No draw changes a context's state or leaves it in
/// error.
class SPRITE_API Renderer {
 public:
  Renderer();
  /// Throws `Error` for an option out of range.
  Renderer(const RendererOptions& options);
  Renderer(Renderer&&) noexcept;
  Renderer& operator=(Renderer&&) noexcept;
  /// Waits for bakes that have begun, and drops the rest.
  ~Renderer();

  void draw(const Target& target, const Look& look, const Clip& clip, double t,
            const Placement& placement = {});
  /// Each distinct pose is a frame of its own: quantize what you pass. A placement that faces any way but
  /// `right` overrides the pose's facing.
  void draw(const Target& target, const Look& look, const Pose& pose, const Placement& placement = {});
  void draw(const Target& target, const Instance& instance);
  /// The same pixels as one call each, in order, but what is hidden is skipped and workers help.
  void draw(const Target& target, std::span<const Instance> crowd);

  /// The frame for `scale` pixels to a unit, whatever the budget. Its density is the next step of the ladder.
  /// A scale that is not a positive number gives a blank frame. Throws `Error` if the painter fails.
  /// It is the picture that `bake` gives, so here a left facing is a frame of its own.
  Frame frame(const Look& look, const Clip& clip, double t, double scale = 1, Facing facing = Facing::right);
  Frame frame(const Look& look, const Pose& pose, double scale = 1);
  /// The frame that `draw` shows on a target with `density` pixels to a user unit, budget included. Blank if
  /// it shows none. It is not mirrored, tinted or flashed yet: see `Placement::transform` and `tinted`.
  Frame frame(const Instance& instance, double density = 1);

  /// What `draw` would paint, for a GPU: puts the crowd's frames and shadows in the atlas, and replaces
  /// `quads` with one for each, in order. A frame that is larger than a page is left out, and once the rest
  /// are placed, `Error` is thrown.
  void place(TextureAtlas& atlas, std::span<const Instance> crowd, std::vector<AtlasQuad>& quads,
             const AtlasView& view = {});

  /// Whether `draw` covers the pixel under `point`, given in the target's user space, by at least half.
  /// The shadow and `alpha` do not count.
  bool hit_test(const Target& target, const Instance& instance, Point point);

  /// The shadow that goes with `frame(instance, density)`. Its frame is blank if `draw` shows none.
  GroundShadow shadow(const Instance& instance, double density = 1);

  /// Starts a new bake budget, and spends it first on what was postponed or is being prewarmed.
  /// With a budget, call this once a frame.
  void begin_frame();
  /// Queues every frame of the clips, or of all the character's if none is given. Workers bake them at once;
  /// without any, `bake_pending` and `begin_frame` do. With no `facings`, it queues `right`, which also
  /// serves `left`.
  void prewarm(const Look& look, std::span<const Clip> clips = {}, double scale = 1,
               const std::vector<Facing>& facings = {});
  void prewarm(const Look& look, const Clip& clip, double scale = 1,
               const std::vector<Facing>& facings = {}) {
    prewarm(look, std::span(&clip, 1), scale, facings);
  }
  /// Queues all that `plan_cache` counts for the items. Throws `Error` for a number out of range.
  void prewarm(std::span<const PlanItem> items);
  /// Bakes queued frames for about `seconds`, and returns how many are left.
  std::size_t bake_pending(double seconds);
  /// Bakes or waits for all of them.
  void finish_pending();

  [[nodiscard]] const RendererOptions& options() const;
  /// Changes any options. Frames stay cached as far as the new limits allow.
  void configure(const RendererOptions& options);
  void set_max_frames(std::size_t frames);
  void set_max_pixels(std::uint64_t pixels);
  void set_cache_enabled(bool enabled);
  /// Forgets all frames, queued work and failures. The counters go on.
  void clear();
  /// The same for every look of one character.
  void drop(const Character& character);

  /// Looking changes neither the counters nor the order.
  [[nodiscard]] CacheStats stats() const;
  /// Most recently used first.
  [[nodiscard]] std::vector<CacheEntry> entries() const;
  /// By character, then clip.
  [[nodiscard]] std::vector<ClipUsage> usage() const;
  void reset_stats();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// One frame at exactly `scale` pixels to a unit, with no cache. Safe on any thread. Throws `Error` if the
/// painter fails or the frame would pass `limits::frame_pixels`.
SPRITE_API Frame bake(const Look& look, const Pose& pose, double scale = 1);

/// The look's ground shadow in solid ink, to be drawn faded. Otherwise as `bake`.
SPRITE_API Frame bake_shadow(const Look& look, double scale = 1, Facing facing = Facing::right);

/// `bake` for each pose, on `jobs` threads or, for 0, one for each processor. Equal poses give the same
/// frame.
SPRITE_API std::vector<Frame> bake(const Look& look, std::span<const Pose> poses, double scale = 1,
                                   int jobs = 0);

}  // namespace sprite
