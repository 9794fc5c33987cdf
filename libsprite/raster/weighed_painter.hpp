#pragma once

#include <cairo.h>

#include <cstddef>
#include <functional>

namespace sprite::detail {

/// A `Picture::paint` that can say how much memory its art holds. `std::function::target` finds it again.
struct WeighedPainter {
  void operator()(cairo_t* cr) const { paint(cr); }

  std::function<void(cairo_t*)> paint;
  const void* art;                     ///< The same for painters that share their art.
  std::function<std::size_t()> bytes;  ///< Safe on any thread.
};

}  // namespace sprite::detail
