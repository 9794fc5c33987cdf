#pragma once

#include <cairo.h>

#include <functional>

#include <sprite/cairo.hpp>

namespace sprite::detail {

/// Runs someone else's Cairo code on a context of its own on `surface`, which it sees through `view`.
/// Throws `Error` if the code throws, leaves save and restore unbalanced or breaks the context.
void run_painter(cairo_surface_t* surface, const Transform& view, const std::function<void(cairo_t*)>& paint);

/// Runs `paint`, as for `density`, and keeps what it drew. The picture's bounds hold all its ink. If it
/// paints a group, or is painted into an SVG file, `paint` itself is run again. The picture belongs to one
/// thread.
Picture record(const std::function<void(cairo_t*)>& paint, double density);

/// Paints a picture on a borrowed context, which its painter cannot harm. Throws as `run_painter` does.
void paint_picture(cairo_t* cr, const Picture& picture, double alpha);

}  // namespace sprite::detail
