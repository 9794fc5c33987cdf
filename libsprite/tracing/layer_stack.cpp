#include "tracing/layer_stack.hpp"

#include <fmt/format.h>

#include <numeric>
#include <tuple>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "tracing/grid.hpp"

namespace sprite::detail {
namespace {

constexpr std::size_t most_layers = limits::drawing_layers;

bool fills(const Artwork& art, const Rect& page) {
  const Bitmap small(page, 48 / std::max(page.width, page.height), [&](cairo_t* cr) { art.paint(cr); });
  return std::ranges::count_if(small.pixels(), [](std::uint32_t pixel) {
           return pixel >> 24 >= solid_alpha;
         }) > std::ssize(small.pixels()) * 94 / 100;
}

/// Whether a layer has a gap from its top to its bottom, as a pair of shoes has and a shadow has not.
bool is_in_two(const Artwork& art) {
  const Rect box = art.solid_bounds();
  const PixelGrid pixels = grid_of(Bitmap(box, 48 / box.width, [&](cairo_t* cr) { art.paint(cr); }));
  for (int x = 2; x + 2 < pixels.width(); ++x) {
    int y = 0;
    while (y < pixels.height() && pixels(x, y) == 0) ++y;
    if (y == pixels.height()) return true;
  }
  return false;
}

}  // namespace

Point mean_of(std::span<const Point> points) {
  return std::accumulate(points.begin(), points.end(), Point{}) * (1.0 / static_cast<double>(points.size()));
}

std::vector<Point> ink_in(const LayerList& layers) {
  std::vector<Point> ink;
  for (const StackLayer* layer : layers) ink.insert(ink.end(), layer->ink.begin(), layer->ink.end());
  return ink;
}

double distance_to_ink(std::span<const Point> ink, Point p) {
  double least = HUGE_VAL;
  for (const Point each : ink) least = std::min(least, dot(each - p, each - p));
  return std::sqrt(least);
}

LayerStack::LayerStack(LayerSource from, const std::optional<Rect>& crop) : source(std::move(from)) {
  collect(*source.root, {});
  // Each layer costs a rendering, and a figure of so many was not drawn to be rigged.
  if (layers.size() > limits::pictures / 2) layers = {{.elements = {source.root}}};
  if (!names_limbs()) open_groups();
  for (StackLayer& layer : layers) {
    layer.crop = crop;
    layer.art = source.artwork(layer.elements, crop.value_or(source.page));
  }
  std::erase_if(layers, [&](const StackLayer& layer) {
    if (!layer.art->bounds().empty()) return false;
    if (layer.role != Role::none && !crop) left_out.push_back(source.name_of(*layer.elements.front()));
    return true;
  });
  if (layers.empty()) throw Error("the picture draws nothing; it is empty, invisible or off the page");
  drop_backdrops();
  spacing = size() / 160;
  for (StackLayer& layer : layers) sample(layer);
}

bool LayerStack::has(Role role) const { return std::ranges::count(layers, role, &StackLayer::role) > 0; }

LayerList LayerStack::with(std::initializer_list<Role> roles) {
  LayerList found;
  for (StackLayer& layer : layers) {
    if (std::ranges::count(roles, layer.role) > 0) found.push_back(&layer);
  }
  return found;
}

bool LayerStack::names_limbs() const { return has(Role::arm) || has(Role::leg); }

/// What a name leaves open comes from `outer`.
void LayerStack::collect(const SvgElement& group, const StackLayer& outer) {
  constexpr std::size_t most_loose = 64;
  bool joins = false;
  for (const SvgElement& child : group.children) {
    const Expression expression = expression_of(child, outer.expression.feature);
    // Artists keep all but one expression hidden.
    if (child.hidden && expression.state.empty()) continue;
    const Role own = expression.state.empty() ? role_of(child) : Role::head;
    StackLayer layer{.elements = {&child},
                     .role = own == Role::none ? outer.role : own,
                     .side = side_of(child) == Side::unknown ? outer.side : side_of(child),
                     .expression = expression};
    const bool wrapper = own == Role::none && group.children.size() == 1 && !child.children.empty();
    if (wrapper || comes_apart(child, own) ||
        (expression.state.empty() && holds_expressions(child, expression.feature))) {
      // A "head" that holds arms is the whole figure.
      if (own == Role::head && comes_apart(child, own)) layer = {};
      collect(child, layer);
      joins = false;
    } else if (joins && own == Role::none) {
      layers.back().elements.push_back(&child);
    } else {
      layers.push_back(layer);
      // Among very many nameless shapes, neighbours move as one.
      joins = own == Role::none && group.children.size() > most_loose && layers.size() > 1;
    }
  }
}

/// Nameless groups may hold a background, a shadow or an arm. They are opened, outermost first, while the
/// layers stay few.
void LayerStack::open_groups() {
  for (int depth = 0; depth < 4; ++depth) {
    std::vector<StackLayer> finer;
    std::size_t count = layers.size();
    for (const StackLayer& layer : layers) {
      const std::vector<SvgElement>& children = layer.elements.front()->children;
      if (layer.role != Role::none || layer.elements.size() > 1 || children.empty() ||
          count + children.size() > most_layers) {
        finer.push_back(layer);
        continue;
      }
      count += children.size() - 1;
      for (const SvgElement& child : children) {
        if (!child.hidden) finer.push_back({.elements = {&child}});
      }
    }
    layers = std::move(finer);
  }
}

void LayerStack::drop(const std::function<bool(const StackLayer&)>& unwanted) {
  if (!std::ranges::all_of(layers, unwanted)) {
    std::erase_if(layers, [&](const StackLayer& layer) {
      if (!unwanted(layer)) return false;
      left_out.push_back(source.name_of(*layer.elements.front()));
      return true;
    });
  }
  bounds = {};
  for (const StackLayer& layer : layers) bounds = bounds.united(layer.art->solid_bounds());
}

/// What is named so, or lies behind all else and fills the page, or is a shadow on the ground.
void LayerStack::drop_backdrops() {
  for (StackLayer& layer : layers) {
    if (layer.role == Role::backdrop) continue;
    const bool covers = layer.role == Role::none && (&layer != &layers.back() || !source.ordered) &&
                        fills(*layer.art, layer.crop.value_or(source.paper.value_or(source.page)));
    if (covers) layer.role = Role::backdrop;
    if (!covers && source.ordered) break;
  }
  drop([](const StackLayer& layer) { return layer.role == Role::backdrop; });
  const Rect all = bounds;
  const StackLayer* const lowest = layers.data();
  drop([&, first = lowest->elements.front()](const StackLayer& layer) {
    const Rect box = layer.art->solid_bounds();
    const bool flat = layer.elements.front() == first && box.width > 4 * box.height &&
                      box.width > 0.35 * all.height && box.bottom() > all.bottom() - 0.02 * all.height &&
                      !is_in_two(*layer.art);
    return layer.role == Role::none && (flat || is_shadow(*layer.elements.front())) &&
           box.y > all.y + 0.75 * all.height;
  });
}

void LayerStack::sample(StackLayer& layer) const {
  const Bitmap grid(layer.art->bounds(), 1 / spacing, [&](cairo_t* cr) { layer.art->paint(cr); });
  layer.ink.clear();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (grid.alpha(x, y) >= solid_alpha) layer.ink.push_back(grid.to_picture()({x + 0.5, y + 0.5}));
    }
  }
  if (layer.ink.empty()) layer.ink = layer.art->hull();
}

bool LayerStack::measure(StackLayer& layer) const {
  layer.art = source.artwork(layer.elements, layer.crop.value_or(source.page));
  if (layer.art->bounds().empty()) return false;
  sample(layer);
  return true;
}

Bitmap LayerStack::flattened(int longest) const {
  return {bounds.grown(size() / 50), longest / (1.04 * size()), [&](cairo_t* cr) {
            for (const StackLayer& layer : layers) {
              if (!layer.elements.front()->hidden) layer.art->paint(cr);
            }
          }};
}

bool LayerStack::keep_within(const Bitmap& figure) {
  const PixelGrid pixels = grid_of(figure);
  const Transform to_pixels = figure.to_picture().inverse();
  const std::size_t before = layers.size();
  drop([&](const StackLayer& layer) {
    const auto kept = std::ranges::count_if(layer.ink, [&](Point p) { return pixels.at(to_pixels(p)) != 0; });
    // The hull of a hairline lies on its very edge.
    return kept * 5 < std::ssize(layer.ink) * 2 &&
           (std::ssize(layer.ink) > 40 || !figure.area().contains(layer.ink[0]));
  });
  return layers.size() < before;
}

std::vector<TracedLayer> LayerStack::traced(bool join) const {
  std::vector<Expression> drawn;
  drawn.reserve(layers.size());
  for (const StackLayer& layer : layers) drawn.push_back(layer.expression);
  const auto placing = [](const TracedLayer& p) { return std::tie(p.joint, p.crop, p.feature, p.states); };
  std::vector<TracedLayer> pieces;
  for (const StackLayer& layer : layers) {
    TracedLayer piece{
        .crop = layer.crop, .joint = layer.joint, .states = states_showing(layer.expression, drawn)};
    if (!piece.states.empty()) piece.feature = layer.expression.feature;
    if (!join || pieces.empty() || placing(pieces.back()) != placing(piece))
      pieces.push_back(std::move(piece));
    for (const SvgElement* element : layer.elements)
      pieces.back().elements.push_back(source.name_of(*element));
  }
  if (pieces.size() > most_layers) {
    throw Error(
        fmt::format("the drawing comes apart into {} layers, and can have at most {}; group or merge those "
                    "that move together",
                    pieces.size(), most_layers));
  }
  const bool whole = join && left_out.empty() && pieces.size() == 1 && placing(pieces[0]) == placing({});
  return whole ? std::vector<TracedLayer>{} : pieces;
}

}  // namespace sprite::detail
