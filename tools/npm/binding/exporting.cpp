// The library writes exports to a folder in memory, as it does to a disk for the command, and they are read
// back.

#include <algorithm>
#include <limits>

#include <sprite/animation.hpp>
#include <sprite/files.hpp>
#include <sprite/limits.hpp>
#include <sprite/overlay.hpp>
#include <sprite/sheet.hpp>
#include <sprite/still.hpp>

#include "formats.hpp"
#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {
namespace {

std::vector<Look> looks_of(Handle given) {
  std::vector<Look> looks;
  for (const Value& look : Value::from(given, "looks").items()) looks.push_back(look_of(look));
  if (looks.empty()) throw Error("give at least one look to export");
  return looks;
}

/// Its file goes at once, so that no export is held twice over.
Value take_file(const std::filesystem::path& file) {
  const Value bytes = Value::bytes(read_file(file, std::numeric_limits<int>::max()));
  std::filesystem::remove(file);
  return bytes;
}

/// What `SheetOptions` and `AnimationOptions` have in common.
template <class Footage>
void read_footage(Options& options, Footage& footage) {
  options["clips"].read(footage.clips);
  const Value scale = options["scale"];
  scale.read(footage.scale);
  options["height"].read(footage.height);
  if (scale && footage.height > 0) throw Error("give 'scale' or 'height', not both");
  options["fps"].read(footage.fps);
  options["shadow"].read(footage.shadow);
  options["flip"].read(footage.flip);
  options["facing"].read(footage.facing);
  options["directions"].read(footage.directions);
  if (const Value tell = options["onProgress"]) {
    footage.progress = [tell](double done) {
      const Scope scope;
      tell.call(done);
    };
  }
}

SheetOptions sheet_options_of(Handle given, const std::vector<Look>& looks) {
  Options options(Value::from(given, "options"));
  SheetOptions sheet;
  options["format"].read(sheet.format);
  read_footage(options, sheet);
  options["mirror"].read(sheet.mirror);
  options["atlas"].read(sheet.atlas);
  options["names"].read(sheet.names);
  options["frameName"].read(sheet.frame_name);
  options["variants"].read(sheet.variants);
  options["separate"].read(sheet.separate);
  options["itemColors"].read(sheet.item_colors);
  options["columns"].read(sheet.columns);
  if (sheet.columns > 0) sheet.layout = SheetLayout::grid;
  if (const Value layout = options["layout"])
    sheet.layout = static_cast<SheetLayout>(layout.choice(sheet_layout_names));
  options["maxSize"].read(sheet.max_size);
  options["powerOfTwo"].read(sheet.power_of_two);
  options["trim"].read(sheet.trim);
  options["merge"].read(sheet.merge);
  if (std::ranges::all_of(looks, &Look::portrait)) sheet.margin = 0;
  options["margin"].read(sheet.margin);
  options["padding"].read(sheet.padding);
  options["border"].read(sheet.border);
  options["extrude"].read(sheet.extrude);
  if (const Value image = options["image"])
    sheet.image = static_cast<PageImage>(image.choice(page_image_names()));
  options["quality"].read(sheet.quality);
  options["loose"].read(sheet.loose);
  options["preview"].read(sheet.preview);
  options.finish();
  return sheet;
}

AnimationOptions animation_options_of(Options& options) {
  AnimationOptions animation;
  read_footage(options, animation);
  animation.keep_scale = static_cast<bool>(options["scale"]);
  options["mix"].read(animation.mix);
  options["seconds"].read(animation.seconds);
  options["loop"].read(animation.loop);
  options["columns"].read(animation.columns);
  options["padding"].read(animation.padding);
  options["background"].read(animation.background);
  options["matte"].read(animation.matte);
  options["quality"].read(animation.quality);
  options["effort"].read(animation.effort);
  if (const Value size = options["size"]) {
    animation.canvas_width = size["width"].as<int>();
    animation.canvas_height = size["height"].as<int>();
  }
  options["maxBytes"].read(animation.max_bytes);
  options.finish();
  return animation;
}

/// The name of a file in the chosen format, which is the first if none is.
std::string file_in(const Value& format, std::span<const std::string_view> names) {
  return "picture." + std::string(names[format ? format.choice(names) : 0]);
}

}  // namespace

SPRITE_TO_JS(extra_export_sheet)(Handle given_looks, Handle given)->Handle {
  return guarded([&] {
    const std::vector<Look> looks = looks_of(given_looks);
    const SheetOptions options = sheet_options_of(given, looks);
    const ScratchFolder folder;
    std::vector<SheetReport> reports;
    const Value files =
        Value::list(export_sheet(looks, "out", options, &reports), [](const std::filesystem::path& file) {
          return Value::record(
              {{"path", file.lexically_relative("out").generic_string()}, {"bytes", take_file(file)}});
        });
    const auto report_value = [](const SheetReport& report) {
      return Value::record({{"name", report.name},
                            {"pages", report.pages},
                            {"downloadBytes", report.download_bytes},
                            {"textureBytes", report.texture_bytes},
                            {"note", report.note},
                            {"text", report.text()}});
    };
    return Value::record({{"files", files}, {"reports", Value::list(reports, report_value)}});
  });
}

SPRITE_TO_JS(extra_export_animation)(Handle looks, Handle given)->Handle {
  return guarded([&] {
    Options options(Value::from(given, "options"));
    const std::string file = file_in(options["format"], animation_format_names);
    const AnimationOptions animation = animation_options_of(options);
    const ScratchFolder folder;
    const AnimationReport report = export_animation(looks_of(looks), file, animation);
    return Value::record({{"bytes", take_file(file)},
                          {"width", report.width},
                          {"height", report.height},
                          {"scale", report.scale},
                          {"fps", report.fps},
                          {"notes", Value::list(report.notes)}});
  });
}

SPRITE_TO_JS(extra_export_frame)(Handle given_look, Handle given)->Handle {
  return guarded([&] {
    const Look look = look_of(Value::from(given_look, "look"));
    Options options(Value::from(given, "options"));
    const std::string file = file_in(options["format"], frame_format_names);
    std::string name = "idle";
    options["clip"].read(name);
    const Clip clip = look.clip(name);
    Pose pose = clip.frame_pose(clip.sample(options["time"].within(-1e15, 1e15, 0)).frame);
    options["facing"].read(pose.facing);
    ChartOptions chart{.anatomy = false};
    options["bones"].read(chart.anatomy);
    options["grid"].read(chart.grid);
    const bool charted = chart.anatomy || chart.grid;
    const Value scale = options["scale"];
    const Value height = options["height"];
    if (scale && height) throw Error("give 'scale' or 'height', not both");
    chart.scale = height ? scale_for_height(look, height.as<int>())
                         : scale.within(limits::min_density, limits::max_density, charted ? chart.scale : 1);
    options.finish();
    if (file.ends_with(".svg")) {
      if (charted) throw UnusedOption(chart.anatomy ? "bones" : "grid", "a chart is drawn in pixels");
      return Value::bytes(encode_svg(look, pose, chart.scale));
    }
    return Value::bytes(charted ? encode_still(draw_chart(look, pose, chart).surface(), still_format(file))
                                : encode_still(look, pose, chart.scale, still_format(file)));
  });
}

}  // namespace sprite::js
