#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

#include "picture/svg_library.hpp"

// Reading and editing the XML of an SVG file.

namespace sprite::detail {

struct XmlRelease {
  void operator()(xmlChar* text) const { (*svg_library().xmlFree)(text); }
  void operator()(xmlDoc* document) const { svg_library().xmlFreeDoc(document); }
  void operator()(xmlParserCtxt* parser) const { svg_library().xmlFreeParserCtxt(parser); }
};

template <class Handle>
using XmlPtr = std::unique_ptr<Handle, XmlRelease>;

/// Loads no external entity or DTD. Throws `Error` for bad XML.
XmlPtr<xmlDoc> parse_xml(std::string_view bytes);
std::string xml_of(xmlDoc* document);

std::string_view tag_of(const xmlNode* node);
bool has_tag(const xmlNode* node, std::initializer_list<std::string_view> tags);
void set_tag(xmlNode* node, const char* tag);
std::string text_in(const xmlNode* node);
/// Null for the root.
xmlNode* parent_of(const xmlNode* node);

/// `name` is "id", "inkscape:label" or the like. Empty if there is none.
std::string attribute(const xmlNode* node, std::string_view name);
std::string first_attribute(const xmlNode* node, std::initializer_list<std::string_view> names);
void set_attribute(xmlNode* node, const char* name, const std::string& value);
/// What its `href` holds, in either spelling.
std::string address_in(const xmlNode* node);
/// Adds declarations that win over its own.
void add_style(xmlNode* node, const std::string& declarations);

/// A new element, in the namespace of the element `like`. The caller must put it in the document.
xmlNode* new_element(const xmlNode* like, const char* tag);
void move_into(xmlNode* parent, xmlNode* child);

template <class Visit>
void each_child(xmlNode* node, Visit visit) {
  for (xmlNode* child = node->children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE) visit(child);
  }
}

/// An element and all that is in it, in the order of the file.
template <class Visit>
void each_element(xmlNode* node, const Visit& visit) {
  visit(node);
  each_child(node, [&](xmlNode* child) { each_element(child, visit); });
}

}  // namespace sprite::detail
