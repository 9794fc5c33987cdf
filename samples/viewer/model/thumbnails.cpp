#include "model/thumbnails.hpp"

#include <algorithm>
#include <utility>

#include "model/colors.hpp"
#include "model/frame_surface.hpp"

namespace sprite::viewer {

PixelRect Thumbnails::cell(std::size_t index) const {
  const int i = static_cast<int>(index);
  return {i % columns_ * cell_, i / columns_ * cell_, cell_, cell_};
}

void Thumbnails::paint(const Frame& frame, const PixelRect& cell) const {
  cairo_t* cr = image_.context();
  const SavedState saved(cr);
  cairo_rectangle(cr, cell.x, cell.y, cell.width, cell.height);
  cairo_clip(cr);
  set_source(cr, colors::rgb(0x4b516e));
  cairo_paint(cr);
  const double shrink = std::min(1.0, 0.88 * cell.width / std::max(frame.width(), frame.height()));
  cairo_translate(cr, cell.x + std::round((cell.width - frame.width() * shrink) / 2),
                  cell.y + std::round((cell.height - frame.height() * shrink) / 2));
  cairo_scale(cr, shrink, shrink);
  cairo_set_source_surface(cr, surface_of(frame).get(), 0, 0);
  cairo_paint(cr);
}

bool Thumbnails::show(std::span<const Frame> frames, int columns, int cell) {
  if (columns != columns_ || cell != cell_ || frames.size() > shown_.size()) {
    const int rows = static_cast<int>(frames.size()) / columns + 1;
    image_ = Image(columns * cell, rows * cell);
    columns_ = columns;
    cell_ = cell;
    shown_.assign(static_cast<std::size_t>(rows) * columns, std::nullopt);
  }
  bool changed = false;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (std::exchange(shown_[i], frames[i].id()) == frames[i].id()) continue;
    paint(frames[i], this->cell(i));
    changed = true;
  }
  return changed;
}

}  // namespace sprite::viewer
