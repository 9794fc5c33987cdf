// The texture atlas, and the quads of a crowd.

#include "capi/handles.hpp"

using namespace sprite::capi;

struct sprite_atlas {
  sprite::TextureAtlas value;
  std::vector<sprite::AtlasQuad> placed{};
  std::vector<sprite_quad> quads{};
  std::vector<sprite::AtlasUpload> taken{};
  std::vector<sprite_upload> uploads{};  ///< They point into `taken`.
};

namespace {

sprite_slot slot_of(int page, const sprite::PixelRect& rect) {
  return {page, rect.x, rect.y, rect.width, rect.height};
}

sprite::AtlasView atlas_view_of(const sprite_view_spec& given) {
  sprite::AtlasView view;
  if (const sprite_matrix* m = given.camera) view.camera = {m->xx, m->yx, m->xy, m->yy, m->x0, m->y0};
  if (const sprite_box* box = given.visible) view.visible = {box->x, box->y, box->width, box->height};
  return view;
}

sprite_quad quad_of(const sprite::AtlasQuad& quad, double page_size) {
  const auto narrow = [](double number) { return static_cast<float>(number); };
  const sprite::PixelRect& rect = quad.slot.rect;
  const auto corner = [&](double x, double y) {
    const sprite::Point at = quad.transform({x, y});
    return sprite_vertex{narrow(at.x), narrow(at.y), narrow((rect.x + x) / page_size),
                         narrow((rect.y + y) / page_size)};
  };
  return {{corner(0, 0), corner(rect.width, 0), corner(rect.width, rect.height), corner(0, rect.height)},
          {narrow(quad.tint.r), narrow(quad.tint.g), narrow(quad.tint.b), narrow(quad.tint.a)},
          narrow(quad.flash),
          narrow(quad.alpha),
          slot_of(quad.slot.page, rect),
          static_cast<uint32_t>(quad.instance),
          quad.shadow,
          quad.pixel_art};
}

/// Empties the array that a caller will read, whether or not the call succeeds.
template <class Item>
void start_empty(const Item** items, size_t* count, const char* items_name, const char* count_name) {
  if (count != nullptr) *count = 0;
  *not_null(items, items_name) = nullptr;
  not_null(count, count_name);
}

}  // namespace

sprite_status sprite_atlas_create(const sprite_atlas_spec* spec, sprite_atlas** out) {
  return create(out, [&] {
    const sprite_atlas_spec given = read_sized(spec, "spec");
    sprite::AtlasOptions options;
    if (given.page_size != 0) options.page_size = given.page_size;
    if (given.pages != 0) options.pages = given.pages;
    if (given.straight_alpha) options.alpha = sprite::AlphaMode::straight;
    if (given.rgba) options.order = sprite::ByteOrder::rgba;
    return sprite::TextureAtlas(options);
  });
}

void sprite_atlas_free(sprite_atlas* atlas) { delete atlas; }

sprite_status sprite_atlas_begin_frame(sprite_atlas* atlas) {
  return guarded([&] { not_null(atlas, "atlas")->value.begin_frame(); });
}

sprite_status sprite_atlas_place(sprite_atlas* atlas, sprite_renderer* renderer, const sprite_actor* actors,
                                 size_t count, const sprite_view_spec* view, const sprite_quad** quads,
                                 size_t* quad_count) {
  const sprite_status checked = guarded([&] {
    start_empty(quads, quad_count, "quads", "quad_count");
    not_null(atlas, "atlas")->placed.clear();
  });
  if (checked != SPRITE_OK) return checked;
  const sprite_status placed = render(renderer, [&](sprite::Renderer& value) {
    value.place(atlas->value, crowd_from(*renderer, actors, count), atlas->placed,
                atlas_view_of(read_sized(view, "view")));
  });
  const sprite_status given = guarded([&] {
    const int page_size = atlas->value.options().page_size;
    atlas->quads.clear();
    for (const sprite::AtlasQuad& quad : atlas->placed) atlas->quads.push_back(quad_of(quad, page_size));
    *quads = atlas->quads.data();
    *quad_count = atlas->quads.size();
  });
  return given != SPRITE_OK ? given : placed;
}

sprite_status sprite_atlas_place_frame(sprite_atlas* atlas, const sprite_frame* frame, sprite_slot* out) {
  return result(out, [&] {
    const sprite::AtlasSlot slot = not_null(atlas, "atlas")->value.place(not_null(frame, "frame")->value);
    return slot_of(slot.page, slot.rect);
  });
}

sprite_status sprite_atlas_take_uploads(sprite_atlas* atlas, const sprite_upload** uploads,
                                        size_t* upload_count) {
  return guarded([&] {
    start_empty(uploads, upload_count, "uploads", "upload_count");
    not_null(atlas, "atlas")->uploads.clear();
    atlas->taken = atlas->value.take_uploads();
    for (const sprite::AtlasUpload& upload : atlas->taken)
      atlas->uploads.push_back({upload.pixels.data(), slot_of(upload.page, upload.rect)});
    *uploads = atlas->uploads.data();
    *upload_count = atlas->uploads.size();
  });
}

sprite_status sprite_atlas_clear(sprite_atlas* atlas) {
  return guarded([&] { not_null(atlas, "atlas")->value.clear(); });
}

sprite_status sprite_atlas_get_info(const sprite_atlas* atlas, sprite_atlas_info* out) {
  return sized_result(out, [&]() -> sprite_atlas_info {
    const sprite::AtlasStats stats = not_null(atlas, "atlas")->value.stats();
    return {0, stats.frames, stats.uploads, stats.evictions, stats.pages, atlas->value.options().page_size};
  });
}
