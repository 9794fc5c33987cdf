#include "sheet/gear_footage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include <sprite/limits.hpp>

#include "sheet/packing.hpp"

namespace sprite::detail {
namespace {

/// A weapon that changes more than this share of a frame's pixels gets a frame of its own, and no layer on
/// that.
constexpr double most_shared_change = 0.5;

ItemSet replaced_by(const Gear& gear, ItemSet weapon) {
  return weapon == 0 ? 0 : gear.ties()[std::countr_zero(weapon)].replaces & ~gear.weapons();
}

/// The layers that can show while `weapon` is held, with no word of weapons left in their conditions.
/// `as_item` is that weapon, or 0 if the frame under the layers holds it.
std::vector<FrameLayer> layers_for(const Gear& gear, std::span<const FrameLayer> layers, ItemSet weapon,
                                   ItemSet as_item) {
  const ItemSet others = (gear.weapons() & ~as_item) | replaced_by(gear, weapon);
  std::vector<FrameLayer> shown;
  for (const FrameLayer& layer : layers) {
    if ((layer.with & others) == 0 && (layer.without & as_item) == 0)
      shown.push_back({layer.picture, layer.with & ~as_item, layer.without & ~others});
  }
  return shown;
}

}  // namespace

std::vector<ItemSet> weapon_choices(const Gear& gear) {
  std::vector<ItemSet> choices{0};
  for (ItemSet rest = gear.weapons(); rest != 0; rest &= rest - 1) choices.push_back(rest & ~(rest - 1));
  return choices;
}

GearFootage::ByWeapon GearFootage::split_frame(const Poses& poses, std::size_t frame,
                                               const Framing& framing) const {
  std::uint64_t pixels = 0;
  const auto bake_in = [&](ItemSet outfit) {
    Frame baked = FrameBaker(gear_.wearing(outfit), framing).bake(poses.at(outfit & gear_.weapons())[frame]);
    pixels += baked.pixel_count();
    if (pixels > limits::outfit_pixels)
      throw Error("too many of the separate items overlap: export fewer of them, or lower the scale");
    return baked;
  };
  std::map<ItemSet, Frame> waiting;
  for (const auto& [weapon, own] : poses) {
    if (frame < own.size()) waiting.emplace(weapon, bake_in(weapon));
  }
  ByWeapon split;
  while (!waiting.empty()) {
    const auto [first, picture] = *waiting.begin();
    const ItemSet barred = replaced_by(gear_, first);
    ItemSet alike = 0;
    for (const auto& [weapon, other] : waiting) {
      if (weapon != first && (barred & ~replaced_by(gear_, weapon)) == 0 &&
          share_changed(picture, other) <= most_shared_change)
        alike |= weapon;
    }
    const auto all = static_cast<ItemSet>((std::uint64_t{1} << gear_.items().size()) - 1);
    const std::vector<FrameLayer> layers = split_into_layers(
        (all & ~gear_.weapons() & ~barred) | alike, gear_.ties(), [&, held = first](ItemSet outfit) {
          const ItemSet whole = (outfit & alike) != 0 ? outfit : outfit | held;
          return waiting.contains(whole) ? waiting.at(whole) : bake_in(whole);
        });
    for (const auto& [weapon, other] : waiting) {
      if (weapon == first || (weapon & alike) != 0)
        split[weapon] = layers_for(gear_, layers, weapon, weapon & alike);
    }
    std::erase_if(waiting, [&](const auto& entry) { return split.contains(entry.first); });
  }
  return split;
}

void GearFootage::add_shots(std::vector<Shot>& shots, std::span<const FrameLayer> layers, std::size_t frame) {
  for (const FrameLayer& layer : layers) {
    const std::size_t known = pictures_.size();
    Shot shot{pictures_.add(layer.picture, PictureStore::checksum(layer.picture), {}),
              extent_of(layer.picture)};
    if (shot.picture == known) pixels_ += layer.picture.pixel_count();
    expect_within_export_limit(pixels_);
    if (&layer == &layers.front()) {
      shots[frame] = shot;
      continue;
    }
    const auto [rule, fresh] = rule_numbers_.emplace(std::pair(layer.with, layer.without), rules_.size());
    if (fresh) rules_.push_back({gear_.names_of(layer.with), gear_.names_of(layer.without)});
    shot.frame = frame;
    shot.rule = rule->second;
    shots.push_back(shot);
  }
}

const std::vector<Shot>& GearFootage::shoot(ItemSet weapon, const std::string& clip, const Framing& framing,
                                            double share) {
  if (const auto found = shots_.find({weapon, clip, framing.view}); found != shots_.end())
    return found->second;
  Poses poses;
  std::size_t longest = 0;
  for (const ItemSet held : weapon_choices(gear_)) {
    const Clip own = gear_.wearing(held).clip(clip);
    poses[held] = poses_of(own, frame_count(clip, own.seconds(), options_.fps, own.frames()));
    shots_[{held, clip, framing.view}].resize(poses[held].size());
    longest = std::max(longest, poses[held].size());
  }
  std::vector<ByWeapon> frames(longest);
  job_.workers().for_each(longest, [&](std::size_t i) {
    frames[i] = split_frame(poses, i, framing);
    for (const auto& [held, layers] : frames[i]) {
      const Frame& under = layers.front().picture;
      if (std::max(under.width(), under.height()) > options_.max_size) throw too_big(clip, options_);
    }
    job_.advance(share * static_cast<double>(poses.size()) / static_cast<double>(longest));
  });
  for (std::size_t i = 0; i < longest; ++i) {
    for (const auto& [held, layers] : frames[i]) add_shots(shots_.at({held, clip, framing.view}), layers, i);
  }
  return shots_.at({weapon, clip, framing.view});
}

}  // namespace sprite::detail
