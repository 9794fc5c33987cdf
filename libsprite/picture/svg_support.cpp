#include "picture/svg_support.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include <sprite/error.hpp>

#include "core/names.hpp"
#include "picture/svg_images.hpp"

namespace sprite::detail {
namespace {

using SvgAttributes = std::initializer_list<std::pair<const char*, std::string>>;

void set_attributes(xmlNode* node, SvgAttributes attributes) {
  for (const auto& [name, value] : attributes) set_attribute(node, name, value);
}

/// librsvg before 2.56 has no `feDropShadow`. It becomes the primitives that define it, and is itself their
/// flood, so that style sheets still give it its colour.
void spell_out_drop_shadow(xmlNode* shadow) {
  const auto given = [&](const char* name) {
    const std::string value = attribute(shadow, name);
    return value.empty() ? "2" : value;
  };
  const auto primitive = [&](const char* tag, SvgAttributes attributes) {
    xmlNode* made = new_element(shadow, tag);
    set_attributes(made, attributes);
    for (const char* shared : {"x", "y", "width", "height", "color-interpolation-filters"}) {
      if (const std::string value = attribute(shadow, shared); !value.empty())
        set_attribute(made, shared, value);
    }
    return made;
  };
  xmlNode* source = new_element(shadow, "feOffset");
  set_attribute(source, "result", "libsprite-source");
  if (const std::string in = attribute(shadow, "in"); !in.empty()) set_attribute(source, "in", in);
  for (xmlNode* before :
       {source, primitive("feGaussianBlur", {{"stdDeviation", given("stdDeviation")}}),
        primitive("feOffset", {{"dx", given("dx")}, {"dy", given("dy")}, {"result", "libsprite-shape"}})})
    svg_library().xmlAddPrevSibling(shadow, before);
  xmlNode* merged = primitive("feComposite", {{"in", "libsprite-source"}, {"in2", "libsprite-shadow"}});
  if (const std::string result = attribute(shadow, "result"); !result.empty())
    set_attribute(merged, "result", result);
  svg_library().xmlAddNextSibling(shadow, merged);
  svg_library().xmlAddNextSibling(
      shadow, primitive("feComposite",
                        {{"in2", "libsprite-shape"}, {"operator", "in"}, {"result", "libsprite-shadow"}}));
  set_tag(shadow, "feFlood");
}

std::string fault_at(const xmlNode* node, std::string_view cause) {
  return fmt::format("line {}: {}", node->line, cause);
}

/// What browsers draw and librsvg does not, with the way round it. Empty for anything else.
std::string_view unsupported_in(xmlNode* node, const SvgStyles& styles) {
  if (tag_of(node) == "textPath") return "text on a path cannot be drawn; turn the text into paths";
  // Figma writes an empty one to blur what lies behind a shape.
  if (tag_of(node) == "foreignObject") {
    bool shows = false;
    each_child(node, [&](const xmlNode* child) {
      shows |= attribute(child, "style").find("backdrop-filter") == std::string::npos;
    });
    if (shows) return "HTML in a foreignObject cannot be drawn; turn it into paths or an image";
  }
  if (styles.value(node, "mix-blend-mode").starts_with("plus-"))
    return "the 'plus' blend modes cannot be drawn; use 'screen' or 'multiply'";
  if (styles.uses(node, "clip-path") && !styles.value(node, "clip-path").starts_with("url("))
    return "a CSS shape in 'clip-path' cannot be drawn; use a clipPath element";
  const std::string_view origin = styles.value(node, "transform-origin");
  if (styles.uses(node, "transform") && origin.find_first_not_of("0px% ") != std::string_view::npos)
    return "'transform-origin' cannot be drawn; put the origin in the transform itself";
  return {};
}

void add_needs(SvgSupport::Needs& to, const SvgSupport::Needs& more) {
  if (to.fault.empty() || (more.bad_link && !to.bad_link)) to.fault = more.fault;
  to.bad_link |= more.bad_link;
  to.blends |= more.blends;
}

}  // namespace

SvgSupport::SvgSupport(xmlNode* root, const SvgIds& ids, const SvgStyles& styles,
                       const SvgResources& resources)
    : ids_(ids), styles_(styles) {
  std::vector<xmlNode*> shadows;
  each_element(root, [&](xmlNode* node) {
    if (tag_of(node) == "feDropShadow") shadows.push_back(node);
    if (!has_tag(node, {"image", "feImage"})) return;
    const bool linked = !address_in(node).starts_with("data:");
    try {
      embed_image(node, resources);
    } catch (const Error& error) {
      image_faults_[node] = {.fault = fault_at(node, error.cause()), .bad_link = linked};
    }
  });
  for (xmlNode* shadow : shadows) spell_out_drop_shadow(shadow);
}

SvgSupport::Needs SvgSupport::of_properties(xmlNode* node, int depth) {
  Needs needs{.blends = styles_.uses(node, "mix-blend-mode")};
  if (const std::string_view cause = unsupported_in(node, styles_); !cause.empty())
    needs.fault = fault_at(node, cause);
  for (const auto& [name, value] : styles_.of(node)) {
    if (name.starts_with("--")) continue;
    for (std::size_t at = 0; (at = value.find("url(", at)) != std::string::npos;) {
      const std::size_t start = std::min(value.find_first_not_of(" '\"", at + 4), value.size());
      at = std::min(value.find_first_of(")'\"", start), value.size());
      Needs referred = of_reference(node, trimmed(std::string_view(value).substr(start, at - start)), depth);
      referred.blends = false;
      add_needs(needs, referred);
    }
  }
  return needs;
}

SvgSupport::Needs SvgSupport::of_reference(const xmlNode* from, std::string_view address, int depth) {
  if (address.empty() || address.starts_with("data:")) return {};
  if (!address.starts_with('#')) {
    return {fault_at(from, fmt::format("'{}' is in another file, which is not read; copy it into this one",
                                       address.substr(0, 200)))};
  }
  const auto found = ids_.find(address.substr(1));
  return found == ids_.end() ? Needs{} : of_whole(found->second, depth + 1);
}

bool SvgSupport::shows_in_parent(const xmlNode* node) const {
  if (has_tag(node, {"defs", "symbol", "pattern", "mask", "clipPath", "filter", "marker", "metadata"}))
    return false;
  // Editors keep data of their own there, and diagrams give plain text to fall back on.
  if (tag_of(node) == "foreignObject" && tag_of(node->parent) == "switch") return false;
  return node->ns == node->parent->ns && styles_.value(node, "display") != "none";
}

SvgSupport::Needs SvgSupport::of_whole(xmlNode* node, int depth) {
  constexpr int deepest = 400;
  if (depth > deepest) return {fault_at(node, fmt::format("references nest more than {} deep", deepest))};
  // An element that is met again on the way from itself adds nothing.
  if (const auto [at, fresh] = known_.try_emplace(node); !fresh) return at->second;
  Needs needs = of_properties(node, depth);
  if (const auto found = image_faults_.find(node); found != image_faults_.end())
    add_needs(needs, found->second);
  if (has_tag(node, {"use", "pattern", "feImage", "linearGradient", "radialGradient"}))
    add_needs(needs, of_reference(node, address_in(node), depth));
  each_child(node, [&](xmlNode* child) {
    if (shows_in_parent(child)) add_needs(needs, of_whole(child, depth + 1));
  });
  return known_[node] = needs;
}

}  // namespace sprite::detail
