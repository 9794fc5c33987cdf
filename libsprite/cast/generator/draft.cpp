#include "cast/generator/draft.hpp"

#include <fmt/format.h>

#include <cassert>

namespace sprite::detail::seeded {

std::string pair_text(Vec pair) { return text(pair.x) == text(pair.y) ? text(pair.x) : text(pair); }

std::string joint_line(std::string_view name, Vec at, std::string_view extra) {
  return extra.empty() ? fmt::format("{} = {}\n", name, text(at))
                       : fmt::format("{} = {{ at = {}, {} }}\n", name, text(at), extra);
}

std::string part_lines(const Spot& spot, std::string_view entry, const Style& style) {
  std::string lines =
      fmt::format("id = \"{}\"\njoint = \"{}\"\n{}\nfill = \"{}\"\n", spot.id, spot.joint, entry, style.fill);
  const auto add = [&](bool wanted, std::string_view key, std::string_view value) {
    if (wanted) lines += fmt::format("{} = {}\n", key, value);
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
  if (!style.extra.empty()) lines += fmt::format("{}\n", style.extra);
  return lines;
}

void Draft::joint(std::string_view name, Vec at, std::string_view extra) {
  joints_.push_back({std::string(name), at, std::string(extra)});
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
  parts_.push_back({.spot = spot,
                    .style = style,
                    .lines = fmt::format("\n{}[[part]]\n{}", comment_, part_lines(spot, entry, style)),
                    .whole = spot.id});
  // The line may not outlive this call.
  parts_.back().style.extra = {};
  comment_.clear();
}

void Draft::draw(const Spot& spot, std::string_view data, const Style& style) {
  part(spot, Shape(data, spot.place).entry(), style);
  parts_.back().data = data;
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
    parts_.back().whole = spot.id;
    parts_.back().motif = motif;
  }
  assert(motif.empty() || !outer.empty());
}

void Draft::set_form(std::string_view id, std::string_view form) {
  for (Part& part : parts_) {
    if (part.spot.id == id) part.lines += fmt::format("form = \"{}\"\n", form);
  }
}

void Draft::harden(std::string_view joint) {
  std::string& extra = std::ranges::find(joints_, joint, &Joint::name)->extra;
  extra += extra.empty() ? "hard = true" : ", hard = true";
}

const Draft::Part* Draft::find(std::string_view id) const {
  const auto found = std::ranges::find_if(parts_, [&](const Part& part) { return part.spot.id == id; });
  return found == parts_.end() ? nullptr : &*found;
}

Vec Draft::joint_at(std::string_view name) const {
  const auto found = std::ranges::find(joints_, name, &Joint::name);
  assert(found != joints_.end());
  return found->at;
}

std::string Draft::tables() const {
  std::string joints;
  for (const Joint& joint : joints_) joints += joint_line(joint.name, joint.at, joint.extra);
  std::string parts;
  for (const Part& part : parts_) parts += part.lines;
  return fmt::format(
      "\n# Pivots, in design units from between the feet; y points down.\n[joint]\n{}"
      "\n# Where accessories go.\n[socket]\n{}"
      "\n# The parts follow, from back to front.\n{}",
      joints, sockets_, parts);
}

}  // namespace sprite::detail::seeded
