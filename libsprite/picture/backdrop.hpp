#pragma once

#include <functional>

#include <sprite/cairo.hpp>

namespace sprite::detail {

/// Three drawings of a layer whose look depends on what lies behind it.
struct LayerInContext {
  std::function<void(cairo_t*)> alone;
  std::function<void(cairo_t*)> behind;
  std::function<void(cairo_t*)> together;
  /// Whether its faint parts are its own. Otherwise they may be a shadow, which falls behind the rest.
  bool blends = false;
};

/// Paints the plain layer that turns `behind` into `together` when it is put over it, within `area`.
void paint_in_context(cairo_t* cr, const Rect& area, const LayerInContext& layer);

}  // namespace sprite::detail
