#include <fmt/format.h>

#include <sprite/particles.hpp>
#include <sprite/scene.hpp>

#include "bench.hpp"
#include "heap.hpp"

namespace sprite::bench {
namespace {

constexpr int width = 1920;
constexpr int height = 1080;
constexpr std::size_t population = 500;
constexpr Color backdrop{0.53, 0.67, 0.8};

/// Runners all over a 1080p screen, which can be shown by a scene or drawn from scratch.
class Field {
 public:
  Field(const Character& character, double scale) {
    const Look look = character.look();
    const Clip run = character.clip("run");
    Scatter scatter;
    scene_.set_background(backdrop);
    for (std::size_t i = 0; i < population; ++i) {
      const Placement placement{.x = std::floor(scatter.between(40, width - 80)),
                                .y = std::floor(scatter.between(80, height)),
                                .scale = scale};
      crowd_.push_back({look, run, scatter.between(0, 10), placement});
      nodes_.push_back(scene_.world().add(crowd_.back()));
    }
  }

  Work render(std::size_t moving) {
    return {[this, moving] {
      step(moving, [&](std::size_t i) {
        nodes_[i].move_to({crowd_[i].placement.x, crowd_[i].placement.y}).set_time(crowd_[i].t);
      });
      scene_.render();
    }};
  }

  /// The quickest way without a scene, which keeps no books: clear, then draw one crowd.
  Work repaint(std::size_t moving) {
    return {[this, moving] {
      step(moving, [](std::size_t) {});
      screen_.fill(backdrop);
      renderer_.draw(screen_.context(), crowd_);
    }};
  }

 private:
  /// Runs to and fro, three pixels a frame.
  template <class Moved>
  void step(std::size_t moving, Moved moved) {
    const double stride = frame_++ % 24 < 12 ? 3 : -3;
    for (std::size_t i = 0; i < population; i += population / moving) {
      crowd_[i].placement.x += stride;
      crowd_[i].t += 1.0 / 60;
      moved(i);
    }
  }

  Renderer renderer_;
  Scene scene_{renderer_, width, height};
  Image screen_{width, height};
  std::vector<Instance> crowd_;
  std::vector<Node> nodes_;
  int frame_ = 0;
};

void bench_particles(Bench& bench) {
  Burst confetti = Burst::confetti();
  confetti.count = 1000;
  Particles particles;
  particles.emit(confetti, {width / 2.0, height / 2.0});
  particles.advance(0.5);
  DecorStore store;
  const Image screen(width, height);
  const Work draw{[&] { particles.draw(screen.context(), store); }};
  bench.add({"1000 spinning particles", bench.time({draw})[0]});
  const std::uint64_t before = allocations();
  particles.advance(1.0 / 60);
  draw.run();
  bench.bound("Allocations for them in a frame", static_cast<double>(allocations() - before), "", 0);
}

}  // namespace

void bench_scene(Bench& bench) {
  for (const double scale : {1, 2}) {
    for (const auto& [moving, target] : {std::pair{std::size_t{5}, 20.0}, std::pair{population, 1 / 1.1}}) {
      Field field(bench.subject(), scale);
      bench.compare(fmt::format("Scene of {} at scale {}, {} moving", population, scale, moving),
                    field.render(moving), "full repaint", field.repaint(moving), target);
    }
  }
  bench_particles(bench);
}

}  // namespace sprite::bench
