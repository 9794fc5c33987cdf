// The generic store with art of your own: a twelve-ray badge, with its pulse and its colour in the key.

#include <chrono>
#include <iomanip>
#include <iostream>
#include <numbers>

#include <sprite/sprite.hpp>

namespace {

constexpr int pulse_steps = 16;

/// All that changes the pixels, quantized so that keys repeat.
struct BadgeKey {
  int pulse;
  std::uint32_t rgb;
  friend bool operator==(const BadgeKey&, const BadgeKey&) = default;
};

struct BadgeHash {
  std::size_t operator()(const BadgeKey& key) const { return key.rgb * pulse_steps + key.pulse; }
};

BadgeKey badge_at(double t, std::uint32_t rgb) {
  return {sprite::quantize(t, 1, pulse_steps, true).frame, rgb};
}

void paint_badge(cairo_t* cr, const BadgeKey& key) {
  const double pulse = std::sin(2 * std::numbers::pi * key.pulse / pulse_steps);
  const sprite::Color color{(key.rgb >> 16) / 255.0, (key.rgb >> 8 & 255) / 255.0, (key.rgb & 255) / 255.0};
  const auto fill = [&](const sprite::Path& path, double tone) {
    sprite::append_path(cr, path);
    sprite::set_source(cr, color.toned(tone));
    cairo_fill(cr);
  };
  fill(sprite::Path::star({0, 0}, 12, 44 + 4 * pulse, 33), 0);
  fill(sprite::Path::box({-27, -27, 54, 54}, 27), -0.3);
  fill(sprite::Path::box({-24, -24, 48, 48}, 24), 0.85);
  fill(sprite::Path::star({0, 1}, 5, 18 + 2 * pulse, 9), 0);
}

/// Microseconds for each of four badges a frame, over ten seconds at 60 Hz.
template <class Draw>
double time_badges(sprite::Image& image, Draw draw) {
  std::chrono::duration<double, std::micro> spent{};
  for (int frame = 0; frame < 600; ++frame) {
    image.fill({1, 1, 1});
    const auto start = std::chrono::steady_clock::now();
    double x = -50;
    for (const std::uint32_t rgb : {0xf2a541, 0xef476f, 0x06b88a, 0x4c7dff}) {
      draw(badge_at(frame / 60.0, rgb), x += 110);
    }
    spent += std::chrono::steady_clock::now() - start;
  }
  return spent.count() / 2400;
}

}  // namespace

int main() {
  sprite::Image image(450, 110);
  cairo_t* cr = image.context();
  const double direct = time_badges(image, [&](const BadgeKey& key, double x) {
    const sprite::SavedState saved(cr);
    cairo_translate(cr, x, 55);
    paint_badge(cr, key);
  });

  sprite::Store<BadgeKey, sprite::Frame, BadgeHash> store({.max_entries = 64, .max_cost = 1'000'000});
  const double cached = time_badges(image, [&](const BadgeKey& key, double x) {
    const sprite::Frame& frame = store.get_or_build(key, [](const BadgeKey& missed) {
      return sprite::bake([&](cairo_t* canvas) { paint_badge(canvas, missed); });
    });
    sprite::draw(cr, frame, {.x = x, .y = 55});
  });

  sprite::write_file("badge.png", sprite::encode_png(image.surface()));
  std::cout << std::fixed << std::setprecision(1) << "badge.png: " << direct << " us direct, " << cached
            << " us cached, with " << store.stats().misses << " bakes\n";
}
