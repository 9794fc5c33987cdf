#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <sprite/plan.hpp>
#include <sprite/scene.hpp>

#include "model/cast.hpp"
#include "model/numbers.hpp"
#include "model/painting.hpp"

namespace sprite::viewer {

enum class Painter : std::uint8_t {
  batch,  ///< The renderer's crowd call repaints everything.
  cairo,  ///< The same cached frames, with one `cairo_paint` each.
  scene,  ///< A `Scene` repaints only the rectangles that changed.
};

/// Many members walking across a field, and what it costs to paint them.
class Crowd {
 public:
  static constexpr int max_count = 50'000;
  static constexpr int max_moving = 500;

  struct Settings {
    int count = 500;
    double size = 0.75;  ///< Units of the interface to a design unit, before rounding to the ladder.
    Painter painter = Painter::batch;
    int moving = 12;             ///< With the scene painter, the rest stand still.
    bool all_directions = true;  ///< Otherwise they walk only left and right.
    bool mixed =
        true;  ///< Six kinds in many sizes, some tinted or flashing. Otherwise all kinds, in one size.

    friend bool operator==(const Settings&, const Settings&) = default;
  };

  /// `renderer` must outlive the crowd.
  explicit Crowd(Renderer& renderer) : scene_(renderer, 1, 1) {}

  /// Paints the crowd as it is at `time`. If baking goes on for more than `patience` seconds, as it does with
  /// no cache, the rest are left out, so that the window still answers.
  void paint(const Easel& easel, const Cast& cast, double patience);
  [[nodiscard]] std::vector<PlanItem> demand() const { return demand_; }

  /// Switches to a painter, or from it back to the batch.
  void toggle(Painter painter) { settings.painter = settings.painter == painter ? Painter::batch : painter; }

  /// How many the last picture showed.
  [[nodiscard]] int painted() const { return painted_; }
  /// Whether the scene is still being filled, a few characters at each `paint`.
  [[nodiscard]] bool filling() const { return !nodes_.empty() && nodes_.size() < walkers_.size(); }
  /// What the last `paint` repainted.
  [[nodiscard]] const std::vector<PixelRect>& dirty() const { return dirty_; }
  /// Seconds that a painter took for each of its latest pictures of this very crowd.
  [[nodiscard]] const Series& seconds(Painter painter) const { return seconds_[static_cast<int>(painter)]; }
  void forget_times() { seconds_ = {}; }
  /// The scene's store, which the other views use too.
  [[nodiscard]] DecorStore& decor() const { return scene_.decor(); }

  Settings settings;
  double time = 0;

 private:
  struct Walker {
    Facing facing;
    Point start;     ///< In laps of the field, across and down.
    Point velocity;  ///< Pixels a second.
    double phase;
    double scale;
    Color tint;
    bool flashes;
  };
  struct Field {
    int count = 0;
    int width = 0;
    int height = 0;
    double scale = 0;
    int cast_revision = 0;
    bool all_directions = true;
    bool mixed = true;

    friend bool operator==(const Field&, const Field&) = default;
  };

  void populate(const Cast& cast);
  /// Where a walker's feet are now, on a whole pixel.
  [[nodiscard]] Point position_of(std::size_t number) const;
  [[nodiscard]] Instance figure_of(std::size_t number) const;
  void line_up();
  void paint_all(const Easel& easel, double patience);
  void paint_changes();

  Field field_;
  std::vector<Walker> walkers_;    ///< Each keeps its number, and its place, when the crowd grows.
  std::vector<Instance> figures_;  ///< Back to front.
  std::vector<std::pair<Decor, Placement>> props_;
  std::vector<PlanItem> demand_;
  Scene scene_;
  std::vector<Node> nodes_;
  std::vector<PixelRect> dirty_;
  std::array<Series, 3> seconds_;
  int painted_ = 0;
};

}  // namespace sprite::viewer
