#include "picture/svg_outline.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <map>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "picture/svg_library.hpp"

namespace sprite::detail {
namespace {

struct XmlRelease {
  void operator()(xmlChar* text) const { (*svg_library().xmlFree)(text); }
  void operator()(xmlDoc* document) const { svg_library().xmlFreeDoc(document); }
  void operator()(xmlParserCtxt* parser) const { svg_library().xmlFreeParserCtxt(parser); }
};

template <class Handle>
using XmlPtr = std::unique_ptr<Handle, XmlRelease>;

std::string_view view_of(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

const xmlChar* xml_text(const char* text) { return reinterpret_cast<const xmlChar*>(text); }

void set_attribute(xmlNode* node, const char* name, const std::string& value) {
  svg_library().xmlSetProp(node, xml_text(name), xml_text(value.c_str()));
}

/// `name` is "id", "inkscape:label" or the like.
std::string attribute(const xmlNode* node, std::string_view name) {
  for (const xmlAttr* each = node->properties; each != nullptr; each = each->next) {
    const std::string prefix = each->ns == nullptr ? "" : std::string(view_of(each->ns->prefix)) + ":";
    if (!name.starts_with(prefix) || name.substr(prefix.size()) != view_of(each->name)) continue;
    const XmlPtr<xmlChar> value(svg_library().xmlNodeListGetString(node->doc, each->children, 1));
    return std::string(trimmed(view_of(value.get())));
  }
  return "";
}

std::string first_attribute(const xmlNode* node, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (std::string value = attribute(node, name); !value.empty()) return value;
  }
  return "";
}

/// 0 if there is none.
double number_in_attribute(const xmlNode* node, std::string_view name) {
  const std::string text = attribute(node, name);
  double number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::string address_in(const xmlNode* node) { return first_attribute(node, {"href", "xlink:href"}); }

bool is_hidden(const xmlNode* node) {
  std::string style = attribute(node, "style");
  std::erase(style, ' ');
  return style.find("display:none") != std::string::npos || attribute(node, "display") == "none";
}

template <class Visit>
void each_child(xmlNode* node, Visit visit) {
  for (xmlNode* child = node->children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE) visit(child);
  }
}

bool is_group(const xmlNode* node) {
  constexpr auto groups = std::to_array<std::string_view>({"svg", "g", "a"});
  return std::ranges::count(groups, view_of(node->name)) > 0;
}

/// The groups and shapes in a node. librsvg cannot draw a part of a `switch`, so that counts as a shape.
std::vector<xmlNode*> drawn_children(xmlNode* node) {
  constexpr auto shapes = std::to_array<std::string_view>(
      {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "image", "use", "switch"});
  std::vector<xmlNode*> drawn;
  each_child(node, [&](xmlNode* child) {
    if (is_group(child) || std::ranges::count(shapes, view_of(child->name)) > 0) drawn.push_back(child);
  });
  return drawn;
}

/// Illustrator puts a whole drawing in such a `switch`, beside data of its own. It is as good as a group.
bool is_switch_with_no_choice(xmlNode* node) {
  if (view_of(node->name) != "switch") return false;
  const std::vector<xmlNode*> drawn = drawn_children(node);
  return drawn.size() == 1 &&
         first_attribute(drawn.front(), {"requiredExtensions", "requiredFeatures", "systemLanguage"}).empty();
}

/// Whether a style sheet may depend on which elements are children or siblings of which.
bool selects_by_place(const xmlNode* style) {
  const XmlPtr<xmlChar> owned(svg_library().xmlNodeListGetString(style->doc, style->children, 1));
  const std::string_view text = view_of(owned.get());
  return std::ranges::any_of(std::array{">", "+", "~", "-child", "-of-type"},
                             [&](const char* sign) { return text.find(sign) != std::string_view::npos; });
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
  SvgOutline run(xmlDoc* document) && {
    xmlNode* root = svg_library().xmlDocGetRootElement(document);
    if (view_of(root->name) != "svg") throw Error("the file is XML, but not SVG");
    index(root);
    count_drawn(root, 0);
    outline_.root = describe(root, "", 0);

    xmlChar* text = nullptr;
    int size = 0;
    svg_library().xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    outline_.xml = view_of(XmlPtr<xmlChar>(text).get());
    return std::move(outline_);
  }

 private:
  void index(xmlNode* node) {
    if (const std::string id = attribute(node, "id"); !id.empty()) by_id_.emplace(id, node);
    if (view_of(node->name) == "image" || view_of(node->name) == "feImage") {
      if (std::string address = address_in(node); address.starts_with("data:"))
        outline_.images.push_back(std::move(address));
    }
    if (view_of(node->name) == "style" && selects_by_place(node)) styled_by_place_ = true;
    each_child(node, [&](xmlNode* child) { index(child); });
  }

  /// Copies of copies multiply, so a small file can ask for any amount of drawing.
  void count_drawn(xmlNode* node, int depth) {
    constexpr int deepest = 200;
    if (depth > deepest)
      throw Error(fmt::format("elements nest more than {} deep, or copy themselves", deepest));
    if (++drawn_ > limits::svg_elements)
      throw Error(fmt::format("the picture has more than {} elements", limits::svg_elements));
    if (const std::string address = view_of(node->name) == "use" ? address_in(node) : "";
        address.starts_with('#')) {
      if (const auto found = by_id_.find(address.substr(1)); found != by_id_.end())
        count_drawn(found->second, depth + 1);
    }
    each_child(node, [&](xmlNode* child) { count_drawn(child, depth + 1); });
  }

  SvgElement describe(xmlNode* node, std::string place, int hidden_around) {
    if (is_switch_with_no_choice(node)) svg_library().xmlNodeSetName(node, xml_text("g"));
    // Inkscape, Affinity Designer and Illustrator each keep a layer's name in a place of their own.
    SvgElement element{.id = attribute(node, "id"),
                       .label = first_attribute(node, {"inkscape:label", "serif:id", "data-name"}),
                       .place = std::move(place),
                       .hidden = is_hidden(node)};
    element.key = key_for(node, element.id);
    // Inkscape measures this in the page's units, with y pointing up.
    element.pivot_offset = {number_in_attribute(node, "inkscape:transform-center-x"),
                            -number_in_attribute(node, "inkscape:transform-center-y")};
    element.hidden_depth = hidden_around + (element.hidden ? 1 : 0);
    if (element.hidden) set_attribute(node, hidden_depth_attribute, std::to_string(element.hidden_depth));
    if (view_of(node->name) == "image" && !address_in(node).starts_with("data:"))
      element.linked_file = address_in(node);
    if (!is_group(node)) return element;

    const std::vector<xmlNode*> children = drawn_children(node);
    for (xmlNode* child : children) {
      const SvgElement& inner = element.children.emplace_back(describe(
          child, fmt::format("{}/{}", element.place, element.children.size() + 1), element.hidden_depth));
      if (element.linked_file.empty() && !inner.hidden) element.linked_file = inner.linked_file;
    }
    constexpr std::size_t size = SvgElement::bundle_size;
    for (std::size_t i = 0; !styled_by_place_ && i + size < children.size(); i += size)
      element.children[i].bundle_key = bundle(std::span(children).subspan(i, size));
    return element;
  }

  /// Wraps siblings in a link to nowhere, which unlike a `g` no style sheet selects, and returns its key.
  std::string bundle(std::span<xmlNode* const> siblings) {
    xmlNode* first = siblings.front();
    xmlNode* wrapper = svg_library().xmlNewDocNode(first->doc, first->parent->ns, xml_text("a"), nullptr);
    if (wrapper == nullptr) throw std::bad_alloc();
    svg_library().xmlAddPrevSibling(first, wrapper);
    for (xmlNode* each : siblings) {
      svg_library().xmlUnlinkNode(each);
      svg_library().xmlAddChild(wrapper, each);
    }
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

  SvgOutline outline_;
  std::map<std::string, xmlNode*> by_id_;
  std::size_t drawn_ = 0;
  std::size_t keys_made_ = 0;
  bool styled_by_place_ = false;  ///< Then bundles could change the picture.
};

}  // namespace

SvgOutline outline_svg(std::string_view bytes) {
  check_attribute_count(bytes);
  const XmlPtr<xmlParserCtxt> parser(svg_library().xmlNewParserCtxt());
  if (!parser) throw std::bad_alloc();
  // With these options libxml2 loads no external entity or DTD.
  const XmlPtr<xmlDoc> document(
      svg_library().xmlCtxtReadMemory(parser.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                      nullptr, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING));
  if (!document) {
    const xmlError* error = svg_library().xmlCtxtGetLastError(parser.get());
    throw Error(error == nullptr || error->message == nullptr
                    ? "bad XML"
                    : fmt::format("bad XML in line {}: {}", error->line, trimmed(error->message)));
  }
  return Outliner().run(document.get());
}

}  // namespace sprite::detail
