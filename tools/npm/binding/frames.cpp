#include "frames.hpp"

#include <algorithm>
#include <cmath>

#include <sprite/store.hpp>

namespace sprite::js {
namespace {

struct Recoloring {
  std::uint64_t frame = 0;
  std::uint64_t colors = 0;  ///< The tint and the flash, in a byte each.

  friend bool operator==(const Recoloring&, const Recoloring&) = default;
};

struct RecoloringHash {
  std::size_t operator()(const Recoloring& key) const {
    return std::hash<std::uint64_t>{}(key.frame * 0x9e3779b97f4a7c15 + key.colors);
  }
};

Store<Recoloring, Frame, RecoloringHash>& recolored_frames() {
  static Store<Recoloring, Frame, RecoloringHash> frames({.max_cost = 8'000'000});
  return frames;
}

}  // namespace

Renderer& renderer_for(std::optional<double> budget, std::optional<double> density) {
  static Renderer renderer;
  static std::optional<double> only_density;
  static std::vector<double> own_ladder;
  if (budget == renderer.options().bake_budget && density == only_density) [[likely]] {
    return renderer;
  }
  RendererOptions options = renderer.options();
  if (!only_density) own_ladder = options.ladder;
  options.bake_budget = budget;
  options.ladder = density ? std::vector{*density} : own_ladder;
  renderer.configure(options);
  only_density = density;
  return renderer;
}

Frame recolored(const Frame& frame, const Placement& placement) {
  const Color& tint = placement.tint;
  const bool recolored = tint.a > 0 || placement.flash > 0;
  if (frame.id() == 0 || !recolored) return frame;
  Recoloring key{frame.id()};
  for (const double amount : {tint.r, tint.g, tint.b, tint.a, placement.flash}) {
    key.colors = key.colors << 8 |
                 static_cast<std::uint64_t>(amount > 0 ? std::lround(255 * std::min(amount, 1.0)) : 0);
  }
  return recolored_frames().get_or_build(key,
                                         [&](const Recoloring& /*key*/) { return tinted(frame, placement); });
}

void forget_recolored() { recolored_frames().clear(); }

}  // namespace sprite::js
