#include "picture/svg_file.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <array>
#include <mutex>

#include <sprite/cairo.hpp>
#include <sprite/error.hpp>
#include <sprite/picture.hpp>

#include "picture/bitmap.hpp"
#include "picture/svg_library.hpp"
#include "picture/svg_outline.hpp"

namespace sprite {
namespace detail {
namespace {

#ifdef __APPLE__
constexpr const char* rsvg_file_name = "librsvg-2.2.dylib";
#else
constexpr const char* rsvg_file_name = "librsvg-2.so.2";
#endif

struct GlibRelease {
  void operator()(void* object) const { svg_library().g_object_unref(object); }
};

template <class Object>
using GlibPtr = std::unique_ptr<Object, GlibRelease>;

const guint8* bytes_of(const std::string& text) { return reinterpret_cast<const guint8*>(text.data()); }

[[noreturn]] void fail(std::string_view action, GError* error) {
  const std::string message =
      fmt::format("cannot {} the SVG: {}", action, error == nullptr ? "no cause given" : error->message);
  svg_library().g_clear_error(&error);
  throw Error(message);
}

/// The size of an embedded image by its header; 0 if that cannot be read, as then librsvg skips it too.
std::int64_t pixel_count(std::string address) {
  const std::size_t start = address.find(";base64,");
  if (start == std::string::npos) return 0;
  gsize size = 0;
  const guchar* bytes = svg_library().g_base64_decode_inplace(address.data() + start + 8, &size);

  std::int64_t count = 0;
  void (*on_size)(GdkPixbufLoader*, int, int, void*) = [](GdkPixbufLoader* self, int width, int height,
                                                          void* out) {
    *static_cast<std::int64_t*>(out) = std::int64_t{width} * height;
    // This stops the loader before it allocates.
    svg_library().gdk_pixbuf_loader_set_size(self, 0, 0);
  };
  const GlibPtr<GdkPixbufLoader> loader(svg_library().gdk_pixbuf_loader_new());
  svg_library().g_signal_connect_data(loader.get(), "size-prepared", reinterpret_cast<GCallback>(on_size),
                                      &count, nullptr, {});
  svg_library().gdk_pixbuf_loader_write(loader.get(), bytes, size, nullptr);
  svg_library().gdk_pixbuf_loader_close(loader.get(), nullptr);
  return count;
}

class RsvgFile final : public SvgFile {
 public:
  explicit RsvgFile(SvgOutline outline) : root_(std::move(outline.root)), xml_(std::move(outline.xml)) {
    find_page();
    const auto usable = [](double side) { return side >= 1e-3 && side <= 1e6; };
    if (!usable(page_.width) || !usable(page_.height))
      throw Error(fmt::format("the page is {:g} x {:g}; each side must be from 0.001 to 1000000", page_.width,
                              page_.height));
  }

  [[nodiscard]] Rect page() const override { return page_; }
  [[nodiscard]] const SvgElement& root() const override { return root_; }

  void draw(cairo_t* cr, std::span<const SvgElement* const> elements) const override {
    const std::scoped_lock lock(mutex_);
    for (const SvgPass& pass : passes_for(elements)) {
      const std::string address = fmt::format("#{}", pass.key);
      GError* error = nullptr;
      if (svg_library().rsvg_handle_render_layer(handle(pass.hidden_depth), cr, address.c_str(), &viewport_,
                                                 &error) == 0)
        fail("draw", error);
    }
  }

 private:
  /// The picture with the outermost `revealed` levels of hidden elements shown.
  RsvgHandle* handle(int revealed) const {
    const std::size_t levels = std::min(static_cast<std::size_t>(revealed), handles_.size() - 1);
    GlibPtr<RsvgHandle>& slot = handles_[levels];
    if (slot) return slot.get();
    GError* error = nullptr;
    // Loaded from memory, it has no address from which to reach other files.
    slot.reset(svg_library().rsvg_handle_new_from_data(bytes_of(xml_), xml_.size(), &error));
    if (!slot) fail("read", error);
    svg_library().rsvg_handle_set_dpi(slot.get(), 96);
    std::string style;
    for (std::size_t level = 1; level <= levels; ++level)
      style += fmt::format("[{}=\"{}\"] {{ display: inline !important }}", hidden_depth_attribute, level);
    if (levels > 0 &&
        svg_library().rsvg_handle_set_stylesheet(slot.get(), bytes_of(style), style.size(), &error) == 0)
      fail("read", error);
    return slot.get();
  }

  void find_page() {
    gboolean has_view_box = 0;
    svg_library().rsvg_handle_get_intrinsic_dimensions(handle(0), nullptr, nullptr, nullptr, nullptr,
                                                       &has_view_box, &viewport_);
    if (has_view_box == 0) viewport_ = {};
    if (has_view_box == 0 && svg_library().rsvg_handle_get_intrinsic_size_in_pixels(
                                 handle(0), &viewport_.width, &viewport_.height) == 0) {
      // A file that gives no size is as large as its ink.
      viewport_ = {0, 0, 1000, 1000};
      RsvgRectangle ink{};
      GError* error = nullptr;
      if (svg_library().rsvg_handle_get_geometry_for_layer(handle(0), nullptr, &viewport_, &ink, nullptr,
                                                           &error) == 0)
        fail("measure", error);
      viewport_ = {0, 0, std::max(ink.x + ink.width, 1.0), std::max(ink.y + ink.height, 1.0)};
    }
    page_ = {viewport_.x, viewport_.y, viewport_.width, viewport_.height};
  }

  SvgElement root_;
  std::string xml_;
  Rect page_;
  RsvgRectangle viewport_{};
  mutable std::mutex mutex_;  ///< A handle serves one thread at a time.
  mutable std::array<GlibPtr<RsvgHandle>, 4> handles_;
};

}  // namespace

SvgLibrary::SvgLibrary() : handle_(dlopen(rsvg_file_name, RTLD_LAZY)) { xmlInitParser(); }

void* SvgLibrary::find(const char* name) const {
  void* found = handle_ == nullptr ? nullptr : dlsym(handle_, name);
  if (found == nullptr) throw Error(fmt::format("SVG pictures need librsvg 2.52 or newer: {}", dlerror()));
  return found;
}

const SvgLibrary& svg_library() {
  static const SvgLibrary library;
  return library;
}

std::shared_ptr<const SvgFile> parse_svg(std::string_view bytes, std::int64_t& pixel_budget) {
  SvgOutline outline = outline_svg(bytes);
  for (std::string& address : outline.images) spend_pixels(pixel_budget, pixel_count(std::move(address)));
  return std::make_shared<const RsvgFile>(std::move(outline));
}

}  // namespace detail

bool reads_svg() { return true; }

}  // namespace sprite
