#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/decor.hpp>
#include <sprite/node.hpp>
#include <sprite/renderer.hpp>
#include <sprite/viewport.hpp>

namespace sprite {

/// How the world layer is seen. By default, world and screen are the same.
struct Camera {
  Point scroll{};       ///< The point of the world at the top left, before zoom and rotation.
  double zoom = 1;      ///< About the middle of the screen.
  double rotation = 0;  ///< Of the picture, about the middle of the screen; radians, clockwise.

  friend bool operator==(const Camera&, const Camera&) = default;
};

/// The work behind one `Scene::render`.
struct SceneStats {
  std::size_t placed = 0;     ///< Nodes whose transform and bounds were worked out again.
  std::size_t flattened = 0;  ///< Bitmaps of flattened nodes that were painted again.
  std::size_t painted = 0;    ///< Frames painted, once for each piece of the screen that they touch.
  std::size_t covered = 0;    ///< Frames and changes that were skipped because an opaque node hides them.
  std::size_t rects = 0;
  std::int64_t pixels = 0;  ///< Repainted.
  bool full = false;        ///< Whether that was all of them.
};

/// A tree of nodes and the picture of it, of which only what changes is repainted. Screen coordinates are
/// logical units from the top left. One thread uses a scene and its nodes at a time.
class SPRITE_API Scene {
 public:
  /// A picture of `width` by `height` pixels, with `scale` of them to a unit. Characters are baked by
  /// `renderer`, which must outlive the scene. Throws `Error` for a size or scale out of range.
  Scene(Renderer& renderer, int width, int height, double scale = 1);
  Scene(Renderer& renderer, const Viewport& viewport);
  Scene(Scene&&) noexcept;
  Scene& operator=(Scene&&) noexcept;
  ~Scene();

  /// The layer that is seen through the camera.
  [[nodiscard]] Node world() const;
  /// The layer in front of that, which stays put.
  [[nodiscard]] Node screen() const;
  /// Holds the scene's decor and labels. Its `on_error` is also told of painters that fail.
  [[nodiscard]] DecorStore& decor() const;

  void resize(int width, int height, double scale = 1);
  void resize(const Viewport& viewport);
  /// What lies behind everything. At first it is transparent.
  void set_background(const Color& color);
  void set_camera(const Camera& camera);
  [[nodiscard]] const Camera& camera() const;

  /// Brings the picture up to date. Returns the rectangles that were repainted, which do not overlap and hold
  /// until the next call: upload those and no more.
  std::span<const PixelRect> render();
  /// Makes the next `render` fetch every frame again and repaint everything.
  void invalidate();
  /// The picture. Do not draw on it. `resize` replaces it.
  [[nodiscard]] const Image& image() const;
  [[nodiscard]] PixelBuffer pixels() const;
  /// Of the last `render`.
  [[nodiscard]] const SceneStats& stats() const;

  // These see the tree as it is now, whether rendered or not.

  /// The frontmost node that covers the pixel under a point of the screen by at least half. Shadows,
  /// particles and alpha do not count.
  std::optional<Node> hit_test(Point point);
  /// From a node's coordinates to the screen's. None for a node that is hidden or not in this scene.
  std::optional<Transform> to_screen(const Node& node);
  /// The part of the screen, or of what lies beyond it, that a node and those below it may cover.
  Rect bounds(const Node& node);

  [[nodiscard]] Point to_world(Point on_screen) const;
  [[nodiscard]] Point to_screen(Point in_world) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sprite
