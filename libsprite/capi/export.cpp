// Sheets, animated pictures and SVG files.

#include <sprite/animation.hpp>
#include <sprite/files.hpp>
#include <sprite/sheet.hpp>
#include <sprite/still.hpp>

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

std::vector<sprite::Look> looks_of(const sprite_look* const* looks, size_t count) {
  std::vector<sprite::Look> all;
  for (const sprite_look* look : array_of(looks, count, "looks"))
    all.push_back(not_null(look, "a look")->value);
  return all;
}

template <class Value, class Field>
void set_if_given(Field& field, const Value* given) {
  if (given != nullptr) field = *given;
}

/// Throws `Error` for a value past `last`.
template <class Enum>
Enum enum_of(unsigned given, Enum last, const char* name) {
  if (given > static_cast<unsigned>(last))
    throw sprite::Error(std::string(name) + " is not one of its constants");
  return static_cast<Enum>(given);
}

void set_packing(sprite::SheetOptions& options, const sprite_export_options& given) {
  options.layout = enum_of(given.layout, sprite::SheetLayout::strip, "layout");
  options.columns = given.columns;
  set_if_given(options.trim, given.trim);
  options.merge = !given.no_merge;
  set_if_given(options.margin, given.margin);
  set_if_given(options.padding, given.padding);
  options.border = given.border;
  options.extrude = given.extrude;
  options.power_of_two = given.power_of_two;
  if (given.sheet.max_size != 0) options.max_size = given.sheet.max_size;
}

sprite::SheetOptions sheet_options_of(const sprite_export_options& given, size_t looks) {
  sprite::SheetOptions options;
  if (given.sheet.format != nullptr) options.format = given.sheet.format;
  if (given.sheet.scale != 0) options.scale = given.sheet.scale;
  options.clips = strings_of(given.sheet.clips, given.sheet.clip_count, "clips");
  options.jobs = given.sheet.jobs;
  options.directions = given.directions.directions;
  options.facing = facing_of(given.directions.facing);
  options.mirror = given.directions.mirror;
  options.force = given.directions.force;
  if (given.image != SPRITE_IMAGE_USUAL)
    options.image = enum_of(given.image - 1U, sprite::PageImage::webp, "image");
  set_if_given(options.quality, given.quality);
  if (given.atlas != nullptr) options.atlas = given.atlas;
  if (given.names != nullptr) options.names = strings_of(given.names, looks, "names");
  if (given.frame_name != nullptr) options.frame_name = given.frame_name;
  options.height = given.height;
  options.fps = given.fps;
  const std::span variants = array_of(given.variants, given.variant_count, "variants");
  options.variants.assign(variants.begin(), variants.end());
  options.shadow = given.shadow;
  options.flip = given.flip;
  options.loose = given.loose;
  options.preview = !given.no_preview;
  options.separate = strings_of(given.separate, given.separate_count, "separate");
  set_packing(options, given);
  return options;
}

sprite::AnimationOptions animation_options_of(const sprite_animation_options& given) {
  sprite::AnimationOptions options;
  if (given.clip_count > 0) options.clips = strings_of(given.clips, given.clip_count, "clips");
  options.keep_scale = given.scale != 0;
  if (options.keep_scale) options.scale = given.scale;
  options.height = given.height;
  options.fps = given.fps;
  options.seconds = given.seconds;
  options.canvas_width = given.canvas_width;
  options.canvas_height = given.canvas_height;
  options.max_bytes = given.max_bytes;
  set_if_given(options.quality, given.quality);
  set_if_given(options.padding, given.padding);
  set_if_given(options.loop, given.loop);
  if (given.background != nullptr) options.background = sprite::color(given.background);
  if (given.matte != nullptr) options.matte = sprite::color(given.matte);
  options.shadow = given.shadow;
  options.facing = facing_of(given.facing);
  options.directions = given.directions;
  options.jobs = given.jobs;
  options.force = given.force;
  return options;
}

}  // namespace

sprite_status sprite_export_sheets(const sprite_look* const* looks, size_t count, const char* folder,
                                   const sprite_export_options* options, sprite_sheet_report* report) {
  return guarded([&] {
    std::vector<sprite::SheetReport> reports;
    sprite::export_sheet(looks_of(looks, count), not_null(folder, "folder"),
                         sheet_options_of(options == nullptr ? sprite_export_options{} : *options, count),
                         &reports);
    if (report == nullptr) return;
    *report = {};
    for (const sprite::SheetReport& sheet : reports) {
      report->pages += sheet.pages;
      report->download_bytes += sheet.download_bytes;
      report->texture_bytes += sheet.texture_bytes;
    }
  });
}

sprite_status sprite_export_sheet(const sprite_look* look, const char* folder,
                                  const sprite_sheet_options* options) {
  const sprite_sheet_directions plain{};
  return sprite_export_sheet_directions(look, folder, options, &plain);
}

sprite_status sprite_export_sheet_force(const sprite_look* look, const char* folder,
                                        const sprite_sheet_options* options) {
  sprite_sheet_directions forced{};
  forced.force = true;
  return sprite_export_sheet_directions(look, folder, options, &forced);
}

sprite_status sprite_export_sheet_directions(const sprite_look* look, const char* folder,
                                             const sprite_sheet_options* options,
                                             const sprite_sheet_directions* directions) {
  return guarded([&] {
    sprite_export_options all{};
    set_if_given(all.sheet, options);
    all.directions = *not_null(directions, "directions");
    sprite::export_sheet(not_null(look, "look")->value, not_null(folder, "folder"), sheet_options_of(all, 1));
  });
}

sprite_status sprite_export_animation(const sprite_look* const* looks, size_t count, const char* file,
                                      const sprite_animation_options* options,
                                      sprite_animation_report* report) {
  return guarded([&] {
    const sprite::AnimationReport written = sprite::export_animation(
        looks_of(looks, count), not_null(file, "file"),
        animation_options_of(options == nullptr ? sprite_animation_options{} : *options));
    if (report != nullptr)
      *report = {written.width, written.height, written.scale, written.fps, written.bytes};
  });
}

sprite_status sprite_look_write_svg(const sprite_look* look, const sprite_clip* clip, double t,
                                    sprite_facing facing, double scale, const char* file) {
  return guarded([&] {
    const sprite::Clip& shown = not_null(clip, "clip")->value;
    sprite::Pose pose = shown.frame_pose(shown.sample(t).frame);
    pose.facing = facing_of(facing);
    sprite::write_file(not_null(file, "file"),
                       sprite::encode_svg(not_null(look, "look")->value, pose, scale));
  });
}
