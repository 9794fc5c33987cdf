// Animation as a pure function of time: a bouncing ball that keeps its area, with a shadow.

#include <iostream>
#include <numbers>
#include <utility>

#include <sprite/sprite.hpp>

namespace {

constexpr double radius = 16;
constexpr double period = 0.8;
constexpr double contact = 0.2;  // The share of a bounce spent on the ground.

/// The origin is the contact point, so the squash leaves the ball on the ground.
sprite::Pose ball_pose(double t) {
  const double phase = t / period - std::floor(t / period);
  if (phase < contact) return sprite::Pose{}.squash(1.2 - 0.6 * std::sin(std::numbers::pi * phase / contact));
  const double k = 2 * (phase - contact) / (1 - contact) - 1;  // From -1 at take-off to 1 at landing.
  return sprite::Pose{.y = -90 * (1 - k * k)}.squash(1 + 0.2 * k * k);
}

}  // namespace

int main() {
  const sprite::Character ball =
      sprite::define({.name = "ball",
                      .parts = {{.shape = sprite::Blob{{0, -radius}, {radius, radius}}, .fill = "#ff5d73"}}});
  const sprite::Look look = ball.look();

  constexpr int frames = 10;
  constexpr double ground = 140;
  sprite::Renderer renderer;
  sprite::Image image(frames * 64, 156);
  image.fill(sprite::color("#f4f1ea"));
  for (int i = 0; i < frames; ++i) {
    // The height goes into the placement, so poses that differ only in height share a frame.
    sprite::Pose pose = ball_pose(period * i / frames);
    const double height = -std::exchange(pose.y, 0);
    renderer.draw(image.context(), look, pose,
                  {.x = 32.0 + 64 * i, .y = ground - height, .shadow = 0.3, .altitude = height});
  }
  sprite::write_file("ball.png", sprite::encode_png(image.surface()));
  std::cout << "ball.png: " << renderer.stats().frames << " frames cached\n";
}
