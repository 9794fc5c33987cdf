#include "picture/svg_images.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include <sprite/error.hpp>

#include "core/decimal.hpp"
#include "core/names.hpp"
#include "picture/decoding.hpp"

namespace sprite::detail {
namespace {

/// Of an image that is converted to a PNG.
constexpr int converted_side = 1024;

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char* digits = text.data() + i + 1;
    unsigned code = 0;
    const bool escape = text[i] == '%' && i + 2 < text.size() &&
                        std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    plain += escape ? static_cast<char>(code) : text[i];
    if (escape) i += 2;
  }
  return plain;
}

/// Browsers go by the content, whatever type the address claims: Photoshop writes "img/png".
std::string bytes_in_address(std::string_view address) {
  const std::size_t comma = std::min(address.find(','), address.size() - 1);
  std::string data = percent_decoded(address.substr(comma + 1));
  if (!folded(address.substr(0, comma)).ends_with("base64") || data.size() < 2) return data;
  gsize size = 0;
  svg_library().g_base64_decode_inplace(data.data(), &size);
  data.resize(size);
  return data;
}

std::string address_holding(std::string_view bytes, std::string_view type) {
  const std::unique_ptr<gchar, void (*)(void*)> text(
      svg_library().g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()),
      svg_library().g_free);
  return fmt::format("data:image/{};base64,{}", type, text.get());
}

/// Decodes an image as librsvg will, and returns its size.
Point checked_size(std::string_view bytes, std::int64_t& pixel_budget) {
  struct Reading {
    std::int64_t budget;
    int width = 0;
    int height = 0;
  } reading{pixel_budget};
  void (*on_size)(GdkPixbufLoader*, int, int, Reading*) = [](GdkPixbufLoader* self, int width, int height,
                                                             Reading* out) {
    *out = {out->budget, width, height};
    // This stops the loader before it allocates.
    if (std::int64_t{width} * height > out->budget) svg_library().gdk_pixbuf_loader_set_size(self, 0, 0);
  };
  const SvgLibrary& library = svg_library();
  const GlibPtr<GdkPixbufLoader> loader(library.gdk_pixbuf_loader_new());
  library.g_signal_connect_data(loader.get(), "size-prepared", reinterpret_cast<GCallback>(on_size), &reading,
                                nullptr, {});
  const bool written =
      library.gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                                      bytes.size(), nullptr) != 0;
  const bool closed = library.gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  spend_pixels(pixel_budget, std::int64_t{reading.width} * reading.height);
  if (!written || !closed || reading.width == 0) throw Error("it is damaged");
  return {1.0 * reading.width, 1.0 * reading.height};
}

/// The type of an image that librsvg draws as browsers do; empty for others. It turns no photo upright.
std::string_view type_kept(std::string_view bytes) {
  if (bytes.starts_with("GIF8")) return "gif";
  if (bytes.starts_with("BM")) return "bmp";
  const PictureKind kind = kind_of_picture(bytes);
  if (kind == PictureKind::png) return "png";
  const bool tagged = bytes.substr(0, 1 << 16).find("Exif") != std::string_view::npos;
  return kind == PictureKind::jpeg && !tagged ? "jpeg" : "";
}

Bitmap pixels_of_image(std::string_view bytes, const SvgResources& resources) {
  if (kind_of_picture(bytes) != PictureKind::svg) {
    spend_pixels(resources.pixels, raster_pixel_count(bytes));
    const Bitmap whole = decode_raster(bytes, converted_side);
    const double side = std::max(whole.area().width, whole.area().height);
    return {whole.area(), std::min(1.0, converted_side / side),
            [&](cairo_t* cr) { whole.paint(cr, CAIRO_FILTER_GOOD); }};
  }
  if (resources.nested) throw Error("SVG files lie inside one another more than two deep");
  spend_pixels(resources.pixels, std::int64_t{converted_side} * converted_side);
  const auto inner = parse_svg(bytes, {resources.pixels, {}, true});
  if (!inner->root().fault.empty()) throw Error(inner->root().fault);
  const Rect page = inner->page();
  return {page, converted_side / std::max(page.width, page.height),
          [&](cairo_t* cr) { inner->draw(cr, std::array{&inner->root()}, page); }};
}

/// A side that is not given follows from the image's own size.
void complete_size(xmlNode* node, Point own) {
  std::array sides{0.0, 0.0};
  constexpr std::array names{"width", "height"};
  for (std::size_t i = 0; i < 2; ++i) {
    const std::string text = attribute(node, names[i]);
    if (text.empty() || text == "auto") continue;
    const char* const end = read_decimal(text, sides[i]).ptr;
    if (const std::string_view unit = end; sides[i] <= 0 || (!unit.empty() && unit != "px")) return;
  }
  const double scale = sides[0] > 0 ? sides[0] / own.x : sides[1] > 0 ? sides[1] / own.y : 1;
  if (sides[0] == 0) set_attribute(node, "width", fmt::format("{}", own.x * scale));
  if (sides[1] == 0) set_attribute(node, "height", fmt::format("{}", own.y * scale));
}

void embed_bytes(xmlNode* node, std::string_view bytes, const SvgResources& resources) {
  Point size;
  if (const std::string_view type = type_kept(bytes); !type.empty()) {
    size = checked_size(bytes, resources.pixels);
    set_attribute(node, "href", address_holding(bytes, type));
  } else {
    const Bitmap pixels = pixels_of_image(bytes, resources);
    size = {pixels.area().width, pixels.area().height};
    set_attribute(node, "href", address_holding(png_of(pixels), "png"));
  }
  if (tag_of(node) == "image") complete_size(node, size);
}

}  // namespace

void embed_image(xmlNode* node, const SvgResources& resources) {
  const std::string address = address_in(node);
  if (address.empty() || address.starts_with('#')) return;
  for (xmlAttr* next = node->properties; next != nullptr;) {
    xmlAttr* each = std::exchange(next, next->next);
    if (std::string_view(reinterpret_cast<const char*>(each->name)) == "href")
      svg_library().xmlRemoveProp(each);
  }
  const bool embedded = folded(address.substr(0, 5)) == "data:";
  try {
    if (!embedded && !resources.read_link) throw Error("this drawing has no folder; embed the image");
    embed_bytes(node, embedded ? bytes_in_address(address) : resources.read_link(percent_decoded(address)),
                resources);
  } catch (const Error& error) {
    throw Error(embedded ? fmt::format("cannot read an embedded image: {}", error.cause())
                         : fmt::format("cannot read the linked image '{}': {}", address.substr(0, 200),
                                       error.cause()));
  }
}

}  // namespace sprite::detail
