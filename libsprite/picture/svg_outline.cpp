#include "picture/svg_outline.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/decimal.hpp"
#include "picture/svg_support.hpp"

namespace sprite::detail {
namespace {

/// 0 if there is none.
double number_in_attribute(const xmlNode* node, std::string_view name) {
  const std::string text = attribute(node, name);
  double number = 0;
  read_decimal(text, number);
  return number;
}

bool is_group(const xmlNode* node) { return has_tag(node, {"svg", "g", "a"}); }

/// The groups and shapes in a node. librsvg cannot draw a part of a `switch`, so that counts as a shape.
std::vector<xmlNode*> drawn_children(xmlNode* node) {
  constexpr auto shapes = std::to_array<std::string_view>(
      {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "image", "use", "switch"});
  std::vector<xmlNode*> drawn;
  each_child(node, [&](xmlNode* child) {
    if (is_group(child) || std::ranges::count(shapes, tag_of(child)) > 0) drawn.push_back(child);
  });
  return drawn;
}

/// Illustrator puts a whole drawing in such a `switch`, beside data of its own. It is as good as a group.
bool is_switch_with_no_choice(xmlNode* node) {
  if (tag_of(node) != "switch") return false;
  const std::vector<xmlNode*> drawn = drawn_children(node);
  return drawn.size() == 1 &&
         first_attribute(drawn.front(), {"requiredExtensions", "requiredFeatures", "systemLanguage"}).empty();
}

/// libxml2 compares each attribute of an element with every other.
void check_attribute_count(std::string_view bytes) {
  constexpr int most = 256;
  int count = 0;
  char previous = 0;
  for (const char c : bytes) {
    if (c == '<') count = 0;
    if (previous == '=' && (c == '"' || c == '\'') && ++count > most)
      throw Error(fmt::format("an element has more than {} attributes", most));
    if (static_cast<unsigned char>(c) > ' ') previous = c;
  }
}

class Outliner {
 public:
  SvgOutline run(xmlDoc* document, const SvgResources& resources) && {
    xmlNode* root = svg_library().xmlDocGetRootElement(document);
    if (tag_of(root) != "svg") throw Error("the file is XML, but not SVG");
    each_element(root, [&](xmlNode* node) {
      if (const std::string id = attribute(node, "id"); !id.empty()) by_id_.emplace(id, node);
    });
    count_drawn(root, 0);
    styles_ = std::make_unique<SvgStyles>(root);
    support_ = std::make_unique<SvgSupport>(root, by_id_, *styles_, resources);
    return {describe(root, "", {}), xml_of(document)};
  }

 private:
  /// What the groups around an element do to it.
  struct Around {
    int hidden = 0;
    bool invisible = false;  ///< Whether one of those is hidden by its `visibility`.
    bool filtered = false;
    bool whole = false;
    SvgSupport::Needs needs{};
  };

  /// Unlike `display`, `visibility` can be turned on again further in.
  [[nodiscard]] bool is_invisible(xmlNode* node) const {
    const std::string_view visibility = styles_->inherited(node, "visibility");
    if (visibility != "hidden" && visibility != "collapse") return false;
    bool shows = false;
    each_element(node,
                 [&](const xmlNode* each) { shows |= styles_->value(each, "visibility") == "visible"; });
    return !shows;
  }

  /// Whether a group looks different if what is in it is drawn piece by piece.
  [[nodiscard]] bool acts_as_whole(const xmlNode* group) const {
    const std::string_view clip = styles_->value(group, "clip-path");
    const std::size_t start = clip.find('#') + 1;
    const auto path = by_id_.find(clip.substr(start, clip.find_first_of(")'\"", start) - start));
    return styles_->uses(group, "filter") || styles_->uses(group, "mask") ||
           (styles_->uses(group, "opacity") && !styles_->value(group, "opacity").starts_with('1')) ||
           (path != by_id_.end() && attribute(path->second, "clipPathUnits") == "objectBoundingBox");
  }

  /// Copies of copies multiply, so a small file can ask for any amount of drawing.
  void count_drawn(xmlNode* node, int depth) {
    constexpr int deepest = 200;
    if (depth > deepest)
      throw Error(fmt::format("elements nest more than {} deep, or copy themselves", deepest));
    if (++drawn_ > limits::svg_elements)
      throw Error(fmt::format("the picture has more than {} elements", limits::svg_elements));
    if (const std::string address = tag_of(node) == "use" ? address_in(node) : ""; address.starts_with('#')) {
      if (const auto found = by_id_.find(address.substr(1)); found != by_id_.end())
        count_drawn(found->second, depth + 1);
    }
    each_child(node, [&](xmlNode* child) { count_drawn(child, depth + 1); });
  }

  SvgElement describe(xmlNode* node, std::string place, Around around) {
    const bool invisible = (!around.invisible || styles_->uses(node, "visibility")) && is_invisible(node);
    const SvgSupport::Needs needs = support_->of_whole(node);
    if (is_switch_with_no_choice(node)) set_tag(node, "g");
    // Inkscape, Affinity Designer and Illustrator each keep a layer's name in a place of their own.
    SvgElement element{.id = attribute(node, "id"),
                       .label = first_attribute(node, {"inkscape:label", "serif:id", "data-name"}),
                       .place = std::move(place),
                       .hidden = invisible || styles_->value(node, "display") == "none",
                       .fault = needs.fault.empty() ? around.needs.fault : needs.fault,
                       .bad_link = needs.bad_link,
                       .blends = needs.blends || around.needs.blends,
                       .in_filter = around.filtered,
                       .in_effect = around.whole};
    element.key = key_for(node, element.id);
    // Inkscape measures this in the page's units, with y pointing up.
    element.pivot_offset = {number_in_attribute(node, "inkscape:transform-center-x"),
                            -number_in_attribute(node, "inkscape:transform-center-y")};
    element.hidden_depth = around.hidden + (element.hidden ? 1 : 0);
    if (element.hidden)
      set_attribute(node, hidden_depth_attribute,
                    std::string(static_cast<std::size_t>(element.hidden_depth), '*'));
    if (!is_group(node)) return element;

    const SvgSupport::Needs own = support_->of_properties(node);
    around = {element.hidden_depth,
              around.invisible || invisible,
              around.filtered || styles_->uses(node, "filter"),
              around.whole || acts_as_whole(node),
              {own.fault.empty() ? around.needs.fault : own.fault, own.blends || around.needs.blends}};
    const std::vector<xmlNode*> children = drawn_children(node);
    for (xmlNode* child : children) {
      element.children.push_back(
          describe(child, fmt::format("{}/{}", element.place, element.children.size() + 1), around));
    }
    constexpr std::size_t size = SvgElement::bundle_size;
    // Bundles would change what a style sheet selects by place.
    for (std::size_t i = 0; !styles_->selects_by_place() && i + size < children.size(); i += size)
      element.children[i].bundle_key = bundle(std::span(children).subspan(i, size));
    return element;
  }

  /// Wraps siblings in a link to nowhere, which unlike a `g` no style sheet selects, and returns its key.
  std::string bundle(std::span<xmlNode* const> siblings) {
    xmlNode* first = siblings.front();
    xmlNode* wrapper = new_element(first->parent, "a");
    svg_library().xmlAddPrevSibling(first, wrapper);
    for (xmlNode* each : siblings) move_into(wrapper, each);
    return key_for(wrapper, "");
  }

  std::string key_for(xmlNode* node, const std::string& id) {
    const auto owner = by_id_.find(id);
    const bool usable = owner != by_id_.end() && owner->second == node && id.find('#') == std::string::npos;
    std::string key = id;
    while (!usable && (key == id || by_id_.contains(key))) key = fmt::format("libsprite-{}", ++keys_made_);
    set_attribute(node, "id", key);
    return key;
  }

  SvgIds by_id_;
  std::unique_ptr<SvgStyles> styles_;
  std::unique_ptr<SvgSupport> support_;
  std::size_t drawn_ = 0;
  std::size_t keys_made_ = 0;
};

}  // namespace

SvgOutline outline_svg(std::string_view bytes, const SvgResources& resources) {
  check_attribute_count(bytes);
  return Outliner().run(parse_xml(bytes).get(), resources);
}

}  // namespace sprite::detail
