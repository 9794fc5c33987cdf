// Sheets, animated pictures and stills.

#include <algorithm>
#include <cctype>

#include <sprite/animation.hpp>
#include <sprite/files.hpp>
#include <sprite/png.hpp>
#include <sprite/sheet.hpp>
#include <sprite/still.hpp>

#include "capi/handles.hpp"

using namespace sprite::capi;

namespace {

/// What an export did.
struct Written {
  std::vector<std::filesystem::path> files{};
  Strings notes{};
  sprite_report numbers{};
};

class OwnedReport : public sprite_report {
 public:
  explicit OwnedReport(Written written)
      : sprite_report(written.numbers), files_(utf8_of(written.files)), notes_(std::move(written.notes)) {
    files = {files_.items, files_.count};
    notes = {notes_.items, notes_.count};
  }

 private:
  OwnedList files_;
  OwnedList notes_;
};

template <class Write>
sprite_status reported(sprite_report** report, Write write) {
  return report == nullptr ? guarded(write) : create_as<OwnedReport>(report, write);
}

std::vector<sprite::Look> looks_of(const sprite_look* const* looks, size_t count) {
  std::vector<sprite::Look> all;
  for (const sprite_look* look : array_of(looks, count, "looks"))
    all.push_back(not_null(look, "a look")->value);
  return all;
}

sprite::Progress progress_of(sprite_progress progress, void* user) {
  if (progress == nullptr) return {};
  return [progress, user](double done) {
    if (!progress(done, user)) throw Stopped();
  };
}

/// In the order of the enumerators, as are the next.
Strings layout_names() { return {"packed", "grid", "strip"}; }

Strings image_names() { return {sprite::page_image_names().begin(), sprite::page_image_names().end()}; }

Strings writable_images() {
  Strings names = image_names();
  if (!sprite::can_encode(sprite::AnimationFormat::webp)) std::erase(names, "webp");
  return names;
}

Strings writable_animations() {
  Strings names{"gif", "apng", "webp"};
  std::erase_if(names,
                [](const auto& name) { return !sprite::can_encode(sprite::animation_format("a." + name)); });
  return names;
}

void set_packing(sprite::SheetOptions& options, const sprite_sheet_spec& given) {
  if (given.layout != nullptr)
    options.layout = static_cast<sprite::SheetLayout>(position_of(given.layout, layout_names(), "layout"));
  options.columns = given.columns;
  set_if_given(options.trim, given.trim);
  options.merge = !given.no_merge;
  set_if_given(options.margin, given.margin);
  set_if_given(options.padding, given.padding);
  options.border = given.border;
  options.extrude = given.extrude;
  options.power_of_two = given.power_of_two;
  if (given.max_size != 0) options.max_size = given.max_size;
}

sprite::SheetOptions sheet_options_of(const sprite_sheet_spec& given) {
  sprite::SheetOptions options;
  if (given.format != nullptr) options.format = given.format;
  if (given.scale != 0) options.scale = given.scale;
  options.clips = strings_of(given.clips, given.clip_count, "clips");
  options.jobs = given.jobs;
  options.directions = given.directions;
  options.facing = facing_of(given.facing);
  options.mirror = given.mirror;
  options.force = given.force;
  if (given.image != nullptr)
    options.image = static_cast<sprite::PageImage>(position_of(given.image, image_names(), "image"));
  set_if_given(options.quality, given.quality);
  options.atlas = text_of(given.atlas);
  options.names = strings_of(given.names, given.name_count, "names");
  if (given.frame_name != nullptr) options.frame_name = given.frame_name;
  options.height = given.height;
  options.fps = given.fps;
  const std::span variants = array_of(given.variants, given.variant_count, "variants");
  options.variants.assign(variants.begin(), variants.end());
  options.shadow = given.shadow;
  options.flip = given.flip;
  options.loose = given.loose;
  options.preview = !given.no_preview;
  options.progress = progress_of(given.progress, given.user);
  options.separate = strings_of(given.separate, given.separate_count, "separate");
  options.item_colors = colors_of(given.item_colors, given.item_color_count, "item_colors");
  set_packing(options, given);
  return options;
}

sprite::AnimationOptions animation_options_of(const sprite_animation_spec& given) {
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
  set_if_given(options.effort, given.effort);
  options.mix = given.mix;
  options.columns = given.columns;
  options.flip = given.flip;
  options.progress = progress_of(given.progress, given.user);
  return options;
}

std::string still_bytes(const sprite::Look& look, const sprite::Pose& pose, double scale,
                        const std::filesystem::path& file) {
  const auto same_letter = [](char8_t a, char b) { return std::tolower(a) == b; };
  if (std::ranges::equal(file.extension().u8string(), std::string_view(".svg"), same_letter))
    return sprite::encode_svg(look, pose, scale);
  return sprite::encode_still(look, pose, scale, sprite::still_format(file));
}

}  // namespace

sprite_status sprite_export_list(const char* what, sprite_list** out) {
  return create_as<OwnedList>(out, [&] {
    return listing_named(what, {{"formats", sprite::sheet_formats},
                                {"layouts", layout_names},
                                {"images", writable_images},
                                {"animations", writable_animations}});
  });
}

sprite_status sprite_export_sheets(const sprite_look* const* looks, size_t count, const char* folder,
                                   const sprite_sheet_spec* spec, sprite_report** report) {
  return reported(report, [&] {
    std::vector<sprite::SheetReport> sheets;
    Written written{sprite::export_sheet(looks_of(looks, count), path_of(folder, "folder"),
                                         sheet_options_of(read_sized(spec, "spec")), &sheets)};
    for (const sprite::SheetReport& sheet : sheets) {
      written.numbers.pages += sheet.pages;
      written.numbers.bytes += sheet.download_bytes;
      written.numbers.texture_bytes += sheet.texture_bytes;
      if (!sheet.note.empty()) written.notes.push_back(sheet.name + ": " + sheet.note);
    }
    return written;
  });
}

sprite_status sprite_export_animation(const sprite_look* const* looks, size_t count, const char* file,
                                      const sprite_animation_spec* spec, sprite_report** report) {
  return reported(report, [&] {
    const std::filesystem::path path = path_of(file, "file");
    const sprite::AnimationReport made = sprite::export_animation(
        looks_of(looks, count), path, animation_options_of(read_sized(spec, "spec")));
    Written written{{path}, made.notes};
    written.numbers.bytes = made.bytes;
    written.numbers.scale = made.scale;
    written.numbers.fps = made.fps;
    written.numbers.width = made.width;
    written.numbers.height = made.height;
    return written;
  });
}

sprite_status sprite_export_still(const sprite_look* look, const char* file, const sprite_still_spec* spec,
                                  sprite_report** report) {
  return reported(report, [&] {
    const sprite::Look& shown = not_null(look, "look")->value;
    const sprite_still_spec given = read_sized(spec, "spec");
    const sprite::Clip clip = shown.clip(given.clip == nullptr ? "idle" : given.clip);
    sprite::Pose pose = clip.frame_pose(clip.sample(given.t).frame);
    pose.facing = facing_of(given.facing);
    double scale = given.scale == 0 ? 1 : given.scale;
    if (given.height != 0) scale = sprite::scale_for_height(shown, given.height);
    Written written{{path_of(file, "file")}};
    std::string bytes = still_bytes(shown, pose, scale, written.files.front());
    written.numbers.bytes = bytes.size();
    written.numbers.scale = scale;
    sprite::export_file(written.files.front(), std::move(bytes),
                        {.looks = {&shown, 1}, .force = given.force});
    return written;
  });
}

void sprite_report_free(sprite_report* report) { delete static_cast<OwnedReport*>(report); }

sprite_status sprite_frame_write_png(const sprite_frame* frame, const char* file) {
  return guarded([&] {
    sprite::write_file(path_of(file, "file"), sprite::encode_png(not_null(frame, "frame")->value));
  });
}

sprite_status sprite_export_sheet(const sprite_look* look, const char* folder,
                                  const sprite_sheet_options* options) {
  if (options == nullptr) return sprite_export_sheets(&look, 1, folder, nullptr, nullptr);
  sprite_sheet_spec spec{};
  spec.size = sizeof spec;
  spec.format = options->format;
  spec.clips = options->clips;
  spec.clip_count = options->clip_count;
  spec.scale = options->scale;
  spec.max_size = options->max_size;
  spec.jobs = options->jobs;
  return sprite_export_sheets(&look, 1, folder, &spec, nullptr);
}
