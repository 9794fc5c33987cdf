#pragma once

#include <sprite/particles.hpp>
#include <sprite/scene.hpp>

#include "rules.hpp"

namespace game {

/// Shows a world. Nothing here changes the game.
class View {
 public:
  View(const World& world, const sprite::Viewport& viewport);

  void resize(const sprite::Viewport& viewport);
  /// Call after each step.
  void react(const World& world);
  /// Call once a frame. `now` is the game's time, `alpha` of the way through the last step.
  std::span<const sprite::PixelRect> draw(const World& world, double alpha, double now);

  /// Whether a point of the screen is on the button that starts again.
  bool on_button(Point point) { return scene_.hit_test(point) == button_; }
  [[nodiscard]] const sprite::Scene& scene() const { return scene_; }

 private:
  struct Actor {
    sprite::Node node;
    sprite::Look look;
    sprite::Animator animator;

    /// Plays a clip for `dt` more seconds. Returns whether a foot came down.
    bool show(std::string_view clip, double dt, const sprite::Placement& placement);
  };

  Actor cast(const char* name, const sprite::LookOptions& options = {});
  void build_backdrop();
  void build_land(const World& world);
  void build_screen();
  void say(const std::string& text, const char* color, Point at);
  void show_hero(const World& world, double alpha, double dt);
  void show_others(const World& world, double alpha, double dt);
  void show_score(const World& world);
  void follow(const Hero& hero, double alpha, double dt);

  sprite::Renderer renderer_;
  sprite::Scene scene_;
  Point size_;
  double top_ = 0;  ///< Of the level, on the screen.

  sprite::Node sky_, sun_, land_, sea_, depths_, effects_;
  sprite::Node fish_count_, roach_count_, clock_, panel_, verdict_, result_, button_;
  std::vector<sprite::Node> fish_, mushrooms_;
  Actor hero_ = cast("cat", {.wear = {"scarf"}});
  Actor baker_ = cast("baker");
  std::vector<Actor> roaches_;

  sprite::Particles particles_;
  sprite::Burst dust_ = sprite::Burst::dust();
  sprite::Burst sparks_ = sprite::Burst::sparks();
  sprite::Burst confetti_ = sprite::Burst::confetti();
  sprite::Burst spray_ = sprite::Burst::dust(sprite::color("#d8f6ff"));
  sprite::Burst puff_ = dust_;

  Point scroll_;
  double now_ = 0;
  // When each last happened.
  double landed_ = -9, sprung_ = -9, shaken_ = -9, won_ = -9;
};

}  // namespace game
