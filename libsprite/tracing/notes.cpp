#include "tracing/notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tracing/drawn_joints.hpp"

namespace sprite::detail {
namespace {

std::string in_words(std::vector<std::string> items) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  const std::string last = items.back();
  items.pop_back();
  return fmt::format("{} and {}", fmt::join(items, ", "), last);
}

std::string limbs_found(const DrawnSkeleton& skeleton) {
  const bool animal = skeleton.body == Body::quadruped;
  std::vector<std::string> parts;
  if (skeleton.neck) parts.emplace_back("a head");
  for (const bool arm : {true, false}) {
    const auto count = std::ranges::count_if(arm ? skeleton.arms : skeleton.legs,
                                             [](auto& chain) { return chain.has_value(); });
    const char* noun = animal ? (arm ? "front leg" : "back leg") : (arm ? "arm" : "leg");
    parts.push_back(count == 0 ? fmt::format("no {}s", noun)
                               : fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
  }
  const auto has = [&](const std::string& stem) {
    return skeleton.others.contains(stem + "_near") || skeleton.others.contains(stem + "_far");
  };
  if (skeleton.others.contains("tail")) parts.emplace_back("a tail");
  if (has("ear")) parts.emplace_back("ears");
  if (has("wing")) parts.emplace_back("wings");
  return in_words(parts);
}

std::vector<std::string> options_for_missing(const DrawnSkeleton& skeleton) {
  std::vector<std::string> options;
  for (const bool arm : {true, false}) {
    for (const std::size_t side : {0U, 1U}) {
      if (!(arm ? skeleton.arms : skeleton.legs)[side])
        options.push_back(fmt::format("--joint {}=X,Y", chain_names(skeleton.body, arm, side)[2]));
    }
  }
  return options;
}

std::vector<std::string> all_left_out(const TraceFacts& facts) {
  constexpr std::size_t most = 6;
  std::vector<std::string> items = facts.left_out;
  for (std::size_t i = 0; i < std::min(most, facts.dropped_layers.size()); ++i)
    items.push_back(fmt::format("the layer '{}'", facts.dropped_layers[i]));
  if (facts.dropped_layers.size() > most)
    items.push_back(fmt::format("{} more layers", facts.dropped_layers.size() - most));
  return items;
}

}  // namespace

std::vector<std::string> notes_on(const DrawnSkeleton& skeleton, const TraceFacts& facts) {
  std::vector<std::string> notes;
  const std::vector<std::string> missing = options_for_missing(skeleton);
  if (skeleton.body != Body::blob) {
    notes.push_back(fmt::format("Found a {} that faces {}, with {}, by {}.", body_name(skeleton.body),
                                skeleton.faces_left ? "left" : "right", limbs_found(skeleton),
                                facts.named ? "the names of its layers" : "its outline"));
    if (!missing.empty())
      notes.push_back(fmt::format("A limb that was not found stays with the body. Point at its end with {}.",
                                  in_words(missing)));
  } else if (facts.sticker_asked) {
    notes.emplace_back("Made a sticker, which moves in one piece.");
  } else {
    notes.push_back(
        fmt::format("Found no arms or legs, so this is a sticker, which moves in one piece. If it has "
                    "limbs, point at their ends with {}.",
                    in_words(missing)));
  }
  if (facts.pixel_art) notes.emplace_back("It is pixel art, and keeps its colours and hard edges.");
  if (!facts.pivots.empty())
    notes.push_back(fmt::format("The editor's pivots place {}.", in_words(facts.pivots)));
  if (const auto items = all_left_out(facts); !items.empty())
    notes.push_back(fmt::format("Left out {}.", in_words(items)));
  if (facts.svg && !facts.named && !facts.sticker_asked) {
    notes.emplace_back(
        "No layer is named as an arm or a leg. To keep layer names, save as Inkscape SVG and not Plain "
        "SVG in Inkscape, or tick 'Include \"id\" attribute' when you export from Figma.");
  }
  return notes;
}

}  // namespace sprite::detail
