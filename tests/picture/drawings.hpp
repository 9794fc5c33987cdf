#pragma once

#include <sprite/picture.hpp>
#include <sprite/png.hpp>

#include "support/character_files.hpp"
#include "support/scratch_folder.hpp"

namespace sprite::testing {

/// 40 x 40 pixels. Its ink is the middle 20 x 20: red on the left and blue on the right.
inline std::string flag_png() {
  const Image image(40, 40);
  for (const int left : {10, 20}) {
    cairo_set_source_rgb(image.context(), left == 10 ? 1 : 0, 0, left == 10 ? 0 : 1);
    cairo_rectangle(image.context(), left, 10, 10, 20);
    cairo_fill(image.context());
  }
  return encode_png(image.surface());
}

/// A page of 100 x 100 units, with the namespaces and physical size that Inkscape writes.
inline std::string svg_page(const std::string& content) {
  return "<?xml version='1.0' encoding='UTF-8'?>\n<svg xmlns='http://www.w3.org/2000/svg' "
         "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' "
         "xmlns:xlink='http://www.w3.org/1999/xlink' width='100mm' height='100mm' viewBox='0 0 100 100'>" +
         content + "</svg>";
}

inline std::string svg_rect(const Rect& rect, const std::string& fill = "red") {
  using std::to_string;
  return "<rect x='" + to_string(rect.x) + "' y='" + to_string(rect.y) + "' width='" + to_string(rect.width) +
         "' height='" + to_string(rect.height) + "' fill='" + fill + "'/>";
}

inline std::string svg_layer(const std::string& label, const std::string& content, bool hidden = false) {
  return "<g inkscape:groupmode='layer' inkscape:label='" + label +
         "' style='display:" + (hidden ? "none" : "inline") + "'>" + content + "</g>";
}

}  // namespace sprite::testing
