#include "raster/sources.hpp"

#include <sprite/store.hpp>

#include "raster/surfaces.hpp"

namespace sprite::detail {
namespace {

using Surface = CairoPtr<cairo_surface_t>;
/// By frame id.
using Sources = Store<std::uint64_t, Surface>;

template <class Value>
cairo_user_data_key_t key_of{};

/// Makes `surface` own `value`. Cairo deletes it after finishing the surface, which is when whatever still
/// shows a source takes its own copy.
template <class Value>
Value* attach(cairo_surface_t* surface, std::unique_ptr<Value> value) {
  const auto destroy = [](void* owned) { delete static_cast<Value*>(owned); };
  const cairo_status_t status = cairo_surface_set_user_data(surface, &key_of<Value>, value.get(), destroy);
  return status == CAIRO_STATUS_SUCCESS ? value.release() : nullptr;
}

Surface wrap(const FrameData& frame) {
  Surface surface = surface_over(frame.rows(), frame.width, frame.height);
  if (!attach(surface.get(), std::make_unique<std::shared_ptr<const FrameData>>(frame.shared_from_this()))) {
    throw std::bad_alloc();
  }
  return surface;
}

std::uint64_t pixels_in(const Surface& surface) {
  return static_cast<std::uint64_t>(cairo_image_surface_get_width(surface.get())) *
         static_cast<std::uint64_t>(cairo_image_surface_get_height(surface.get()));
}

/// Null for a target that has no use for them.
Sources* sources_of(cairo_surface_t* target) {
  if (target == nullptr || cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_IMAGE) return nullptr;
  if (void* known = cairo_surface_get_user_data(target, &key_of<Sources>))
    return static_cast<Sources*>(known);
  return attach(target, std::make_unique<Sources>(StoreOptions{.max_cost = 8'000'000}, pixels_in));
}

}  // namespace

Surface source_for(const FrameData& frame, cairo_surface_t* target) {
  Sources* sources = sources_of(target);
  if (sources == nullptr) return wrap(frame);
  return Surface(cairo_surface_reference(
      sources->get_or_build(frame.id, [&](std::uint64_t) { return wrap(frame); }).get()));
}

}  // namespace sprite::detail
