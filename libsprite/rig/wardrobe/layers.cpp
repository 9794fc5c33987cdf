#include "rig/wardrobe/layers.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

/// A layer that there is not comes after all others.
std::size_t rank_among(std::span<const std::string> layers, const std::string& layer) {
  return static_cast<std::size_t>(std::ranges::find(layers, layer) - layers.begin());
}

class LayerSorter {
 public:
  LayerSorter(std::vector<SeenPart>& parts, std::span<const std::string> layers, const Skeleton& skeleton)
      : parts_(parts), layers_(layers), skeleton_(skeleton) {
    for (std::size_t i = 0; i < parts.size(); ++i) positions_.emplace(parts[i].edit.part.id, i);
  }

  void sort() {
    std::vector<std::pair<Rank, std::size_t>> order;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (const std::optional<Rank> rank = settle(i, 0)) order.emplace_back(*rank, i);
    }
    std::ranges::sort(order);
    std::vector<SeenPart> sorted;
    sorted.reserve(order.size());
    for (const auto& [rank, index] : order) sorted.push_back(std::move(parts_[index]));
    parts_ = std::move(sorted);
  }

 private:
  /// The layer, the place in it, and how many clips deep it is, which keeps a mark after a later host.
  using Rank = std::tuple<std::size_t, std::size_t, int>;

  /// The layer that is named after the joint, or after the nearest one that it hangs on.
  [[nodiscard]] std::string layer_for(const std::string& joint) const {
    for (JointIndex i = skeleton_.find(joint); i != no_joint; i = skeleton_.joints[i].parent) {
      if (rank_among(layers_, skeleton_.joints[i].name) < layers_.size()) return skeleton_.joints[i].name;
    }
    return {};
  }

  std::optional<Rank> settle(std::size_t index, int depth) {
    PartDef& part = parts_[index].edit.part;
    if (part.clip.empty()) {
      if (part.layer.empty()) part.layer = layer_for(part.joint);
      return Rank{rank_among(layers_, part.layer), index, 0};
    }
    for (const std::string& id : {part.clip + parts_[index].side, part.clip, part.clip + "_near"}) {
      const auto found = positions_.find(id);
      if (found == positions_.end() || depth == deepest_piece_clip) continue;
      const std::optional<Rank> host = settle(found->second, depth + 1);
      if (!host) break;
      const PartDef& under = parts_[found->second].edit.part;
      part.clip = id;
      part.layer = under.layer;
      if (under.form == Form::shoulder) part.form = Form::shoulder;
      part.drape = part.drape || under.drape;
      return Rank{std::get<0>(*host), std::max(std::get<1>(*host), index), std::get<2>(*host) + 1};
    }
    return std::nullopt;
  }

  std::vector<SeenPart>& parts_;
  std::span<const std::string> layers_;
  const Skeleton& skeleton_;
  std::map<std::string, std::size_t> positions_;
};

}  // namespace

std::span<const std::string> layers_in(const MannequinDef& mannequin, Facing view) {
  for (const Facing choice : {view, view == Facing::up_right ? Facing::up : view, Facing::right}) {
    if (const auto found = mannequin.layers.find(choice); found != mannequin.layers.end())
      return found->second;
  }
  return {};
}

void sort_into_layers(std::vector<SeenPart>& parts, std::span<const std::string> layers,
                      const Skeleton& skeleton) {
  LayerSorter(parts, layers, skeleton).sort();
}

std::string first_from_layer(std::span<const SeenPart> parts, std::span<const std::string> layers,
                             const std::string& layer) {
  const std::size_t rank = rank_among(layers, folded(layer));
  const auto first = std::ranges::find_if(
      parts, [&](const SeenPart& seen) { return rank_among(layers, seen.edit.part.layer) >= rank; });
  return layer.empty() || first == parts.end() ? "" : first->edit.part.id;
}

}  // namespace sprite::detail
