// SVG files in a build without librsvg, which reads them only with a reader that it was lent.

#include <fmt/format.h>

#include <algorithm>

#include <sprite/error.hpp>
#include <sprite/picture.hpp>

#include "picture/svg_file.hpp"

namespace sprite {
namespace detail {
namespace {

SvgReader& lent_reader() {
  static SvgReader reader;
  return reader;
}

/// `around` is the group that it is in.
SvgElement element_of(const SvgNode& node, std::string place, const SvgNode& around) {
  SvgElement element{.id = node.id,
                     .label = node.label,
                     .place = std::move(place),
                     .hidden = node.hidden,
                     .blends = node.blends || around.blends,
                     .in_filter = around.filtered,
                     .pivot_offset = node.pivot_offset};
  const SvgNode passed_on{.blends = element.blends, .filtered = node.filtered || around.filtered};
  element.children.reserve(node.children.size());
  for (const SvgNode& child : node.children) {
    element.children.push_back(
        element_of(child, fmt::format("{}/{}", element.place, element.children.size() + 1), passed_on));
  }
  element.blends = element.blends || std::ranges::any_of(element.children, [](const SvgElement& child) {
                     return child.blends && !child.hidden;
                   });
  return element;
}

class LentSvgFile final : public SvgFile {
 public:
  explicit LentSvgFile(SvgDocument document)
      : page_(document.page), root_(element_of(document.root, "", {})), draw_(std::move(document.draw)) {
    check_page(page_);
  }

  [[nodiscard]] Rect page() const override { return page_; }
  [[nodiscard]] const SvgElement& root() const override { return root_; }

  void draw(cairo_t* cr, std::span<const SvgElement* const> elements, const Rect& view) const override {
    const auto alone = [&](cairo_t* on, std::span<const SvgElement* const> run) {
      draw_(on, {run.front()->place, run.back()->place, true, view});
    };
    const auto up_to = [&](cairo_t* on, const SvgElement& last, bool with_last) {
      draw_(on, {"", last.place, with_last, view});
    };
    draw_in_runs(cr, elements, view, {alone, up_to});
  }

 private:
  Rect page_;
  SvgElement root_;
  std::function<void(cairo_t*, const SvgRange&)> draw_;
};

}  // namespace

std::shared_ptr<const SvgFile> parse_svg(std::string_view bytes, const SvgResources& resources) {
  if (!lent_reader()) {
    throw Error(
        "this libsprite was built without SVG pictures; save the picture as a PNG"
#ifndef __EMSCRIPTEN__
        ", or install librsvg and configure with -Dsvg=enabled"
#endif
    );
  }
  const LinkReader read_link = [&](const std::string& address) {
    try {
      if (!resources.read_link) throw Error("this drawing has no folder; embed the image");
      return resources.read_link(address);
    } catch (const Error& error) {
      throw Error(
          fmt::format("cannot read the linked image '{}': {}", address.substr(0, 200), error.cause()));
    }
  };
  return std::make_shared<const LentSvgFile>(lent_reader()(bytes, read_link));
}

}  // namespace detail

bool reads_svg() { return detail::lent_reader() != nullptr; }
void lend_svg_reader(const SvgReader& reader) { detail::lent_reader() = reader; }

}  // namespace sprite
