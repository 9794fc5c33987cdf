#pragma once

#include <filesystem>

#include <sprite/cairo.hpp>
#include <sprite/frame.hpp>

namespace sprite::testing {

/// How two pictures differ, in levels of 255, over all four channels.
struct Difference {
  int largest = 0;
  double mean = 0;  ///< Over the pixels where either has ink.
};

/// The images must be the same size.
Difference compare(const Image& a, const Image& b);
/// With their pivots aligned.
Difference compare(const Frame& a, const Frame& b);

/// The smallest rectangle around the pixels with at least this alpha.
PixelRect ink_of(const Image& image, std::uint32_t least_alpha = 1);

/// Paints a frame with Cairo alone, as the reference for our kernels: `to_user` maps design units.
void paint_with_cairo(cairo_t* cr, const Frame& frame, const Transform& to_user, double alpha = 1);

/// Decodes with Cairo's reader.
Image read_png(const std::filesystem::path& file);

}  // namespace sprite::testing
