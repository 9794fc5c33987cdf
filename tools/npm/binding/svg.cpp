// Lends the library the browser's reading and drawing of SVG files. src/svg/ is the other side.

#include <memory>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/picture.hpp>

#include "guard.hpp"
#include "recipes.hpp"

namespace sprite::js {
namespace {

/// A JavaScript value that outlasts the call that it came in.
class Kept {
 public:
  explicit Kept(const Value& value) : ticket_(host_keep(value.handle())) {}
  Kept(const Kept&) = delete;
  Kept& operator=(const Kept&) = delete;
  ~Kept() { host_let_go(ticket_); }

  [[nodiscard]] Value value() const { return Value::from(host_recall(ticket_), "kept"); }

 private:
  int ticket_;
};

/// The browser's side gives a string in place of a result that it cannot give.
Value ask_browser(const Value& function, const Value& argument) {
  const Value answer = function.call(argument);
  if (answer.type() == Type::text) throw Error(answer.as<std::string>());
  return answer;
}

SvgNode svg_node_of(const Value& given) {
  const Scope scope;
  SvgNode node{given["id"].as<std::string>(), given["label"].as<std::string>(), given["hidden"].as<bool>(),
               given["blends"].as<bool>(),    given["filtered"].as<bool>(),     given["pivot"].as<Point>()};
  for (const Value& child : given["children"].items()) node.children.push_back(svg_node_of(child));
  return node;
}

/// From the page to the pixels to ask for: those of an image, or else enough for any use.
Transform to_svg_pixels(cairo_t* cr, const Rect& area) {
  const double fine = 2048 / std::max(area.width, area.height);
  if (cairo_surface_get_type(cairo_get_group_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    return Transform::scaling(fine, fine);
  cairo_matrix_t m;
  cairo_get_matrix(cr, &m);
  return {m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
}

void premultiply_into(const Image& image, const std::string& rgba) {
  const auto* in = reinterpret_cast<const std::uint8_t*>(rgba.data());
  cairo_surface_flush(image.surface());
  auto* out = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.surface()));
  for (int left = image.width() * image.height(); left > 0; --left, in += 4) {
    const auto scaled = [&](int channel) { return (std::uint32_t{in[channel]} * in[3] + 127) / 255; };
    *out++ = std::uint32_t{in[3]} << 24 | scaled(0) << 16 | scaled(1) << 8 | scaled(2);
  }
  cairo_surface_mark_dirty(image.surface());
}

void draw_by_browser(cairo_t* cr, const SvgRange& range, const Kept& draw) {
  Point least;
  Point most;
  cairo_clip_extents(cr, &least.x, &least.y, &most.x, &most.y);
  const Rect area = Rect::between(least.x, least.y, most.x, most.y).intersected(range.view);
  if (area.empty()) return;
  Transform to = to_svg_pixels(cr, area);
  const PixelRect box = pixels_touched(to.bounds(area));
  to = Transform::translation({-1.0 * box.x, -1.0 * box.y}) * to;
  const Image image(box.width, box.height);
  const Scope scope;
  const Value pixels = ask_browser(
      draw.value(),
      Value::record({{"first", range.first},
                     {"last", range.last},
                     {"withLast", range.with_last},
                     {"view", range.view},
                     {"width", box.width},
                     {"height", box.height},
                     {"matrix", Value::list(std::array{to.xx, to.yx, to.xy, to.yy, to.x0, to.y0})}}));
  if (!pixels) return;
  premultiply_into(image, pixels.as<std::string>());
  const SavedState saved(cr);
  transform(cr, to.inverse());
  cairo_set_source_surface(cr, image.surface(), 0, 0);
  cairo_paint(cr);
}

SvgDocument read_by_browser(std::string_view bytes,
                            const std::function<std::string(const std::string&)>& read_link) {
  const Scope scope;
  const Value file =
      ask_browser(SvgSource::current()["read"],
                  Value::record({{"bytes", Value::bytes(bytes)}, {"mostElements", limits::svg_elements}}));
  const Value images =
      Value::list(file["links"].as<std::vector<std::string>>(),
                  [&](const std::string& address) { return Value::bytes(read_link(address)); });
  const auto draw = std::make_shared<const Kept>(ask_browser(file["painter"], images));
  return {file["page"].as<Rect>(), svg_node_of(file["root"]),
          [draw](cairo_t* cr, const SvgRange& range) { draw_by_browser(cr, range, *draw); }};
}

}  // namespace

/// Is called once the extras have been loaded.
SPRITE_TO_JS(extra_start)()->void { lend_svg_reader(read_by_browser); }

}  // namespace sprite::js
