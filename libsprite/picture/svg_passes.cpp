#include <algorithm>

#include "picture/svg_file.hpp"

namespace sprite::detail {
namespace {

/// Whether the first of them are a whole bundle, in order, with none that must be revealed.
bool starts_with_bundle(std::span<const SvgElement* const> elements) {
  if (elements.front()->bundle_key.empty() || elements.size() < SvgElement::bundle_size) return false;
  const SvgElement* sibling = elements.front();
  return std::ranges::all_of(elements.first(SvgElement::bundle_size),
                             [&](const SvgElement* each) { return each == sibling++ && !each->hidden; });
}

}  // namespace

std::vector<SvgPass> passes_for(std::span<const SvgElement* const> elements) {
  std::vector<SvgPass> passes;
  while (!elements.empty()) {
    const SvgElement& first = *elements.front();
    const bool bundled = starts_with_bundle(elements);
    passes.push_back({bundled ? first.bundle_key : first.key, first.hidden_depth});
    elements = elements.subspan(bundled ? SvgElement::bundle_size : 1);
  }
  return passes;
}

}  // namespace sprite::detail
