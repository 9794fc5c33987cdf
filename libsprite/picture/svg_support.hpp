#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "picture/svg_file.hpp"
#include "picture/svg_styles.hpp"

namespace sprite::detail {

using SvgIds = std::map<std::string, xmlNode*, std::less<>>;

/// Closes the gap between librsvg and a browser. What librsvg would skip is rewritten in terms that it knows,
/// or else becomes the fault of every element that shows it.
class SvgSupport {
 public:
  struct Needs {
    std::string fault{};
    bool blends = false;
    bool bad_link = false;  ///< Whether the fault is an image file that is refused or cannot be read.
  };

  SvgSupport(xmlNode* root, const SvgIds& ids, const SvgStyles& styles, const SvgResources& resources);

  /// Of the element's own properties, which also act on what is in it.
  Needs of_properties(xmlNode* node) { return of_properties(node, 0); }
  /// Of those, of what it copies, and of all that shows in it.
  Needs of_whole(xmlNode* node) { return of_whole(node, 0); }

 private:
  Needs of_properties(xmlNode* node, int depth);
  Needs of_whole(xmlNode* node, int depth);
  Needs of_reference(const xmlNode* from, std::string_view address, int depth);
  [[nodiscard]] bool shows_in_parent(const xmlNode* node) const;

  const SvgIds& ids_;
  const SvgStyles& styles_;
  std::unordered_map<const xmlNode*, Needs> image_faults_;
  std::unordered_map<const xmlNode*, Needs> known_;
};

}  // namespace sprite::detail
