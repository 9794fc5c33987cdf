#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

#include "picture/svg_xml.hpp"

namespace sprite::detail {

/// The CSS properties that decide whether and how an element shows, which librsvg does not tell. They come
/// from attributes, `style`, and the rules of style sheets that select by tag, class, id and ancestors.
class SvgStyles {
 public:
  using Properties = std::map<std::string, std::string, std::less<>>;

  /// Also writes out what each `var()` stands for, since librsvg has no variables.
  explicit SvgStyles(xmlNode* root);

  /// What is declared for the element itself.
  [[nodiscard]] const Properties& of(const xmlNode* node) const;
  [[nodiscard]] std::string_view value(const xmlNode* node, std::string_view property) const;
  /// Whether it has a value, other than one that does nothing.
  [[nodiscard]] bool uses(const xmlNode* node, std::string_view property) const;
  /// Its own value, or else that of the nearest element around it.
  [[nodiscard]] std::string_view inherited(const xmlNode* node, std::string_view property) const;

  /// Whether a style sheet may depend on which elements are children or siblings of which.
  [[nodiscard]] bool selects_by_place() const { return selects_by_place_; }

 private:
  [[nodiscard]] std::string without_variables(const xmlNode* node, std::string value) const;

  std::unordered_map<const xmlNode*, Properties> declared_;
  bool selects_by_place_ = false;
};

}  // namespace sprite::detail
