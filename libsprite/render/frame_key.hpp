#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <sprite/character.hpp>

#include "motion/channels.hpp"
#include "rig/character_data.hpp"

namespace sprite::detail {

enum class Layer : std::uint8_t { figure, shadow };

/// A key's fields, borrowed: looking one up copies nothing and counts no reference.
struct KeyView {
  /// The pose, with its facing.
  [[nodiscard]] Pose unpacked() const {
    Pose whole = pose.unpacked();
    whole.facing = facing;
    return whole;
  }

  const Look& look;
  const PackedPose& pose;
  double density;
  Facing facing;
  Layer layer = Layer::figure;
};

/// A key, and which frame of which clip asks for it.
struct Request {
  KeyView key;
  const Clip* clip = nullptr;
  int index = 0;
};

/// All that decides a frame's pixels. The baker is given this and nothing else.
struct FrameKey {
  explicit FrameKey(const KeyView& view)
      : pose(view.pose), density(view.density), facing(view.facing), layer(view.layer), look(view.look) {}

  operator KeyView() const { return {look, pose, density, facing, layer}; }

  friend bool operator==(const FrameKey& a, const KeyView& b) {
    return a.look == b.look && a.density == b.density && a.facing == b.facing && a.layer == b.layer &&
           a.pose == b.pose;
  }
  friend bool operator==(const FrameKey& a, const FrameKey& b) { return a == KeyView(b); }

  PackedPose pose;
  double density;
  Facing facing;
  Layer layer;
  Look look;
};

/// A key that names its look by id, so as not to keep it alive.
struct LooseKey {
  explicit LooseKey(const KeyView& view)
      : pose(view.pose),
        density(view.density),
        facing(view.facing),
        layer(view.layer),
        look(view.look.data().id) {}

  friend bool operator==(const LooseKey&, const LooseKey&) = default;

  PackedPose pose;
  double density;
  Facing facing;
  Layer layer;
  std::uint64_t look;
};

struct KeyHash {
  std::size_t operator()(const KeyView& key) const { return hash(key, key.look.data().id); }
  std::size_t operator()(const LooseKey& key) const { return hash(key, key.look); }

 private:
  static std::size_t hash(const auto& key, std::uint64_t look) {
    const std::uint64_t who =
        (look * 8 + static_cast<std::uint64_t>(key.facing)) * 2 + static_cast<std::uint64_t>(key.layer);
    return key.pose.hash() + who * 0x9e3779b97f4a7c15 +
           std::rotl(std::bit_cast<std::uint64_t>(key.density), 24) * 0xbf58476d1ce4e5b9;
  }
};

/// A facing as it stands in a key: a value that is no enumerator counts as `right`.
constexpr Facing known_facing(Facing facing) { return is_mirrored(facing) ? facing : view_of(facing); }

/// The views that serve some facings, each once; `right` for none.
inline std::vector<Facing> views_for(std::span<const Facing> facings) {
  std::vector<Facing> views;
  for (const Facing facing : facings) {
    if (std::ranges::count(views, view_of(facing)) == 0) views.push_back(view_of(facing));
  }
  if (views.empty()) views.push_back(Facing::right);
  return views;
}

/// The frame of a key, at its density exactly. Throws `Error`.
Frame bake_exactly(const KeyView& key);

/// The same, but one that would pass `limits::cached_frame_pixels` is baked at a lower step of the default
/// ladder.
Frame bake_for_cache(const KeyView& key);

/// The design units that the frame of a key covers, found without baking it. Throws `Error`.
Rect frame_bounds(const KeyView& key);

}  // namespace sprite::detail
