#include "format/drawing_reader.hpp"

#include <fmt/format.h>

#include "format/part_reader.hpp"

namespace sprite::detail {
namespace {

/// Which piece of which file a drawing or a layer shows, and where.
struct DrawingSource {
  std::optional<const PictureFile*> file{};  ///< Null for one that could not be read.
  PictureOptions options{};
  std::optional<Rect> area{};
};

/// Changes what the table mentions. A file of its own starts afresh.
DrawingSource read_drawing_source(Table& table, DrawingSource source, ImageReader& images) {
  if (const Field name = table["file"])
    source = {images.open(name), {.smooth = source.options.smooth, .overflow = true}, std::nullopt};
  if (table["element"]) source.options.elements.clear();
  for (const Field& item : table["element"].items()) {
    if (std::string name; item.read(name)) source.options.elements.push_back(name);
  }
  table["crop"].read(source.options.crop);
  if (Rect area; table["area"].read(area)) {
    const Report at = table.report()["area"];
    constexpr double most = limits::drawing_coordinate;
    if (at.within(area.x, -most, most) && at.within(area.y, -most, most) &&
        at.within(area.width, 1 / most, most) && at.within(area.height, 1 / most, most))
      source.area = area;
  }
  return source;
}

/// From the file's units to the drawing's.
Transform placing_of(const PictureFile& file, const std::optional<Rect>& area) {
  if (!area) return {};
  const Rect page = file.page();
  return Transform::translation({area->x, area->y}) *
         Transform::scaling(area->width / page.width, area->height / page.height) *
         Transform::translation({-page.x, -page.y});
}

/// Sets the layer's picture, and for pixel art the size of the drawing's pixels.
void show_source(const DrawingSource& source, const Field& blame, ImageReader& images, DrawingDef& drawing) {
  const PictureFile* file = source.file.value_or(nullptr);
  if (file == nullptr) return;
  const Transform place = placing_of(*file, source.area);
  blame.attempt([&] {
    drawing.layers.back().picture =
        picture_of(images.artwork(*file, source.options, Undrawable::refuse), place);
  });
  if (!source.options.smooth && drawing.pixel == 0) drawing.pixel = place.yy;
}

void read_drawing_layer(const Field& field, const DrawingSource& whole, ImageReader& images,
                        DrawingDef& drawing) {
  Table table(field);
  if (!whole.file) table.required("file");
  DrawingLayer& layer = drawing.layers.emplace_back();
  show_source(read_drawing_source(table, whole, images), table["element"] ? table["element"] : field, images,
              drawing);
  table["joint"].read(layer.joint);
  PartDef condition;
  read_condition(table["when"], condition);
  if (!condition.hands.empty()) table.report()["when"].add("a layer can depend only on 'eyes' and 'mouth'");
  layer.eyes = condition.eyes;
  layer.mouths = condition.mouths;
  table.finish();
}

}  // namespace

std::optional<DrawingDef> read_drawing(const Field& field, ImageReader& images) {
  if (!field) return std::nullopt;
  DrawingDef drawing;
  Table table(field);
  DrawingSource whole;
  table["smooth"].read(whole.options.smooth);
  whole = read_drawing_source(table, whole, images);
  table["faces"].read_choice(drawing.faces_left, "direction",
                             std::to_array<std::string_view>({"right", "left"}));
  table["height"].read(drawing.height);
  for (const Field& joint : table["joint"].entries()) {
    if (Point at; joint.read(at)) drawing.joints[joint.key()] = at;
  }
  const std::vector<Field> layers = table["layer"].items();
  if (layers.size() > limits::drawing_layers) {
    // The validator refuses this many, so they need not be read.
    drawing.layers.resize(layers.size());
  } else if (layers.empty()) {
    table.required("file");
    drawing.layers.emplace_back();
    show_source(whole, table["element"] ? table["element"] : table["file"], images, drawing);
  } else {
    for (const Field& layer : layers) read_drawing_layer(layer, whole, images, drawing);
  }
  table.finish();
  return drawing;
}

}  // namespace sprite::detail
