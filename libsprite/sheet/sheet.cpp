#include <sprite/sheet.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sprite/cairo.hpp>
#include <sprite/files.hpp>
#include <sprite/png.hpp>
#include <sprite/renderer.hpp>

#include "core/names.hpp"

#define STB_RECT_PACK_IMPLEMENTATION
#define STBRP_STATIC
#include <stb_rect_pack.h>

namespace sprite {
namespace {

using Json = nlohmann::ordered_json;

/// Transparent pixels kept inside each frame's rectangle, and left between rectangles.
constexpr int margin = 1;
constexpr int gap = 1;

/// The frame with its margin, about the pivot.
PixelRect extent_of(const Frame& frame) {
  return PixelRect{-frame.pivot_x(), -frame.pivot_y(), frame.width(), frame.height()}.grown(margin);
}

std::vector<PixelRect> pack(const std::vector<Frame>& frames, int max_size) {
  std::vector<stbrp_rect> rects;
  double area = 0;
  int widest = 0;
  for (const Frame& frame : frames) {
    stbrp_rect& rect = rects.emplace_back();
    rect.w = extent_of(frame).width + gap;
    rect.h = extent_of(frame).height + gap;
    area += 1.0 * rect.w * rect.h;
    widest = std::max(widest, rect.w);
  }
  const int width = std::min(std::max(static_cast<int>(1.05 * std::sqrt(area)), widest), max_size + gap);
  std::vector<stbrp_node> nodes(static_cast<std::size_t>(width));
  stbrp_context context;
  stbrp_init_target(&context, width, max_size + gap, nodes.data(), width);
  if (stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) == 0) {
    throw Error(fmt::format("the frames do not fit a page of {0} x {0} pixels", max_size));
  }
  std::vector<PixelRect> places;
  places.reserve(rects.size());
  for (const stbrp_rect& rect : rects) places.push_back({rect.x, rect.y, rect.w - gap, rect.h - gap});
  return places;
}

Json to_json(const PixelRect& rect) {
  return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}};
}

}  // namespace

std::vector<std::string> sheet_formats() { return {"json"}; }

std::vector<std::filesystem::path> export_sheet(const Look& look, const std::filesystem::path& folder,
                                                const SheetOptions& options) {
  (void)detail::index_named("format", options.format, sheet_formats());
  const Character character = look.character();
  std::string name = character.name();
  std::ranges::replace(name, '/', '_');
  std::vector<Clip> clips = options.clips.empty() ? character.clips() : std::vector<Clip>{};
  for (const std::string& wanted : options.clips) clips.push_back(character.clip(wanted));
  std::vector<Pose> poses;
  for (const Clip& clip : clips) {
    for (int i = 0; i < clip.frames(); ++i) poses.push_back(clip.frame_pose(i));
  }
  const std::vector<Frame> frames = bake(look, poses, options.scale, options.jobs);
  const std::vector<PixelRect> places = pack(frames, options.max_size);

  PixelRect canvas;
  PixelRect used;
  for (const Frame& frame : frames) canvas = canvas.united(extent_of(frame));
  for (const PixelRect& place : places) used = used.united(place);
  const int half = std::max(-canvas.x, canvas.right());
  canvas = {-half, canvas.y, 2 * half, canvas.height};

  const Image page(used.right(), used.bottom());
  Json json;
  std::size_t next = 0;
  for (const Clip& clip : clips) {
    const std::string key = name + "/" + clip.name();
    Json anim{{"key", key},
              {"type", "frame"},
              {"repeat", clip.loops() ? -1 : 0},
              {"frameRate", clip.frames() / clip.seconds()}};
    for (int i = 0; i < clip.frames(); ++i, ++next) {
      const PixelRect extent = extent_of(frames[next]);
      draw(page.context(), frames[next],
           {.x = 1.0 * places[next].x - extent.x,
            .y = 1.0 * places[next].y - extent.y,
            .scale = options.scale});
      const std::string frame_name = fmt::format("{}/{:04}", key, i);
      const long duration =
          std::lround(1000 * clip.frame_start(i + 1)) - std::lround(1000 * clip.frame_start(i));
      json["frames"][frame_name] = {{"frame", to_json(places[next])},
                                    {"rotated", false},
                                    {"trimmed", true},
                                    {"spriteSourceSize", to_json(extent.moved(-canvas.x, -canvas.y))},
                                    {"sourceSize", {{"w", canvas.width}, {"h", canvas.height}}},
                                    {"anchor", {{"x", 0.5}, {"y", -1.0 * canvas.y / canvas.height}}},
                                    {"duration", duration}};
      json["animations"][key].push_back(frame_name);
      anim["frames"].push_back({{"key", name}, {"frame", frame_name}, {"duration", duration}});
    }
    json["anims"].push_back(std::move(anim));
  }
  json["meta"] = {{"image", name + ".png"},
                  {"format", "RGBA8888"},
                  {"size", {{"w", page.width()}, {"h", page.height()}}},
                  {"scale", "1"}};

  std::vector files{folder / (name + ".png"), folder / (name + ".json")};
  FileBatch batch;
  batch.add(files[0], encode_png(page.surface()));
  batch.add(files[1], json.dump(1));
  batch.commit();
  return files;
}

}  // namespace sprite
