#include "sheet/layers.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "sheet/footage.hpp"

// Each outfit has an overlay, which is drawn after those of the smaller outfits within it, and holds what
// they leave wrong. It touches only pixels that every one of its items reaches, so the outfits that matter
// are few: those whose items meet. Drawing cannot take away, so where an item leaves a pixel clearer than it
// was, all that is under that pixel is hidden while an item of that kind is worn.

namespace sprite::detail {
namespace {

/// Of 255, in any channel.
constexpr int unseen_difference = 2;
/// An overlay goes a pixel past what it changes, or filtering would let through what it covers. Where two
/// meet, the overlay that corrects them goes one further.
constexpr int overlay_reach = 2;

int channel_of(std::uint32_t pixel, int shift) { return static_cast<int>(pixel >> shift & 255); }
int opacity_of(std::uint32_t pixel) { return channel_of(pixel, 24); }

bool looks_the_same(std::uint32_t a, std::uint32_t b) {
  for (int shift = 0; a != b && shift < 32; shift += 8) {
    if (std::abs(channel_of(a, shift) - channel_of(b, shift)) > unseen_difference) return false;
  }
  return true;
}

int seen_through(int under, int opacity) { return (under * (255 - opacity) + 127) / 255; }

std::uint32_t drawn_over(std::uint32_t top, std::uint32_t under) {
  if (top == 0) return under;
  if (under == 0 || opacity_of(top) == 255) return top;
  for (int shift = 0, opacity = opacity_of(top); shift < 32; shift += 8)
    top += static_cast<std::uint32_t>(seen_through(channel_of(under, shift), opacity)) << shift;
  return top;
}

/// What gives `wanted` when it is drawn over `under`, if anything does.
std::optional<std::uint32_t> pixel_to_give(std::uint32_t wanted, std::uint32_t under) {
  if (under == 0 || opacity_of(wanted) == 255) return wanted;
  const int gain = opacity_of(wanted) - opacity_of(under);
  if (gain <= 0) return std::nullopt;
  const int clear = 255 - opacity_of(under);
  const int opacity = (255 * gain + clear / 2) / clear;
  auto top = static_cast<std::uint32_t>(opacity) << 24;
  for (int shift = 0; shift < 24; shift += 8) {
    const int lacking = channel_of(wanted, shift) - seen_through(channel_of(under, shift), opacity);
    top |= static_cast<std::uint32_t>(std::clamp(lacking, 0, opacity)) << shift;
  }
  return looks_the_same(drawn_over(top, under), wanted) ? std::optional(top) : std::nullopt;
}

using Colors = PivotGrid<std::uint32_t>;

Colors colors_in(const Frame& frame) {
  Colors colors(extent_of(frame));
  for (int y = 0; y < frame.height(); ++y) {
    std::memcpy(&colors[{colors.box().x, colors.box().y + y}],
                frame.pixels() + std::ptrdiff_t{y} * frame.stride(),
                static_cast<std::size_t>(frame.width()) * 4);
  }
  return colors;
}

std::vector<ItemSet> items_in(ItemSet set) {
  std::vector<ItemSet> items;
  for (; set != 0; set &= set - 1) items.push_back(set & ~(set - 1));
  return items;
}

/// Makes a grid take in `box`.
void widen(PivotGrid<ItemSet>& grid, const PixelRect& box) {
  if (grid.box().united(box) == grid.box()) return;
  PivotGrid<ItemSet> wider(grid.box().united(box));
  for_each_point(grid.box(), [&](GridPoint at) { wider[at] = grid[at]; });
  grid = std::move(wider);
}

class Splitter {
 public:
  Splitter(ItemSet items, std::span<const ItemTies> ties, const std::function<Frame(ItemSet)>& bake)
      : items_(items), ties_(ties), bake_(bake) {}

  std::vector<FrameLayer> split() {
    find_reaches();
    while (!make_overlays()) {
    }
    std::vector<FrameLayer> layers;
    for (auto first = overlays_.begin(), end = first; first != overlays_.end(); first = end) {
      const auto goes_with_first = [&](const Overlay& other) {
        return std::has_single_bit(first->with) && std::has_single_bit(other.with) &&
               tied_to(first->with, &ItemTies::kind) == tied_to(other.with, &ItemTies::kind);
      };
      end = std::find_if_not(first + 1, overlays_.end(), goes_with_first);
      std::ranges::move(cut_into_pictures({first, end}, density_), std::back_inserter(layers));
    }
    if (layers.empty() || layers.front().with != 0 || layers.front().without != 0)
      layers.insert(layers.begin(), FrameLayer{});
    return layers;
  }

 private:
  using Regions = std::map<ItemSet, PixelRect>;

  /// The union of one field over the items of an outfit.
  [[nodiscard]] ItemSet tied_to(ItemSet outfit, ItemSet ItemTies::* field) const {
    ItemSet all = 0;
    for (; outfit != 0; outfit &= outfit - 1) all |= ties_[std::countr_zero(outfit)].*field;
    return all & items_;
  }

  [[nodiscard]] ItemSet addable_to(ItemSet outfit) const {
    return items_ & ~outfit & ~tied_to(outfit, &ItemTies::replaces);
  }

  const Colors& baked(ItemSet outfit) {
    auto found = baked_.find(outfit);
    if (found != baked_.end()) return found->second;
    const Frame frame = bake_(outfit);
    density_ = frame.density();
    widen(reached_by_, extent_of(frame).grown(overlay_reach + 1));
    return baked_.emplace(outfit, colors_in(frame)).first->second;
  }

  void mark_reached(const PixelRect& box, ItemSet items) {
    for_each_point(box.intersected(reached_by_.box()), [&](GridPoint at) { reached_by_[at] |= items; });
  }

  /// Notes the pixels that an item changes when it is added to an outfit.
  void compare(ItemSet outfit, ItemSet item) {
    const Colors& before = baked(outfit);
    const Colors& after = baked(outfit | item);
    widen(changed_by_, reached_by_.box());
    for_each_point(before.box().united(after.box()), [&](GridPoint at) {
      if (looks_the_same(before.get(at), after.get(at)) || (changed_by_[at] & item) != 0) return;
      changed_by_[at] |= item;
      mark_reached(square_round(at, overlay_reach), item);
    });
  }

  /// An item may show only once others are worn, as a cape does where a plume and an arm were.
  void find_reaches() {
    (void)baked(0);
    for (const ItemSet item : items_in(items_)) compare(0, item);
    for (const ItemSet first : items_in(items_)) {
      for (const ItemSet item : items_in(addable_to(first))) compare(first, item);
    }
    const Regions found = regions();
    for (const auto& [outfit, region] : found) {
      if (std::popcount(outfit) != 2) continue;
      for (const ItemSet item : items_in(addable_to(outfit))) {
        if (found.contains(item) && !found.at(item).intersected(region).empty()) compare(outfit, item);
      }
    }
  }

  /// Adds `outfit`, and each larger one that can be made with `choices`.
  void add_outfits(Regions& regions, ItemSet outfit, ItemSet choices, const PixelRect& region) const {
    regions[outfit] = regions[outfit].united(region);
    for (const ItemSet item : items_in(choices))
      add_outfits(regions, outfit | item, choices & (item - 1) & addable_to(item), region);
  }

  /// Each outfit whose items all reach some pixel, with the bounds of those pixels.
  [[nodiscard]] Regions regions() const {
    Regions exact;
    const PixelRect& all = reached_by_.box();
    for (int y = all.y; y < all.bottom(); ++y) {
      for (int x = all.x, start = x; x < all.right(); start = x) {
        const ItemSet items = reached_by_.get({x, y});
        while (x < all.right() && reached_by_.get({x, y}) == items) ++x;
        exact[items] = exact[items].united({start, y, x - start, 1});
      }
    }
    Regions found;
    for (const auto& [items, region] : exact) add_outfits(found, 0, items, region);
    return found;
  }

  /// Returns false if more had to be hidden, and the overlays must then be made again.
  bool make_overlays() {
    overlays_.clear();
    const Regions found = regions();
    for (const auto& [outfit, region] : found) (void)baked(outfit);
    widen(cleared_by_, reached_by_.box());
    stuck_ = PivotGrid<ItemSet>(reached_by_.box());
    // Smaller outfits come first, and items of one kind side by side, to be cut into pictures together.
    std::vector<std::pair<ItemSet, PixelRect>> in_order(found.begin(), found.end());
    std::ranges::stable_sort(in_order, {}, [&](const auto& entry) {
      return std::pair(std::popcount(entry.first), tied_to(entry.first, &ItemTies::kind));
    });
    for (const auto& [outfit, region] : in_order) add_overlay(outfit, region);
    bool done = true;
    for_each_point(stuck_.box(), [&](GridPoint at) {
      if (stuck_[at] == 0) return;
      done = false;
      for_each_point(square_round(at, 1), [&](GridPoint beside) { cleared_by_[beside] |= stuck_[at]; });
      mark_reached(square_round(at, 1 + overlay_reach), stuck_[at]);
    });
    return done;
  }

  /// What the overlays so far give for an outfit.
  [[nodiscard]] Colors drawn_so_far(ItemSet outfit, const PixelRect& region) const {
    Colors drawn(region);
    for (const Overlay& overlay : overlays_) {
      if ((overlay.with & ~outfit) != 0) continue;
      for_each_point(overlay.pixels.box().intersected(region), [&](GridPoint at) {
        if ((overlay.without.get(at) & outfit) == 0)
          drawn[at] = drawn_over(overlay.pixels.get(at), drawn[at]);
      });
    }
    return drawn;
  }

  void add_overlay(ItemSet outfit, const PixelRect& region) {
    const Colors& wanted = baked_.at(outfit);
    const Colors under = drawn_so_far(outfit, region);
    const ItemSet own_kinds = tied_to(outfit, &ItemTies::kind);
    const auto within = [&](GridPoint at) { return under.holds(at) && (outfit & ~reached_by_.get(at)) == 0; };
    Overlay overlay{outfit, Colors(region), PivotGrid<ItemSet>(region)};
    std::vector<GridPoint> needed;
    for_each_point(region, [&](GridPoint at) {
      overlay.without[at] = cleared_by_[at] & ~own_kinds;
      if (!within(at) || looks_the_same(wanted.get(at), under.get(at))) return;
      if (const std::optional<std::uint32_t> pixel = pixel_to_give(wanted.get(at), under.get(at))) {
        overlay.pixels[at] = *pixel;
        needed.push_back(at);
      } else if (stuck_[at] == 0) {
        stuck_[at] = tied_to(std::bit_floor(outfit & ~cleared_by_[at]), &ItemTies::kind);
      }
    });
    if (needed.empty()) return;
    for (const GridPoint at : needed) {
      for_each_point(square_round(at, 1), [&](GridPoint beside) {
        if (within(beside) && opacity_of(wanted.get(beside)) == 255 &&
            overlay.without[beside] == overlay.without[at])
          overlay.pixels[beside] = wanted.get(beside);
      });
    }
    overlays_.push_back(std::move(overlay));
  }

  ItemSet items_;
  std::span<const ItemTies> ties_;
  const std::function<Frame(ItemSet)>& bake_;
  double density_ = 1;
  std::map<ItemSet, Colors> baked_;
  PivotGrid<ItemSet> changed_by_;
  PivotGrid<ItemSet> reached_by_;  ///< The items whose overlays may draw each pixel.
  PivotGrid<ItemSet> cleared_by_;  ///< Whole kinds, which hide the overlays that have no item of theirs.
  PivotGrid<ItemSet> stuck_;       ///< The kind that each pixel turned out to need in `cleared_by_`.
  std::vector<Overlay> overlays_;
};

}  // namespace

std::vector<FrameLayer> split_into_layers(ItemSet items, std::span<const ItemTies> ties,
                                          const std::function<Frame(ItemSet)>& bake) {
  return Splitter(items, ties, bake).split();
}

double share_changed(const Frame& first, const Frame& second) {
  const Colors before = colors_in(first);
  const Colors after = colors_in(second);
  double inked = 0;
  double changed = 0;
  for_each_point(before.box(), [&](GridPoint at) {
    if (before.get(at) == 0) return;
    ++inked;
    if (!looks_the_same(before.get(at), after.get(at))) ++changed;
  });
  return changed / std::max(inked, 1.0);
}

}  // namespace sprite::detail
