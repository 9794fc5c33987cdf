#include <sprite/renderer.hpp>

#include <exception>
#include <map>

#include <sprite/limits.hpp>

#include "raster/destination.hpp"
#include "render/demand.hpp"
#include "render/frame_supply.hpp"
#include "render/ladder.hpp"
#include "render/posture.hpp"

namespace sprite {

using detail::CachedFrame;
using detail::Coloring;
using detail::Destination;
using detail::PackedPose;
using detail::Request;

namespace {

const Fade no_fade;

/// Paints each frame at once.
struct Immediate {
  void operator()(const CachedFrame& cached, const Transform& located, Coloring coloring) const {
    destination.draw(cached.frame.data(), located, coloring);
  }

  Destination& destination;
};

/// Queues frames for the crowd painter, and keeps them alive until then: the cache may evict them first.
/// So that this never holds more than the cache may, a large crowd is painted in chunks.
class Deferred {
 public:
  Deferred(Destination& destination, const detail::FrameSupply& supply, std::uint64_t& chunk)
      : destination_(destination), supply_(supply), chunk_(++chunk) {}

  void operator()(const CachedFrame& cached, const Transform& located, Coloring coloring) {
    if (cached.held_in != chunk_) {
      if (held_pixels_ + cached.pixel_count() > supply_.options().max_pixels) flush();
      cached.held_in = chunk_;
      held_.push_back(cached.frame);
      held_pixels_ += cached.pixel_count();
    }
    destination_.queue(cached.frame.data(), located, coloring);
  }

  void flush() {
    destination_.flush(supply_.workers());
    held_.clear();
    held_pixels_ = 0;
    ++chunk_;
  }

 private:
  Destination& destination_;
  const detail::FrameSupply& supply_;
  std::uint64_t& chunk_;
  detail::ScratchVector<Frame> held_;
  std::uint64_t held_pixels_ = 0;
};

/// Puts each frame in an atlas, and notes the quad that shows it.
struct IntoAtlas {
  void operator()(const CachedFrame& cached, const Transform& located, Coloring coloring) {
    const Frame& frame = cached.frame;
    const Transform transform = detail::frame_to_device(frame.data(), located);
    if (!destination.shows(frame.data(), transform)) return;
    const auto tint = [&](int shift) { return (coloring.tint >> shift & 255) / 255.0; };
    try {
      quads.push_back({atlas.place(frame), transform, coloring.alpha / 255.0, coloring.flash / 255.0,
                       Color{tint(16), tint(8), tint(0), tint(24)}, instance, shadow, frame.pixel_art()});
    } catch (const Error&) {
      too_large = std::current_exception();
    }
  }

  const Destination& destination;
  TextureAtlas& atlas;
  std::vector<AtlasQuad>& quads;
  std::size_t instance = 0;
  bool shadow = false;
  std::exception_ptr too_large{};
};

}  // namespace

struct Renderer::State {
  /// Calls `use(pose, clip, index)` with the pose to show. The usual case runs no pose code.
  template <class Use>
  decltype(auto) with_pose(const Clip& clip, double t, const Fade& fade, const Placement& placement,
                           Use use) const {
    const int index = clip.data().frame(t);
    const bool cache = supply.options().cache;
    const bool fading = detail::alters_pose(fade);
    if (cache && !placement.blink && !fading) [[likely]] {
      return use(clip.data().poses[static_cast<std::size_t>(index)], &clip, index);
    }
    const Pose pose = cache || fading ? detail::pose_shown(clip, index, fade, placement.blink)
                                      : detail::blinked(clip.pose(t), placement.blink);
    return use(PackedPose(pose), fading ? nullptr : &clip, index);
  }

  /// The frame to show at `located`, or null. What lies off the target is not baked.
  const CachedFrame* frame_for(const Destination& destination, const Transform& located,
                               const Request& request) {
    const Rect& visible = destination.visible();
    if (!visible.contains({located.x0, located.y0})) {
      const double margin = 2 + 2 * detail::density_needed(located);
      if (located.bounds(supply.bounds(request.key)).grown(margin).intersected(visible).empty())
        return nullptr;
    }
    return supply.to_draw(request);
  }

  template <class Paint>
  void place(const Destination& destination, const Look& look, const PackedPose& pose, const Clip* clip,
             int index, const Placement& placement, Paint& paint) {
    const Transform located = destination.locate(placement);
    if (!located.finite()) return;
    if (placement.shadow > 0) place_shadow(destination, look, placement, paint);
    const double density = ladder.step_for(look, std::abs(placement.scale), destination.density());
    const Request request{{look, pose, density, view_of(placement.facing)}, clip, index};
    if (const CachedFrame* cached = frame_for(destination, located, request)) {
      paint(*cached, located, Coloring(placement));
    }
  }

  template <class Paint>
  void place_shadow(const Destination& destination, const Look& look, const Placement& owner, Paint& paint) {
    const auto [placement, size] = detail::shadow_of(look, owner);
    Transform located = destination.locate(placement);
    if (!located.finite()) return;
    const double density = ladder.step_for(look, std::abs(placement.scale), destination.density());
    located = located * Transform::scaling(size, size);
    const Request request{{look, at_rest, density, view_of(owner.facing), detail::Layer::shadow}};
    if (const CachedFrame* cached = frame_for(destination, located, request)) {
      paint(*cached, located, Coloring(placement));
    }
  }

  template <class Paint>
  void place(const Destination& destination, const Look& look, const Clip& clip, double t, const Fade& fade,
             const Placement& placement, Paint& paint) {
    if (!std::isfinite(t)) return;
    with_pose(clip, t, fade, placement, [&](const PackedPose& pose, const Clip* source, int index) {
      place(destination, look, pose, source, index, placement, paint);
    });
  }

  detail::FrameSupply supply;
  detail::Ladder ladder{{}};
  PackedPose at_rest;
  std::uint64_t crowd_chunk = 0;
};

Renderer::Renderer() : Renderer(RendererOptions{}) {}
Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>()) { configure(options); }
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::draw(const Target& target, const Look& look, const Clip& clip, double t,
                    const Placement& placement) {
  Destination destination(target);
  Immediate paint{destination};
  state_->place(destination, look, clip, t, no_fade, placement, paint);
}

void Renderer::draw(const Target& target, const Look& look, const Pose& pose, const Placement& placement) {
  Destination destination(target);
  Immediate paint{destination};
  Placement turned = placement;
  if (turned.facing == Facing::right) turned.facing = pose.facing;
  state_->place(destination, look, PackedPose(detail::blinked(pose, placement.blink)), nullptr, 0, turned,
                paint);
}

void Renderer::draw(const Target& target, const Instance& instance) {
  Destination destination(target);
  Immediate paint{destination};
  state_->place(destination, instance.look, instance.clip, instance.t, instance.fade, instance.placement,
                paint);
}

[[gnu::flatten]] void Renderer::draw(const Target& target, std::span<const Instance> crowd) {
  Destination destination(target);
  destination.reserve(crowd.size());
  Deferred paint(destination, state_->supply, state_->crowd_chunk);
  for (const Instance& one : crowd)
    state_->place(destination, one.look, one.clip, one.t, one.fade, one.placement, paint);
  paint.flush();
}

[[gnu::flatten]] Frame Renderer::frame(const Look& look, const Clip& clip, double t, double scale,
                                       Facing facing) {
  if (!(scale > 0)) return {};
  return state_->with_pose(clip, t, no_fade, {}, [&](const PackedPose& pose, const Clip* source, int index) {
    const double density = state_->ladder.step_for(look, scale);
    return state_->supply.exact({{look, pose, density, detail::known_facing(facing)}, source, index}).frame;
  });
}

Frame Renderer::frame(const Look& look, const Pose& pose, double scale) {
  if (!(scale > 0)) return {};
  const double density = state_->ladder.step_for(look, scale);
  return state_->supply.exact({{look, PackedPose(pose), density, detail::known_facing(pose.facing)}}).frame;
}

[[gnu::flatten]] Frame Renderer::frame(const Instance& instance, double density) {
  const double scale = std::abs(instance.placement.scale * density);
  if (!(scale > 0) || !std::isfinite(instance.t)) return {};
  const double step =
      state_->ladder.step_for(instance.look, std::abs(instance.placement.scale), std::abs(density));
  const Facing view = view_of(instance.placement.facing);
  return state_->with_pose(instance.clip, instance.t, instance.fade, instance.placement,
                           [&](const PackedPose& pose, const Clip* source, int index) {
                             const CachedFrame* cached =
                                 state_->supply.to_draw({{instance.look, pose, step, view}, source, index});
                             return cached == nullptr ? Frame() : cached->frame;
                           });
}

void Renderer::place(TextureAtlas& atlas, std::span<const Instance> crowd, std::vector<AtlasQuad>& quads,
                     const AtlasView& view) {
  constexpr Rect everywhere = Rect{}.grown(1e15);
  const detail::TargetState screen(view.camera, view.visible.value_or(everywhere));
  const Destination destination(screen);
  quads.clear();
  IntoAtlas paint{destination, atlas, quads};
  for (const Instance& one : crowd) {
    Placement figure = one.placement;
    // The shadow is placed apart, so that its quad is known for one.
    paint.shadow = figure.shadow > 0 && std::isfinite(one.t) && destination.locate(figure).finite();
    if (paint.shadow) state_->place_shadow(destination, one.look, figure, paint);
    paint.shadow = false;
    figure.shadow = 0;
    state_->place(destination, one.look, one.clip, one.t, one.fade, figure, paint);
    ++paint.instance;
  }
  if (paint.too_large) std::rethrow_exception(paint.too_large);
}

bool Renderer::hit_test(const Target& target, const Instance& instance, Point point) {
  const Destination destination(target);
  Placement placement = instance.placement;
  placement.shadow = 0;
  placement.alpha = 1;
  bool covered = false;
  auto test = [&](const CachedFrame& cached, const Transform& located, Coloring /*coloring*/) {
    covered = destination.alpha_at(cached.frame.data(), located, point) >= 128;
  };
  state_->place(destination, instance.look, instance.clip, instance.t, instance.fade, placement, test);
  return covered;
}

GroundShadow Renderer::shadow(const Instance& instance, double density) {
  const Placement& owner = instance.placement;
  if (!(owner.shadow > 0) || !(std::abs(owner.scale * density) > 0)) return {};
  auto [placement, size] = detail::shadow_of(instance.look, owner);
  const double step = state_->ladder.step_for(instance.look, std::abs(owner.scale), std::abs(density));
  const CachedFrame* cached = state_->supply.to_draw(
      {{instance.look, state_->at_rest, step, view_of(owner.facing), detail::Layer::shadow}});
  placement.scale *= size;
  return {cached == nullptr ? Frame() : cached->frame, placement};
}

void Renderer::begin_frame() { state_->supply.begin_frame(); }

void Renderer::prewarm(const Look& look, std::span<const Clip> clips, double scale,
                       const std::vector<Facing>& facings) {
  if (!(scale > 0)) return;
  const PlanItem item{.look = look,
                      .clips = {clips.begin(), clips.end()},
                      .scale = std::clamp(scale, limits::min_density, limits::max_density),
                      .facings = facings};
  prewarm(std::span(&item, 1));
}

void Renderer::prewarm(std::span<const PlanItem> items) {
  for (const PlanItem& item : items) {
    detail::each_request(item, state_->ladder,
                         [&](const Request& request) { state_->supply.prewarm(request); });
  }
}

std::size_t Renderer::bake_pending(double seconds) { return state_->supply.bake_pending(seconds); }
void Renderer::finish_pending() { state_->supply.finish_pending(); }

const RendererOptions& Renderer::options() const { return state_->supply.options(); }

void Renderer::configure(const RendererOptions& options) {
  detail::Ladder ladder(options.ladder);
  state_->supply.configure(options);
  state_->ladder = std::move(ladder);
}

void Renderer::set_max_frames(std::size_t frames) {
  RendererOptions changed = options();
  changed.max_frames = frames;
  configure(changed);
}

void Renderer::set_max_pixels(std::uint64_t pixels) {
  RendererOptions changed = options();
  changed.max_pixels = pixels;
  configure(changed);
}

void Renderer::set_cache_enabled(bool enabled) {
  RendererOptions changed = options();
  changed.cache = enabled;
  configure(changed);
}

void Renderer::clear() { state_->supply.forget(nullptr); }
void Renderer::drop(const Character& character) { state_->supply.forget(&character); }
CacheStats Renderer::stats() const { return state_->supply.stats(); }
void Renderer::reset_stats() { state_->supply.reset_stats(); }

std::vector<CacheEntry> Renderer::entries() const {
  std::vector<CacheEntry> entries;
  state_->supply.cache().frames().for_each([&](const detail::FrameKey& key, const CachedFrame& cached) {
    const char* const unnamed = key.layer == detail::Layer::shadow ? "(shadow)" : "(pose)";
    entries.push_back({key.look, detail::KeyView(key).unpacked(), cached.frame,
                       cached.origin.name.empty() ? unnamed : cached.origin.name, cached.origin.index,
                       cached.hits, cached.rebaked});
  });
  return entries;
}

std::vector<ClipUsage> Renderer::usage() const {
  std::map<std::pair<std::string, std::string>, ClipUsage> totals;
  for (const CacheEntry& entry : entries()) {
    const std::string& character = entry.look.data().character->name;
    ClipUsage& total =
        totals.try_emplace({character, entry.clip}, ClipUsage{character, entry.clip}).first->second;
    ++total.frames;
    total.pixels += entry.frame.pixel_count();
    total.hits += entry.hits;
    total.rebaked += entry.rebaked ? 1 : 0;
  }
  std::vector<ClipUsage> usage;
  usage.reserve(totals.size());
  for (auto& [names, total] : totals) usage.push_back(std::move(total));
  return usage;
}

}  // namespace sprite
