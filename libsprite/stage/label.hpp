#pragma once

#include <cairo.h>

#include <sprite/label.hpp>

// label.cpp implements this with Pango, and no_label.cpp for a build without.

namespace sprite::detail {

/// Throws `Error` for a field out of range, or if labels were built out.
void check_label(const Label& label);

/// Paints the text of a checked label about the origin, without its outline.
void paint_label(cairo_t* cr, const Label& label);

}  // namespace sprite::detail
