// Draws and crowds beside Blend2D, which is given our frames and is charged for no lookup.

#ifdef SPRITE_BLEND2D

#include <fmt/format.h>

#include <unordered_map>

#include <sprite/renderer.hpp>

#include "bench.hpp"
#include "blend2d.hpp"
#include "mixed_crowd.hpp"

namespace sprite::bench {
namespace {

/// One `blit_image` for each instance. A flipped one has an image of its own, so that Blend2D only copies.
class Blend2dBlits {
 public:
  Blend2dBlits(Renderer& renderer, std::span<const Instance> instances) {
    for (const Instance& one : instances) {
      const Frame frame = renderer.frame(one.look, one.clip, one.t, one.placement.scale,
                                         one.placement.flip ? Facing::left : Facing::right);
      auto& [kept, image] = images_[frame.id()];
      if (image.is_empty()) {
        kept = frame;
        image.create_from_data(frame.width(), frame.height(), BL_FORMAT_PRGB32,
                               const_cast<std::uint8_t*>(frame.pixels()), frame.stride(),
                               BL_DATA_ACCESS_READ);
      }
      blits_.emplace_back(&image, BLPointI(static_cast<int>(one.placement.x) - frame.pivot_x(),
                                           static_cast<int>(one.placement.y) - frame.pivot_y()));
    }
  }

  void paint(BLContext& context) const {
    for (const auto& [image, at] : blits_) context.blit_image(at, *image);
  }

 private:
  std::unordered_map<std::uint64_t, std::pair<Frame, BLImage>> images_;
  std::vector<std::pair<const BLImage*, BLPointI>> blits_;
};

}  // namespace

BLContextCreateInfo blend2d_options() {
  BLContextCreateInfo options{};
  if (simd_target() == "AVX2") {
    options.flags =
        BL_CONTEXT_CREATE_FLAG_ISOLATED_JIT_RUNTIME | BL_CONTEXT_CREATE_FLAG_OVERRIDE_CPU_FEATURES;
    options.cpu_features = 2 * BL_RUNTIME_CPU_FEATURE_X86_AVX2 - 1;
  }
  return options;
}

void bench_blend2d(Bench& bench) {
  Image screen(1920, 1080);
  screen.fill(color("#88aacc"));
  cairo_t* cr = screen.context();
  BLImage image;
  image.create_from_data(screen.width(), screen.height(), BL_FORMAT_PRGB32,
                         cairo_image_surface_get_data(screen.surface()),
                         cairo_image_surface_get_stride(screen.surface()));
  BLContext context(image, blend2d_options());
  Renderer renderer;
  const auto beside = [&](const std::string& work, const std::vector<Instance>& crowd, const Work& ours,
                          double target) {
    const Blend2dBlits blits(renderer, crowd);
    bench.compare(work, ours, "Blend2D", {[&] { blits.paint(context); }}, target);
  };

  for (const auto& [scale, target] : {std::pair{0.5, 1.1}, {1, 1.5}, {2, 1.5}}) {
    const std::vector<Instance> crowd = crowd_of_kinds(bench.subject(), 300, scale);
    const Work singly{[&] {
      const Target target_read = Target::read(cr);
      for (const Instance& one : crowd) renderer.draw(target_read, one);
    }};
    beside(fmt::format("300 single draws at scale {}", scale), crowd, singly, target);
  }
  for (const auto& [count, target] : {std::pair{300, 1.5}, {5000, 2}}) {
    const std::vector<Instance> crowd = crowd_of_kinds(bench.subject(), count, 0.5);
    beside(fmt::format("Crowd of {} at scale 0.5", count), crowd, {[&] { renderer.draw(cr, crowd); }},
           target);
  }
}

}  // namespace sprite::bench

#endif
