#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include <sprite/cairo.hpp>
#include <sprite/renderer.hpp>

namespace sprite::bench {

/// Paints the renderer's own trimmed frames with Cairo alone, one `cairo_paint` each. Surfaces and matrices
/// are made beforehand, so it is charged for no lookup.
class CairoBaseline {
 public:
  CairoBaseline(Renderer& renderer, std::span<const Instance> instances) {
    for (const Instance& instance : instances) {
      const Frame frame = renderer.frame(instance);
      auto& [kept, surface] = surfaces_[frame.id()];
      if (!surface) {
        kept = frame;
        surface.reset(cairo_image_surface_create_for_data(const_cast<std::uint8_t*>(frame.pixels()),
                                                          CAIRO_FORMAT_ARGB32, frame.width(), frame.height(),
                                                          frame.stride()));
      }
      const Transform place = instance.placement.transform() *
                              Transform::scaling(1 / frame.density(), 1 / frame.density()) *
                              Transform::translation({-1.0 * frame.pivot_x(), -1.0 * frame.pivot_y()});
      paints_.push_back({surface.get(), to_cairo(place), instance.placement.alpha});
    }
  }

  void paint(cairo_t* cr) const {
    for (const Paint& one : paints_) {
      cairo_set_matrix(cr, &one.matrix);
      cairo_set_source_surface(cr, one.surface, 0, 0);
      cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
      cairo_paint_with_alpha(cr, one.alpha);
    }
    cairo_identity_matrix(cr);
  }

 private:
  struct Paint {
    cairo_surface_t* surface;
    cairo_matrix_t matrix;
    double alpha;
  };

  std::unordered_map<std::uint64_t, std::pair<Frame, CairoPtr<cairo_surface_t>>> surfaces_;
  std::vector<Paint> paints_;
};

}  // namespace sprite::bench
