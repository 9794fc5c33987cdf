#pragma once

#include <boost/container/small_vector.hpp>

#include <sprite/cairo.hpp>
#include <sprite/draw.hpp>

#include "raster/plane.hpp"

namespace sprite::detail {

/// What a `Target` is at one moment: its matrix, its clip and whether our kernels can write to it.
struct TargetState {
  explicit TargetState(const Target& target);
  /// Of a screen that someone else draws on.
  TargetState(const Transform& to_device, const Rect& area);

  cairo_t* cr = nullptr;
  cairo_surface_t* surface = nullptr;
  Transform surface_to_device;  ///< The surface's device scale and offset.
  Transform user_to_device;
  double density = 1;
  Rect visible;
  Rows<std::uint32_t> pixels;  ///< Null if only Cairo can draw here.
  boost::container::small_vector<PixelRect, 4> clip;
  CairoPtr<cairo_surface_t> kept;  ///< If the state outlasts a call: `surface`, which may be a group.

 private:
  void examine_context();
};

}  // namespace sprite::detail
