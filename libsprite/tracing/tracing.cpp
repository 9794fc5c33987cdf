#include <sprite/tracing.hpp>

#include <fmt/format.h>

#include <sprite/files.hpp>

#include "picture/decoding.hpp"
#include "picture/linked_files.hpp"
#include "picture/picture_file.hpp"
#include "tracing/cutout.hpp"
#include "tracing/drawn_joints.hpp"
#include "tracing/layer_folder.hpp"
#include "tracing/layer_rig.hpp"
#include "tracing/notes.hpp"
#include "tracing/pixel_art.hpp"
#include "tracing/previews.hpp"

namespace sprite {
namespace detail {
namespace {

/// Shapes have clean edges, so they need fewer pixels than a photograph does.
constexpr int flattening_size = 500;

/// A character file refuses a drawing of which nothing shows at the size of a sprite.
Silhouette visible_silhouette(const Bitmap& figure) {
  constexpr double most_elongation = 100;
  constexpr double least_opacity = 0.2;
  const Rect area = figure.area();
  if (std::max(area.width, area.height) > most_elongation * std::min(area.width, area.height))
    throw Error("the picture draws only a line, which is too thin to make a figure of");
  Silhouette shape(figure);
  if (shape.opacity < least_opacity)
    throw Error("the picture is too faint or too thin to see as a sprite; draw it with bolder lines");
  return shape;
}

class Tracer {
 public:
  explicit Tracer(const TraceOptions& options) : options_(checked_options(options)) {
    facts_.sticker_asked = options.body == Body::blob;
  }

  Tracing raster(std::string_view bytes) && {
    if (bytes.size() > limits::png_bytes)
      throw Error(fmt::format("a picture can have at most {} bytes", limits::png_bytes));
    Bitmap picture = decode_raster(bytes, options_.crop ? 2 * cutting_size : cutting_size);
    const Rect area = area_in(picture.area());
    Cutout cutout =
        options_.crop ? cut_out(shrunk(picture, area, limits::frame_side), false) : cut_out(picture, false);
    // A large picture would slow down every use of the character.
    cutout.changed |= options_.crop || std::max(area.width, area.height) > 2 * cutting_size;
    take(std::move(cutout));
    tracing_.original = picture_showing(std::move(picture), !facts_.pixel_art);
    return finished();
  }

  Tracing svg(std::string_view bytes) && {
    PictureBudget budget;
    const LinkReader read_link = [&](const std::string& address) {
      const std::filesystem::path folder = options_.folder.value_or("");
      const std::filesystem::path way = linked_file(folder, address);
      if (std::ranges::count(tracing_.linked, way) == 0) tracing_.linked.push_back(way);
      return read_file(folder / way, limits::svg_bytes);
    };
    const PictureFile file(bytes, budget, options_.folder ? read_link : LinkReader());
    facts_.svg = true;
    LayerStack stack =
        stack_of({file.root(), file.extent(),
                  [&](std::vector<const SvgElement*> elements, const Rect& area) {
                    return file.artwork(std::move(elements), area);
                  },
                  [&](const SvgElement& element) { return file.name_of(element); }, true, file.page()});
    const auto whole = file.artwork({file.root()}, file.extent());
    tracing_.original = {file.extent(), [whole](cairo_t* cr) { whole->paint(cr); }};
    if (rig(stack)) tracing_.layers = stack.traced(true);
    return finished();
  }

  Tracing folder(std::span<const LayerFile> files) && {
    const LayerFolder folder(files);
    LayerStack stack = stack_of(folder.source());
    folder.order(stack.layers);
    Bitmap merged = folder.merged();
    if (rig(stack)) {
      const std::optional<Bitmap> art = as_pixel_art(merged);
      facts_.pixel_art = art && art->width() == merged.width();
      folder.order(stack.layers);
      tracing_.figure = picture_showing(stack.flattened(flattening_size), true);
      tracing_.layers = stack.traced(false);
      for (TracedLayer& layer : tracing_.layers) layer.file = std::exchange(layer.elements, {}).front();
    }
    tracing_.original = picture_showing(std::move(merged), !facts_.pixel_art);
    return finished();
  }

 private:
  [[nodiscard]] Rect area_in(const Rect& page) const {
    const Rect area = options_.crop.value_or(page).intersected(page);
    if (!(std::min(area.width, area.height) > 1e-4 * std::min(page.width, page.height))) {
      throw Error(fmt::format("the crop leaves nothing of the picture, which is {:g},{:g},{:g},{:g}", page.x,
                              page.y, page.width, page.height));
    }
    return area;
  }

  [[nodiscard]] LayerStack stack_of(LayerSource source) const {
    const Rect area = area_in(source.page);
    return {std::move(source), options_.crop ? std::optional(area) : std::nullopt};
  }

  void take(Cutout cutout) {
    const Silhouette shape = visible_silhouette(cutout.figure);
    skeleton_ = find_skeleton(shape, options_);
    correct_skeleton(skeleton_, shape, options_.joints);
    facts_.left_out = std::move(cutout.left_out);
    facts_.pixel_art = cutout.pixel_art;
    if (cutout.changed) tracing_.cutout = png_of(cutout.figure);
    tracing_.figure = picture_showing(std::move(cutout.figure), !cutout.pixel_art);
  }

  /// Returns false if no choice of layers shows just the figure, which is then cut out as pixels.
  bool rig(LayerStack& stack) {
    facts_.named = stack.names_limbs();
    Bitmap flat = stack.flattened(flattening_size);
    if (!facts_.named) {
      Cutout cutout = cut_out(flat, true);
      if (cutout.changed && stack.keep_within(cutout.figure))
        cutout = cut_out(flat = stack.flattened(flattening_size), true);
      facts_.dropped_layers = stack.left_out;
      if (cutout.changed) {
        cutout = cut_out(stack.flattened(cutting_size), true);
        cutout.changed = true;
        take(std::move(cutout));
        return false;
      }
    }
    facts_.dropped_layers = stack.left_out;
    if (!options_.body) options_.body = body_by_names(stack);
    const Silhouette shape = visible_silhouette(flat);
    skeleton_ = find_skeleton(shape, options_);
    if (facts_.named && skeleton_.body == Body::blob && !options_.body) {
      options_.body = Body::biped;
      skeleton_ = find_skeleton(shape, options_);
    }
    facts_.pivots = rig_layers(stack, skeleton_, options_.faces.has_value());
    correct_skeleton(skeleton_, shape, options_.joints);
    tracing_.figure = picture_showing(std::move(flat), true);
    return true;
  }

  Tracing finished() {
    tracing_.body = skeleton_.body;
    tracing_.faces = skeleton_.faces_left ? Facing::left : Facing::right;
    tracing_.joints = named_joints(skeleton_);
    tracing_.pixel_art = facts_.pixel_art;
    tracing_.notes = notes_on(skeleton_, facts_);
    return std::move(tracing_);
  }

  TraceOptions options_;
  DrawnSkeleton skeleton_;
  TraceFacts facts_;
  Tracing tracing_;
};

}  // namespace
}  // namespace detail

Tracing trace_drawing(std::string_view bytes, const TraceOptions& options) {
  const bool svg = detail::kind_of_picture(bytes) == detail::PictureKind::svg;
  return svg ? detail::Tracer(options).svg(bytes) : detail::Tracer(options).raster(bytes);
}

Tracing trace_layers(std::span<const LayerFile> files, const TraceOptions& options) {
  return detail::Tracer(options).folder(files);
}

}  // namespace sprite
