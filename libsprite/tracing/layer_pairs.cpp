#include "tracing/layer_stack.hpp"

namespace sprite::detail {
namespace {

/// Where to cut a layer that holds two of a kind: in its widest gap, or else at the trunk's middle.
std::optional<double> cut_for(std::vector<Point> ink, double spacing, double middle, bool need_gap) {
  std::ranges::sort(ink, {}, &Point::x);
  std::optional<double> cut;
  double widest = 1.5 * spacing;
  for (std::size_t i = ink.size() / 5 + 1; i < ink.size() - ink.size() / 5; ++i) {
    if (ink[i].x - ink[i - 1].x <= widest) continue;
    widest = ink[i].x - ink[i - 1].x;
    cut = ink[i].x - widest / 2;
  }
  if (cut || need_gap) return cut;
  const bool spans = ink[ink.size() / 4].x < middle && ink[ink.size() * 3 / 4].x > middle;
  return spans ? middle : mean_of(ink).x;
}

}  // namespace

void split_pair(LayerStack& stack, Role role, double middle, bool outline_has_pair) {
  std::vector<StackLayer>& layers = stack.layers;
  if (std::ranges::count(layers, role, &StackLayer::role) != 1) return;
  const auto layer = std::ranges::find(layers, role, &StackLayer::role);
  const SvgElement& group = *layer->elements.front();
  const bool plural = is_plural(group);
  const bool gap = cut_for(layer->ink, stack.spacing, middle, true).has_value();
  std::array<StackLayer, 2> halves{*layer, *layer};
  if (plural && group.children.size() == 2 && !gap) {
    for (std::size_t i = 0; i < halves.size(); ++i) halves[i].elements = {&group.children[i]};
  } else if (plural && !gap && outline_has_pair) {
    layer->role = Role::none;
    return;
  } else if (const std::optional<double> cut = cut_for(layer->ink, stack.spacing, middle, !plural)) {
    const Rect page = layer->crop.value_or(stack.source.page);
    halves[0].crop = Rect::between(*cut, page.y, page.right(), page.bottom());
    halves[1].crop = Rect::between(page.x, page.y, *cut, page.bottom());
  } else {
    return;
  }
  if (!stack.measure(halves[0]) || !stack.measure(halves[1])) return;
  for (StackLayer& half : halves) half.side = Side::unknown;
  layers.insert(layers.erase(layer), halves.begin(), halves.end());
}

}  // namespace sprite::detail
