#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "sheet/footage.hpp"
#include "sheet/gear.hpp"
#include "sheet/picture_store.hpp"

namespace sprite::detail {

/// Bakes the clips of a look with separate items. Its weapons have clips of their own, which share pictures
/// with the unarmed ones wherever the poses are alike.
class GearFootage {
 public:
  GearFootage(const Gear& gear, const SheetOptions& options, PictureStore& pictures, ExportJob& job)
      : gear_(gear), options_(options), pictures_(pictures), job_(job) {}

  /// A shot for each frame of a clip, and then one for each layer. `weapon` is one item or 0. The first call
  /// for a clip and a view bakes it with every weapon, and advances the job by `share` for each.
  const std::vector<Shot>& shoot(ItemSet weapon, const std::string& clip, const Framing& framing,
                                 double share);

  /// What the shots' `rule`s stand for.
  [[nodiscard]] const std::vector<SheetRule>& rules() const { return rules_; }

 private:
  using ByWeapon = std::map<ItemSet, std::vector<FrameLayer>>;
  using Poses = std::map<ItemSet, std::vector<Pose>>;

  [[nodiscard]] ByWeapon split_frame(const Poses& poses, std::size_t frame, const Framing& framing) const;
  void add_shots(std::vector<Shot>& shots, std::span<const FrameLayer> layers, std::size_t frame);

  const Gear& gear_;
  const SheetOptions& options_;
  PictureStore& pictures_;
  ExportJob& job_;
  std::map<std::tuple<ItemSet, std::string, Facing>, std::vector<Shot>> shots_;
  std::map<std::pair<ItemSet, ItemSet>, std::size_t> rule_numbers_;
  std::vector<SheetRule> rules_;
  std::uint64_t pixels_ = 0;
};

/// 0, and then each weapon.
std::vector<ItemSet> weapon_choices(const Gear& gear);

}  // namespace sprite::detail
