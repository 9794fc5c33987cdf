#pragma once

#include <filesystem>

#include <sprite/fixed_step.hpp>
#include <sprite/pointer_input.hpp>

#include "rules.hpp"
#include "view.hpp"

namespace game {

/// A command, and the step that obeys it. A list of these is a whole game.
struct Order {
  std::uint64_t step;
  Command command;
};

/// One order a line, as in "120 jump". Both throw `sprite::Error`.
std::vector<Order> read_orders(const std::filesystem::path& file);
void write_orders(const std::filesystem::path& file, const std::vector<Order>& orders);

/// The whole game but its window.
class Game {
 public:
  /// With a `replay`, which is in order of steps, the player can only quit.
  explicit Game(const sprite::Viewport& viewport, std::vector<Order> replay = {})
      : view(world, viewport), orders_(std::move(replay)), replaying_(!orders_.empty()) {}

  /// The next step obeys it.
  void command(Command command);
  /// Plays and draws one frame. Returns the parts of the picture that changed.
  std::span<const sprite::PixelRect> frame(double seconds);

  [[nodiscard]] bool over() const { return over_; }
  [[nodiscard]] const std::vector<Order>& orders() const { return orders_; }

  World world;
  View view;
  sprite::FixedStep loop{{.substeps = 4}};
  sprite::PointerInput pointers;

 private:
  void steer(const sprite::Gesture& gesture);

  std::vector<Order> orders_;
  bool replaying_;
  std::size_t obeyed_ = 0;
  std::uint64_t steps_ = 0;
  bool over_ = false;
  std::optional<std::int64_t> thumb_;  ///< The pointer that steers.
  Point stick_;                        ///< How far it has pulled.
};

}  // namespace game
