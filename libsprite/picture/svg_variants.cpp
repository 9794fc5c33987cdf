#include "picture/svg_variants.hpp"

#include <fmt/format.h>

#include <utility>

#include "picture/svg_outline.hpp"
#include "picture/svg_xml.hpp"

namespace sprite::detail {
namespace {

void reveal(xmlNode* node) { add_style(node, "display:inline !important;visibility:visible !important"); }

/// Wraps siblings in a clear link to nowhere. They can still be copied, and still count toward the bounds
/// to which a mask or a filter is fitted.
void veil(xmlNode* first, const xmlNode* end) {
  if (first == end) return;
  xmlNode* wrapper = new_element(first->parent, "a");
  add_style(wrapper, "opacity:0 !important");
  svg_library().xmlAddPrevSibling(first, wrapper);
  for (xmlNode* next = first; next != end;) {
    xmlNode* each = std::exchange(next, next->next);
    if (each->type == XML_ELEMENT_NODE) move_into(wrapper, each);
  }
}

void keep_between(xmlNode* first, xmlNode* last, bool with_last) {
  for (xmlNode* node = first; node != nullptr && parent_of(node) != nullptr; node = node->parent)
    veil(node->parent->children, node);
  for (xmlNode* node = last; parent_of(node) != nullptr; node = node->parent) {
    if (!attribute(node, hidden_depth_attribute).empty()) reveal(node);
    veil(node->next, nullptr);
  }
  if (!with_last) veil(last, last->next);
}

void set_area(xmlNode* svg, const Rect& area) {
  for (const auto& [name, value] :
       {std::pair{"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}})
    set_attribute(svg, name, fmt::format("{}", value));
}

/// The old root keeps its size, to which percentages refer.
void put_on_larger_page(xmlNode* root, const Rect& page, const Rect& view) {
  xmlNode* outer = new_element(root, "svg");
  // The namespaces move out with it.
  outer->nsDef = std::exchange(root->nsDef, nullptr);
  svg_library().xmlDocSetRootElement(root->doc, outer);
  move_into(outer, root);
  set_attribute(outer, "viewBox", fmt::format("{} {} {} {}", view.x, view.y, view.width, view.height));
  set_area(root, page);
  add_style(root, "overflow:visible !important");
}

}  // namespace

std::string variant_xml(const std::string& xml, const Rect& page, const SvgVariant& variant) {
  if (variant == SvgVariant{page}) return xml;
  const XmlPtr<xmlDoc> document = parse_xml(xml);
  xmlNode* root = svg_library().xmlDocGetRootElement(document.get());
  xmlNode* first = nullptr;
  xmlNode* last = nullptr;
  each_element(root, [&](xmlNode* node) {
    const std::string id = attribute(node, "id");
    if (first == nullptr && !id.empty() && id == variant.first) first = node;
    if (last == nullptr && !id.empty() && id == variant.last) last = node;
    const std::string depth = attribute(node, hidden_depth_attribute);
    if (!depth.empty() && depth.size() <= static_cast<std::size_t>(variant.revealed)) reveal(node);
  });
  if (last != nullptr) keep_between(first, last, variant.with_last);
  if (variant.view != page) put_on_larger_page(root, page, variant.view);
  return xml_of(document.get());
}

}  // namespace sprite::detail
