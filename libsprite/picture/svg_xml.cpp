#include "picture/svg_xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include <sprite/error.hpp>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

std::string_view view_of(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

const xmlChar* xml_text(const char* text) { return reinterpret_cast<const xmlChar*>(text); }

std::string text_of_list(xmlDoc* document, const xmlNode* first) {
  const XmlPtr<xmlChar> text(svg_library().xmlNodeListGetString(document, first, 1));
  return std::string(trimmed(view_of(text.get())));
}

}  // namespace

XmlPtr<xmlDoc> parse_xml(std::string_view bytes) {
  const XmlPtr<xmlParserCtxt> parser(svg_library().xmlNewParserCtxt());
  if (!parser) throw std::bad_alloc();
  XmlPtr<xmlDoc> document(
      svg_library().xmlCtxtReadMemory(parser.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                      nullptr, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING));
  if (document) return document;
  const xmlError* error = svg_library().xmlCtxtGetLastError(parser.get());
  throw Error(error == nullptr || error->message == nullptr
                  ? "bad XML"
                  : fmt::format("bad XML in line {}: {}", error->line, trimmed(error->message)));
}

std::string xml_of(xmlDoc* document) {
  xmlChar* text = nullptr;
  int size = 0;
  svg_library().xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
  return std::string(view_of(XmlPtr<xmlChar>(text).get()));
}

std::string_view tag_of(const xmlNode* node) { return view_of(node->name); }

bool has_tag(const xmlNode* node, std::initializer_list<std::string_view> tags) {
  return std::ranges::count(tags, tag_of(node)) > 0;
}

void set_tag(xmlNode* node, const char* tag) { svg_library().xmlNodeSetName(node, xml_text(tag)); }

std::string text_in(const xmlNode* node) { return text_of_list(node->doc, node->children); }

xmlNode* parent_of(const xmlNode* node) {
  return node->parent != nullptr && node->parent->type == XML_ELEMENT_NODE ? node->parent : nullptr;
}

std::string attribute(const xmlNode* node, std::string_view name) {
  for (const xmlAttr* each = node->properties; each != nullptr; each = each->next) {
    if (!name.ends_with(view_of(each->name))) continue;
    const std::string prefix = each->ns == nullptr ? "" : std::string(view_of(each->ns->prefix)) + ":";
    if (name.starts_with(prefix) && name.substr(prefix.size()) == view_of(each->name))
      return text_of_list(node->doc, each->children);
  }
  return "";
}

std::string first_attribute(const xmlNode* node, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (std::string value = attribute(node, name); !value.empty()) return value;
  }
  return "";
}

void set_attribute(xmlNode* node, const char* name, const std::string& value) {
  svg_library().xmlSetProp(node, xml_text(name), xml_text(value.c_str()));
}

std::string address_in(const xmlNode* node) {
  std::string address = attribute(node, "href");
  // The prefix of the XLink namespace is the file's to choose.
  for (const xmlAttr* each = node->properties; each != nullptr && address.empty(); each = each->next) {
    if (view_of(each->name) == "href") address = text_of_list(node->doc, each->children);
  }
  return address;
}

void add_style(xmlNode* node, const std::string& declarations) {
  set_attribute(node, "style", attribute(node, "style") + ";" + declarations);
}

xmlNode* new_element(const xmlNode* like, const char* tag) {
  xmlNode* made = svg_library().xmlNewDocNode(like->doc, like->ns, xml_text(tag), nullptr);
  if (made == nullptr) throw std::bad_alloc();
  return made;
}

void move_into(xmlNode* parent, xmlNode* child) {
  svg_library().xmlUnlinkNode(child);
  svg_library().xmlAddChild(parent, child);
}

}  // namespace sprite::detail
