#include <algorithm>

#include "picture/backdrop.hpp"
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

bool depends_on_backdrop(const SvgElement* element) {
  return !element->place.empty() && (element->blends || element->in_filter);
}

/// The first of the elements, with those that follow it in the file as they do here.
std::span<const SvgElement* const> first_run(std::span<const SvgElement* const> elements) {
  std::size_t count = 1;
  while (count < elements.size() && elements[count] == elements[count - 1] + 1 && !elements[count]->hidden &&
         !elements.front()->hidden)
    ++count;
  return elements.first(count);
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

void draw_in_runs(cairo_t* cr, std::span<const SvgElement* const> elements, const Rect& view,
                  const RunPainter& painter) {
  while (!elements.empty()) {
    const auto run = first_run(elements);
    elements = elements.subspan(run.size());
    if (std::ranges::none_of(run, depends_on_backdrop)) {
      painter.alone(cr, run);
      continue;
    }
    paint_in_context(cr, view,
                     {[&](cairo_t* on) { painter.alone(on, run); },
                      [&](cairo_t* on) { painter.up_to(on, *run.front(), false); },
                      [&](cairo_t* on) { painter.up_to(on, *run.back(), true); },
                      std::ranges::any_of(run, &SvgElement::blends)});
  }
}

}  // namespace sprite::detail
