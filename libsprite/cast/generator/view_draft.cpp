#include "cast/generator/view_draft.hpp"

#include <fmt/format.h>

#include <utility>

namespace sprite::detail::seeded {
namespace {

/// How far down the picture a point shows for each unit that it is nearer, as in the derived views.
constexpr Fixed pitch = 0.35;

std::string id_of(std::string_view whole, const Layer& layer) {
  return layer.id.empty() ? std::string(whole) : fmt::format("{}_{}", whole, layer.id);
}

const Layer* layer_for(const Draft::Part& part, std::span<const Layer> layers, std::string_view motif) {
  const auto found = std::ranges::find_if(layers, [&](const Layer& layer) {
    return layer.motif == motif && id_of(part.whole, layer) == part.spot.id;
  });
  return found == layers.end() ? nullptr : &*found;
}

}  // namespace

Vec ViewDraft::seen(Vec point, Fixed out) const {
  return {point.x * profile_ - out * approach_, point.y + pitch * (point.x * approach_ + out * profile_)};
}

void ViewDraft::joint(std::string_view name, Vec at, std::string_view extra) {
  joints_ += joint_line(name, at, extra);
}

std::string& ViewDraft::lines_of(const std::string& id) {
  const auto found = std::ranges::find(changes_, id, &Change::id);
  if (found != changes_.end()) return found->lines;
  return changes_.emplace_back(Change{id, fmt::format("id = \"{}\"\n", id)}).lines;
}

void ViewDraft::set(const std::string& id, std::string_view line) {
  lines_of(id) += fmt::format("{}\n", line);
}

void ViewDraft::remove(std::string_view whole) {
  for (const Draft::Part& part : side_.parts()) {
    const Draft::Part* host = side_.find(part.spot.clip);
    if (part.whole == whole && (host == nullptr || host->whole != whole)) set(part.spot.id, "remove = true");
  }
}

void ViewDraft::put(const Spot& spot, Order& order) {
  if (spot.clip.empty() && !order.before.empty()) set(spot.id, fmt::format("before = \"{}\"", order.before));
  if (order.after.empty()) return;
  if (spot.clip.empty()) set(spot.id, fmt::format("after = \"{}\"", order.after));
  order.after = spot.id;
}

void ViewDraft::reorder(std::string_view whole, Order order) {
  for (const Draft::Part& part : side_.parts()) {
    if (part.whole == whole || part.spot.clip == whole) put(part.spot, order);
  }
}

void ViewDraft::draw(const Spot& spot, std::string_view data, Style style) {
  const std::string entry = Shape(data, spot.place).entry();
  last_drawn_ = spot.id;
  if (side_.find(spot.id) != nullptr) {
    set(spot.id, entry);
    if (style.stroke.x > 0) set(spot.id, "stroke = " + pair_text(style.stroke * spot.place.size()));
    return;
  }
  // The palette has only the side's colours, so a tone of the coat stands in for any other.
  if (style.fill != "ink" && !side_.uses(style.fill)) {
    style.tone = style.tone + (style.fill == "light" ? 0.6 : -0.2);
    style.fill = "coat";
  }
  lines_of(spot.id) = part_lines(spot, entry, style);
}

void ViewDraft::stamp(const Spot& spot, std::span<const Layer> layers, std::string_view motif, Order order) {
  std::string outer = spot.id;
  for (const Layer& layer : layers) {
    if (layer.motif != motif) continue;
    Spot own = spot;
    own.id = id_of(spot.id, layer);
    if (const Draft::Part* part = side_.find(own.id)) {
      own.clip = part->spot.clip;
    } else if (layer.style.inside) {
      own.clip = outer;
    }
    if (own.clip == spot.clip) outer = own.id;
    draw(own, layer.data, layer.style);
    put(own, order);
  }
}

void ViewDraft::replace(std::string_view whole, const Place& place, std::span<const Layer> layers,
                        std::string_view motif, Order order) {
  for (const Draft::Part& part : side_.parts()) {
    if (part.whole == whole && layer_for(part, layers, motif) == nullptr) set(part.spot.id, "remove = true");
  }
  Spot spot = side_.find(whole)->spot;
  spot.place = place;
  spot.merge = false;
  stamp(spot, layers, motif, std::move(order));
}

void ViewDraft::redraw(std::string_view whole, const Place& place, std::span<const Layer> layers,
                       std::string_view motif) {
  for (const Draft::Part& part : side_.parts()) {
    if (part.whole != whole) continue;
    const Layer* layer = layer_for(part, layers, motif);
    draw({part.spot.id, part.spot.joint, place}, layer != nullptr ? layer->data : part.data, {});
  }
}

std::string ViewDraft::tables(std::string_view comment) const {
  std::string tables = joints_.empty() ? "" : fmt::format("\n[view.{}.joint]\n{}", name_, joints_);
  for (const Change& change : changes_) tables += fmt::format("\n[[view.{}.part]]\n{}", name_, change.lines);
  return tables.empty() ? "" : fmt::format("\n# {}{}", comment, tables);
}

}  // namespace sprite::detail::seeded
