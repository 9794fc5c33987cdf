#include "cast/generator/draft.hpp"

#include <fmt/format.h>

#include <cassert>

namespace sprite::detail::seeded {
namespace {

/// One number if both are the same.
std::string pair_text(Vec pair) { return text(pair.x) == text(pair.y) ? text(pair.x) : text(pair); }

}  // namespace

void Draft::joint(std::string_view name, Vec at, std::string_view extra) {
  joints_ += extra.empty() ? fmt::format("{} = {}\n", name, text(at))
                           : fmt::format("{} = {{ at = {}, {} }}\n", name, text(at), extra);
}

void Draft::socket(std::string_view name, std::string_view joint, const Place& place,
                   std::string_view before) {
  sockets_ += fmt::format("{} = {{ joint = \"{}\", at = {}, scale = {}", name, joint, text(place.at),
                          pair_text(place.scale));
  if (place.degrees != 0) sockets_ += fmt::format(", rotate = {}", text(place.degrees));
  if (!before.empty()) sockets_ += fmt::format(", before = \"{}\"", before);
  sockets_ += " }\n";
}

void Draft::comment(std::string_view words) { comment_ = fmt::format("# {}\n", words); }

void Draft::part(const Spot& spot, std::string_view entry, const Style& style) {
  if (!comment_.empty()) section_start_ = spot.id;
  colors_.insert(style.fill);
  parts_ += fmt::format("\n{}[[part]]\nid = \"{}\"\njoint = \"{}\"\n{}\nfill = \"{}\"\n", comment_, spot.id,
                        spot.joint, entry, style.fill);
  comment_.clear();
  const auto add = [&](bool wanted, std::string_view key, std::string_view value) {
    if (wanted) parts_ += fmt::format("{} = {}\n", key, value);
  };
  add(style.tone + spot.tone != 0, "tone", text(style.tone + spot.tone));
  add(style.cel > 0, "shade", "\"cel\"");
  add(style.cel > 0, "depth", text(style.cel));
  add(style.cel == 0 && spot.clip.empty() && entry.starts_with("blob"), "shade", "\"flat\"");
  add(style.stroke.x > 0, "stroke", pair_text(style.stroke * spot.place.size()));
  add(style.ink.x >= 0, "ink", pair_text(style.ink));
  add(!spot.clip.empty(), "clip", fmt::format("\"{}\"", spot.clip));
  add(spot.clip.empty() && (style.merge || spot.merge), "merge", "true");
  add(spot.clip.empty() && !spot.hidden_by.empty(), "hidden_by", fmt::format("\"{}\"", spot.hidden_by));
  if (!style.extra.empty()) parts_ += fmt::format("{}\n", style.extra);
}

void Draft::draw(const Spot& spot, std::string_view data, const Style& style) {
  part(spot, Shape(data, spot.place).entry(), style);
}

void Draft::limb(const Spot& spot, Vec widths, const Style& style) {
  part(spot, fmt::format("limb = {{ width = {} }}", pair_text(widths)), style);
}

void Draft::stamp(const Spot& spot, std::span<const Layer> layers, std::string_view motif,
                  std::string_view coat) {
  std::string outer;
  for (const Layer& layer : layers) {
    if (layer.motif != motif) continue;
    Spot own = spot;
    if (!layer.id.empty()) own.id = fmt::format("{}_{}", spot.id, layer.id);
    own.merge = spot.merge && outer.empty();
    if (layer.style.inside) {
      own.clip = outer;
    } else {
      outer = own.id;
    }
    Style style = layer.style;
    if (style.fill == "coat") style.fill = coat;
    draw(own, layer.data, style);
  }
  assert(motif.empty() || !outer.empty());
}

std::string Draft::tables() const {
  return fmt::format(
      "\n# Pivots, in design units from between the feet; y points down.\n[joint]\n{}"
      "\n# Where accessories go.\n[socket]\n{}"
      "\n# The parts follow, from back to front.\n{}",
      joints_, sockets_, parts_);
}

}  // namespace sprite::detail::seeded
