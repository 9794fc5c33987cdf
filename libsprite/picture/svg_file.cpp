#include "picture/svg_file.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>
#include <vector>

#include <sprite/cairo.hpp>
#include <sprite/error.hpp>
#include <sprite/picture.hpp>

#include "picture/svg_library.hpp"
#include "picture/svg_outline.hpp"
#include "picture/svg_variants.hpp"

namespace sprite {
namespace detail {
namespace {

#ifdef __APPLE__
// The loader looks in neither Homebrew's folders nor MacPorts'.
constexpr std::array rsvg_file_names{"librsvg-2.2.dylib", "/opt/homebrew/lib/librsvg-2.2.dylib",
                                     "/usr/local/lib/librsvg-2.2.dylib", "/opt/local/lib/librsvg-2.2.dylib"};
#else
constexpr std::array rsvg_file_names{"librsvg-2.so.2"};
#endif

void* open_rsvg() {
  for (const char* name : rsvg_file_names) {
    if (void* handle = dlopen(name, RTLD_LAZY)) return handle;
  }
  return nullptr;
}

const guint8* bytes_of(const std::string& text) { return reinterpret_cast<const guint8*>(text.data()); }

[[noreturn]] void fail(std::string_view action, GError* error) {
  const std::string message =
      fmt::format("cannot {} the SVG: {}", action, error == nullptr ? "no cause given" : error->message);
  svg_library().g_clear_error(&error);
  throw Error(message);
}

class RsvgFile final : public SvgFile {
 public:
  explicit RsvgFile(SvgOutline outline) : root_(std::move(outline.root)), xml_(std::move(outline.xml)) {
    find_page();
    check_page(page_);
  }

  [[nodiscard]] Rect page() const override { return page_; }
  [[nodiscard]] const SvgElement& root() const override { return root_; }

  void draw(cairo_t* cr, std::span<const SvgElement* const> elements, const Rect& view) const override {
    const std::scoped_lock lock(mutex_);
    const auto alone = [&](cairo_t* on, std::span<const SvgElement* const> run) {
      // librsvg draws nothing for one element of a masked group.
      if (run.front()->in_effect) return render(on, {view, 0, run.front()->key, run.back()->key}, root_.key);
      for (const SvgPass& pass : passes_for(run)) render(on, {view, pass.hidden_depth}, pass.key);
    };
    const auto up_to = [&](cairo_t* on, const SvgElement& last, bool with_last) {
      render(on, {view, 0, "", last.key, with_last}, root_.key);
    };
    draw_in_runs(cr, elements, view, {alone, up_to});
  }

 private:
  void render(cairo_t* cr, const SvgVariant& variant, std::string_view key) const {
    const RsvgRectangle viewport{variant.view.x, variant.view.y, variant.view.width, variant.view.height};
    const std::string address = fmt::format("#{}", key);
    GError* error = nullptr;
    if (svg_library().rsvg_handle_render_layer(handle(variant), cr, address.c_str(), &viewport, &error) == 0)
      fail("draw", error);
  }

  /// Valid until the next call.
  RsvgHandle* handle(const SvgVariant& variant) const {
    const auto found = std::ranges::find(handles_, variant, &Loaded::first);
    if (found != handles_.end()) {
      std::rotate(found, found + 1, handles_.end());
      return handles_.back().second.get();
    }
    constexpr std::size_t most_kept = 5;
    if (handles_.size() == most_kept) handles_.erase(handles_.begin());
    const std::string xml = variant_xml(xml_, page_, variant);
    GError* error = nullptr;
    // Loaded from memory, it has no address from which to reach other files.
    GlibPtr<RsvgHandle> made(svg_library().rsvg_handle_new_from_data(bytes_of(xml), xml.size(), &error));
    if (!made) fail("read", error);
    svg_library().rsvg_handle_set_dpi(made.get(), 96);
    return handles_.emplace_back(variant, std::move(made)).second.get();
  }

  void find_page() {
    RsvgHandle* const plain = handle({page_});
    RsvgRectangle viewport{};
    gboolean has_view_box = 0;
    svg_library().rsvg_handle_get_intrinsic_dimensions(plain, nullptr, nullptr, nullptr, nullptr,
                                                       &has_view_box, &viewport);
    if (has_view_box == 0) viewport = {};
    if (has_view_box == 0 && svg_library().rsvg_handle_get_intrinsic_size_in_pixels(plain, &viewport.width,
                                                                                    &viewport.height) == 0) {
      // A file that gives no size is as large as its ink.
      viewport = {0, 0, 1000, 1000};
      RsvgRectangle ink{};
      GError* error = nullptr;
      if (svg_library().rsvg_handle_get_geometry_for_layer(plain, nullptr, &viewport, &ink, nullptr,
                                                           &error) == 0)
        fail("measure", error);
      viewport = {0, 0, std::max(ink.x + ink.width, 1.0), std::max(ink.y + ink.height, 1.0)};
    }
    page_ = {viewport.x, viewport.y, viewport.width, viewport.height};
    handles_.front().first.view = page_;
  }

  using Loaded = std::pair<SvgVariant, GlibPtr<RsvgHandle>>;

  SvgElement root_;
  std::string xml_;
  Rect page_;
  mutable std::mutex mutex_;             ///< A handle serves one thread at a time.
  mutable std::vector<Loaded> handles_;  ///< The latest to be used is last.
};

}  // namespace

SvgLibrary::SvgLibrary() : handle_(open_rsvg()) { xmlInitParser(); }

void* SvgLibrary::find(const char* name) const {
  void* found = handle_ == nullptr ? nullptr : dlsym(handle_, name);
  if (found == nullptr) throw Error(fmt::format("SVG pictures need librsvg 2.52 or newer: {}", dlerror()));
  return found;
}

const SvgLibrary& svg_library() {
  static const SvgLibrary library;
  return library;
}

std::shared_ptr<const SvgFile> parse_svg(std::string_view bytes, const SvgResources& resources) {
  return std::make_shared<const RsvgFile>(outline_svg(bytes, resources));
}

}  // namespace detail

bool reads_svg() { return true; }
void lend_svg_reader(const SvgReader& /*reader*/) {}

}  // namespace sprite
