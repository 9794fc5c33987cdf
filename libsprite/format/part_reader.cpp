#include "format/part_reader.hpp"

#include <fmt/format.h>

#include <sprite/limits.hpp>

#include "format/half_path.hpp"
#include "format/image_reader.hpp"
#include "motion/channels.hpp"

namespace sprite::detail {
namespace {

using PartShape = decltype(PartDef::shape);

constexpr auto form_names =
    std::to_array<std::string_view>({"round", "barrel", "mark", "side", "fin", "shoulder"});

/// Takes the place of a shape that could not be read, so that the fault is reported only once.
constexpr Blob stand_in{{}, {1, 1}};

/// These leave `out` alone after a fault, so that the validator does not report it again.
bool read_position(const Field& field, Point& out) {
  Point value;
  if (!field.read(value) || !field.report().within(value)) return false;
  out = value;
  return true;
}

bool read_length(const Field& field, double& out, double least = 0) {
  double value = 0;
  if (!field.read(value) || !field.report().within(value, least, limits::coordinate)) return false;
  out = value;
  return true;
}

PartShape read_blob(Table& table) {
  Blob blob = stand_in;
  table["at"].read(blob.at);
  table.required("radius").read_size(blob.radius);
  return blob;
}

PartShape read_limb(Table& table, const std::string& joint) {
  Limb limb;
  for (const Field& item : table["joints"].items()) item.read(limb.joints.emplace_back("root"));
  if (limb.joints.empty()) limb.joints.push_back(joint);
  table["width"].read(limb.width);
  table["span"].read(limb.span);
  return limb;
}

PartShape read_box(Table& table) {
  Point at;
  Point size;
  double corner = 0;
  read_position(table["at"], at);
  read_length(table["round"], corner);
  const Field size_field = table.required("size");
  if (!size_field.read_size(size) || !size_field.report().within(size.x, 0.001, limits::coordinate) ||
      !size_field.report().within(size.y, 0.001, limits::coordinate)) {
    return stand_in;
  }
  return Path::box({at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}, corner);
}

PartShape read_star(Table& table) {
  Point at;
  int tips = 5;
  double radius = 1;
  double corner = 0;
  read_position(table["at"], at);
  read_length(table.required("radius"), radius, 0.001);
  double inner = radius / 2;
  read_length(table["inner"], inner);
  read_length(table["round"], corner);
  const Field tips_field = table["points"];
  if (tips_field.read(tips) && !tips_field.report().within(tips, 2, 256)) return stand_in;
  return Path::star(at, tips, radius, inner, corner);
}

Path polygon_of(const Field& list, double corner) {
  std::vector<Point> points;
  if (list.size() > limits::path_points) {
    list.report().add(fmt::format("a polygon can have at most {} points", limits::path_points));
    return Path::ellipse(stand_in.at, stand_in.radius);
  }
  for (const Field& item : list.items()) {
    read_position(item, points.emplace_back());
  }
  if (points.size() < 3) {
    if (list) list.expected("three or more points, such as [[0, 0], [8, 0], [4, -8]]");
    return Path::ellipse(stand_in.at, stand_in.radius);
  }
  return Path::polygon(points, corner);
}

PartShape read_polygon(Table& table) {
  double corner = 0;
  read_length(table["round"], corner);
  return polygon_of(table.required("points"), corner);
}

PartShape read_eye(Table& table) {
  StockEye eye;
  table.required("at").read(eye.at);
  table["radius"].read_size(eye.radius);
  table["style"].read_choice(eye.style, "eye style",
                             std::to_array<std::string_view>({"bead", "round", "iris"}));
  table["far"].read(eye.far);
  table["lid"].read(eye.lid);
  table["brow"].read(eye.brow);
  table["lashes"].read(eye.lashes);
  return eye;
}

PartShape read_mouth(Table& table) {
  StockMouth mouth;
  table.required("at").read(mouth.at);
  table["width"].read(mouth.width);
  table["style"].read_choice(mouth.style, "mouth style",
                             std::to_array<std::string_view>({"plain", "cat", "fangs", "teeth"}));
  return mouth;
}

PartShape read_shape(const Field& field, const std::string& joint, ImageReader& images) {
  const std::string& kind = field.key();
  PartShape shape = stand_in;
  if (kind == "path" || kind == "half") {
    std::string data;
    if (field.read(data))
      field.attempt([&] { shape = kind == "half" ? with_other_half(parse_path(data)) : parse_path(data); });
    return shape;
  }
  if (kind == "image") {
    if (auto picture = images.read(field)) shape = *std::move(picture);
    return shape;
  }
  if (kind == "polygon" && field.is(Value::Kind::list)) return polygon_of(field, 0);

  Table table(field);
  if (!field.is(Value::Kind::table)) return shape;
  if (kind == "blob") shape = read_blob(table);
  if (kind == "limb") shape = read_limb(table, joint);
  if (kind == "box") shape = read_box(table);
  if (kind == "star") shape = read_star(table);
  if (kind == "polygon") shape = read_polygon(table);
  if (kind == "eye") shape = read_eye(table);
  if (kind == "mouth") shape = read_mouth(table);
  table.finish();
  return shape;
}

/// Each stop is a colour, or [at, colour]. Bare colours are spread evenly.
Gradient read_gradient(const Field& field) {
  Gradient gradient{.to = {1, 0}};
  Table table(field);
  table.required("from").read(gradient.from);
  table.required("to").read(gradient.to);
  table["radial"].read(gradient.radial);
  const std::vector<Field> stops = table.required("stops").items();
  for (const Field& item : stops) {
    const double evenly =
        static_cast<double>(gradient.stops.size()) / std::max(static_cast<double>(stops.size()) - 1, 1.0);
    GradientStop& stop = gradient.stops.emplace_back(GradientStop{evenly, "ink"});
    const std::vector<Field> pair = item.items();
    if (pair.size() == 2) pair[0].read(stop.at);
    pair.size() == 1 || pair.size() == 2 ? pair.back().read(stop.color)
                                         : item.expected("a colour or [at, colour]");
  }
  if (!table["stops"]) gradient.stops.push_back({0, "ink"});
  table.finish();
  return gradient;
}

void refuse_paint(Table& table, const PartDef& part) {
  for (const std::string_view key : paint_keys) {
    if (const Field field = table[key])
      field.report().add(fmt::format("an image keeps its own colours, so it takes no '{}'", key));
  }
  if (part.ink.value_or(0).widest() > 0)
    table["ink"].report().add("an image has no ink line; the character's 'outline' goes round it");
}

}  // namespace

void read_condition(const Field& field, PartDef& part) {
  Table table(field);
  for (const Field& item : table["eyes"].items())
    item.read_choice(part.eyes.emplace_back(), "eye state", eyes_names);
  for (const Field& item : table["mouth"].items())
    item.read_choice(part.mouths.emplace_back(), "mouth state", mouth_names);
  for (const Field& item : table["hand"].items())
    item.read_choice(part.hands.emplace_back(), "hand shape", hand_names);
  table.finish();
}

PartDef read_part(Table& table, ImageReader& images) {
  PartDef part;
  table["joint"].read(part.joint);
  for (const std::string_view key : shape_keys) {
    if (!table.has(key)) continue;
    const Field shape = table[key];
    if (part.shape.index() != 0)
      shape.report().add(fmt::format("a part has one shape; put this '{}' in a [[part]] of its own", key));
    part.shape = read_shape(shape, part.joint, images);
  }
  table["fill"].read(part.fill);
  if (const Field gradient = table["gradient"]) part.gradient = read_gradient(gradient);
  table["tone"].read(part.tone);
  table["opacity"].read(part.opacity);
  if (Shade shade{};
      table["shade"].read_choice(shade, "shade", std::to_array<std::string_view>({"flat", "soft", "cel"}))) {
    part.shade = shade;
  }
  table["depth"].read(part.depth);
  table["ink"].read(part.ink);
  table["ink_color"].read(part.ink_color);
  table["stroke"].read(part.stroke);
  table["rotate"].read_degrees(part.angle);
  table["id"].read(part.id);
  table["clip"].read(part.clip);
  table["merge"].read(part.merge);
  table["outline"].read(part.outline);
  if (const Field mirror = table["mirror"]; !mirror.is(Value::Kind::boolean)) {
    mirror.read(part.mirror);
  } else if (bool wanted = false; mirror.read(wanted) && wanted) {
    part.mirror = 0;
  }
  if (table.has("when")) read_condition(table["when"], part);
  table["hidden_by"].read(part.hidden_by);
  table["under"].read(part.under);
  table["behind"].read(part.behind);
  if (Form form{}; table["form"].read_choice(form, "form", form_names)) part.form = form;
  table["drape"].read(part.drape);
  table["layer"].read(part.layer);
  table["ahead"].read(part.ahead);
  for (const Field& item : table["if"].items()) item.read(part.conditions.emplace_back());
  if (table["image"]) refuse_paint(table, part);
  const std::vector<std::string> meant = table.finish();
  if (part.shape.index() == 0 && std::ranges::find_first_of(meant, shape_keys) != meant.end())
    part.shape = stand_in;
  return part;
}

std::vector<PartDef> read_parts(const Field& list, ImageReader& images) {
  // The validator refuses this many, so they need not be read.
  if (list.size() > limits::parts) return std::vector<PartDef>(limits::parts + 1);
  std::vector<PartDef> parts;
  for (const Field& item : list.items()) {
    if (!item.is(Value::Kind::table) && !item.expected("a [[part]] table")) {
      parts.push_back({.shape = stand_in});
      continue;
    }
    Table table(item);
    parts.push_back(read_part(table, images));
  }
  return parts;
}

}  // namespace sprite::detail
