#include <sprite/scene.hpp>

#include <array>

#include <sprite/dirty_region.hpp>
#include <sprite/limits.hpp>

#include "core/report.hpp"
#include "raster/destination.hpp"
#include "raster/drawing.hpp"
#include "raster/surfaces.hpp"
#include "stage/layout.hpp"

namespace sprite {

using detail::NodeData;

namespace {

/// From the pixels of a flattened node's bitmap to those of the board that it lies on.
Transform out_of_bitmap(const NodeData& node) {
  return node.space.to_board * node.bitmap->inside.to_board.inverse();
}

bool covers(const detail::Item& item, Point point) {
  return item.pickable && item.paints() && item.box.contains(point) && alpha_under(item.blit, point) >= 128;
}

NodeData* hit(NodeData& node, Point point) {
  if (!node.pickable || !node.box.contains(point)) return nullptr;
  if (node.bitmap) point = out_of_bitmap(node).inverse()(point);
  NodeData* front = nullptr;
  detail::in_paint_order(
      node,
      [&] {
        if (std::ranges::any_of(node.items, [&](const auto& item) { return covers(item, point); })) {
          front = &node;
        }
      },
      [&](NodeData& child) {
        if (NodeData* found = hit(child, point)) front = found;
      });
  return front;
}

}  // namespace

struct Scene::State {
  explicit State(Renderer& baker) : renderer(baker), layout(baker, decor, work) {
    for (Node* layer : {&world, &screen}) layer->place({.snap = false}).data().layer = true;
  }

  [[nodiscard]] Transform world_to_screen() const {
    const Point middle = Point{1.0 * image.width(), 1.0 * image.height()} * (0.5 / scale);
    return Transform::rotation(camera.rotation, middle) *
           Transform::scaling(camera.zoom, camera.zoom, middle) * Transform::translation(camera.scroll * -1);
  }

  /// How many of the renderer's answers were not the frame asked for.
  [[nodiscard]] std::uint64_t makeshifts() const {
    if (!renderer.options().bake_budget) return 0;
    const CacheStats cache = renderer.stats();
    return cache.stand_ins + cache.postponed;
  }

  void update(bool thorough = false) {
    const Transform view = Transform::scaling(scale, scale);
    const std::uint64_t makeshifts_before = makeshifts();
    detail::Board board({0, 0, image.width(), image.height()}, dirty);
    try {
      layout.update(world.data(), {view * world_to_screen(), std::abs(camera.zoom), 1, camera.scroll}, board,
                    scale, thorough);
      layout.update(screen.data(), {view}, board, scale, thorough);
    } catch (...) {
      // An error handler has thrown, and the layout is half done.
      invalidate();
      throw;
    }
    work.covered += board.finish();
    awaiting_bakes = awaiting_bakes || makeshifts() != makeshifts_before;
  }

  void invalidate() {
    for (const Node* layer : {&world, &screen}) {
      layer->data().forget();
      layer->data().touch();
    }
    dirty.add_all();
  }

  /// From the pixels of the board that a node lies on to the screen. None unless this scene shows it.
  std::optional<Transform> board_to_screen(const NodeData& node) {
    update();
    if (!node.shown) return std::nullopt;
    Transform to_picture;
    const NodeData* top = &node;
    while (top->parent != nullptr) {
      top = top->parent;
      if (top->bitmap) to_picture = out_of_bitmap(*top) * to_picture;
    }
    if (top != &world.data() && top != &screen.data()) return std::nullopt;
    return Transform::scaling(1 / scale, 1 / scale) * to_picture;
  }

  Renderer& renderer;
  DecorStore decor;
  SceneStats work;  ///< Since the last render.
  SceneStats stats;
  detail::Layout layout;
  detail::Compositor compositor;
  Node world;
  Node screen;
  Camera camera;
  double scale = 1;
  Image image{1, 1};
  std::vector<std::uint32_t> background{0};  ///< One row of it.
  DirtyRegion dirty{1, 1};
  std::vector<PixelRect> repainted;
  bool awaiting_bakes = false;
};

Scene::Scene(Renderer& renderer, int width, int height, double scale)
    : state_(std::make_unique<State>(renderer)) {
  state_->repainted.reserve(DirtyRegion::max_rects);
  resize(width, height, scale);
}

Scene::Scene(Renderer& renderer, const Viewport& viewport)
    : Scene(renderer, viewport.pixel_width(), viewport.pixel_height(), viewport.scale()) {}

Scene::Scene(Scene&&) noexcept = default;
Scene& Scene::operator=(Scene&&) noexcept = default;
Scene::~Scene() = default;

Node Scene::world() const { return state_->world; }
Node Scene::screen() const { return state_->screen; }
DecorStore& Scene::decor() const { return state_->decor; }

void Scene::resize(int width, int height, double scale) {
  detail::require([&](const detail::Report& report) {
    report["scale"].within(scale, limits::min_density, limits::max_density);
  });
  state_->image = Image(width, height);
  state_->scale = scale;
  const std::uint32_t background = state_->background.front();
  state_->background.assign(static_cast<std::size_t>(width), background);
  state_->dirty = DirtyRegion(width, height);
  invalidate();
}

void Scene::resize(const Viewport& viewport) {
  resize(viewport.pixel_width(), viewport.pixel_height(), viewport.scale());
}

void Scene::set_background(const Color& color) {
  const std::uint32_t pixel = detail::premultiplied(color);
  if (pixel == state_->background.front()) return;
  std::ranges::fill(state_->background, pixel);
  state_->dirty.add_all();
}

void Scene::set_camera(const Camera& camera) {
  if (std::exchange(state_->camera, camera) != camera) state_->world.data().touch();
}

const Camera& Scene::camera() const { return state_->camera; }

std::span<const PixelRect> Scene::render() {
  State& state = *state_;
  state.update(std::exchange(state.awaiting_bakes, false));
  const std::span<const PixelRect> rects = state.dirty.rects();
  if (!rects.empty()) {
    const std::array<const NodeData*, 2> layers{&state.world.data(), &state.screen.data()};
    cairo_surface_t* const surface = state.image.surface();
    cairo_surface_flush(surface);
    state.compositor.repaint(layers, rects, state.background, detail::pixels_of(surface), state.work);
    cairo_surface_mark_dirty(surface);
  }
  state.work.rects = rects.size();
  state.work.pixels = state.dirty.pixels();
  state.work.full = state.dirty.all();
  state.stats = std::exchange(state.work, {});
  state.repainted.assign(rects.begin(), rects.end());
  state.dirty.clear();
  return state.repainted;
}

void Scene::invalidate() { state_->invalidate(); }
const Image& Scene::image() const { return state_->image; }

PixelBuffer Scene::pixels() const {
  const Image& image = state_->image;
  return {detail::pixels_of(image.surface()).first, image.width(), image.height(),
          cairo_image_surface_get_stride(image.surface())};
}

const SceneStats& Scene::stats() const { return state_->stats; }

std::optional<Node> Scene::hit_test(Point point) {
  state_->update();
  const Point pixel = point * state_->scale;
  if (!PixelRect{0, 0, image().width(), image().height()}.contains(pixel)) return std::nullopt;
  for (const Node* layer : {&state_->screen, &state_->world}) {
    if (NodeData* found = hit(layer->data(), pixel)) return Node(found->shared_from_this());
  }
  return std::nullopt;
}

std::optional<Transform> Scene::to_screen(const Node& node) {
  const std::optional<Transform> outer = state_->board_to_screen(node.data());
  if (!outer) return std::nullopt;
  return *outer * node.data().space.to_board;
}

Rect Scene::bounds(const Node& node) {
  const std::optional<Transform> outer = state_->board_to_screen(node.data());
  return outer && !node.data().box.empty() ? outer->bounds(to_rect(node.data().box)) : Rect{};
}

Point Scene::to_world(Point on_screen) const { return state_->world_to_screen().inverse()(on_screen); }
Point Scene::to_screen(Point in_world) const { return state_->world_to_screen()(in_world); }

}  // namespace sprite
