#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>

#include "core/names.hpp"

#include "motion/channels.hpp"
#include "raster/outline.hpp"
#include "raster/plain_painter.hpp"
#include "rig/character_data.hpp"
#include "rig/figure_drawing.hpp"
#include "rig/palettes.hpp"

namespace sprite {
namespace detail {
namespace {

/// Darkening leans towards the hue of the shadows, which keeps warm colours from turning muddy.
Color toned(const Color& color, double tone, const Color& shade) {
  const auto depth = [](double channel) { return 0.02 - std::log(std::max(channel, 0.05)); };
  if (tone >= 0) return color.toned(tone);
  const double mean = (depth(shade.r) + depth(shade.g) + depth(shade.b)) / 3;
  const auto kept = [&](double channel) { return std::pow(1 + tone, depth(channel) / mean); };
  return {color.r * kept(shade.r), color.g * kept(shade.g), color.b * kept(shade.b), color.a};
}

Paint soft_shading(const Color& base, const Rect& bounds) {
  const Point radius{bounds.width / 2, bounds.height / 2};
  const double size = std::max({radius.x, radius.y, 0.001});
  const Point to_centre{0.35 * radius.x, 0.45 * radius.y};
  return {.ramp = std::make_shared<const Ramp>(
              std::vector<Ramp::Stop>{{0, base.toned(0.28)}, {0.55, base}, {1, base.toned(-0.2)}}),
          .space = Transform::translation(Point{bounds.x, bounds.y} + radius - to_centre),
          .radial = true,
          .start_radius = 0.05 * size,
          .end_centre = to_centre,
          .end_radius = 1.12 * size};
}

/// A transparent stop takes the colour of the stop on each side, or the way to it would pass through grey.
std::vector<Ramp::Stop> with_clean_fades(const std::vector<Ramp::Stop>& stops) {
  std::vector<Ramp::Stop> result;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    if (stops[i].color.a > 0) {
      result.push_back(stops[i]);
      continue;
    }
    for (const std::size_t side : {i == 0 ? i : i - 1, std::min(i + 1, stops.size() - 1)})
      result.push_back({stops[i].at, {stops[side].color.r, stops[side].color.g, stops[side].color.b, 0}});
  }
  return result;
}

PartColors colors_of(const Part& part, const Palette& palette) {
  const auto paint_color = [&](const std::string& text, double tone) {
    Color color = toned(resolve(text, palette), tone, palette["shade"]);
    color.a *= part.opacity;
    return color;
  };
  PartColors colors{{.color = paint_color(part.fill, part.tone)}, paint_color(part.ink_color, 0)};
  if (part.gradient) {
    std::vector<Ramp::Stop> stops;
    stops.reserve(part.gradient->stops.size());
    for (const GradientStop& stop : part.gradient->stops)
      stops.push_back({stop.at, paint_color(stop.color, part.tone)});
    const Point from = part.gradient->from;
    const Point axis = part.gradient->to - from;
    colors.fill.ramp = std::make_shared<const Ramp>(with_clean_fades(stops));
    colors.fill.space = {axis.x, axis.y, -axis.y, axis.x, from.x, from.y};
    colors.fill.radial = part.gradient->radial;
  } else if (part.shade == Shade::soft) {
    colors.fill = soft_shading(colors.fill.color, part.bounds);
  }
  if (part.picture) colors.fill = {.color = {0, 0, 0, part.opacity}};
  return colors;
}

std::vector<PartColors> colors_of(const Figure& figure, const LookData& look) {
  std::vector<PartColors> all;
  all.reserve(figure.parts.size());
  for (const Part& part : figure.parts) {
    all.push_back(colors_of(part, look.palette));
    all.back().hidden =
        std::ranges::any_of(look.worn, [&](const Worn& worn) { return worn.socket->name == part.hidden_by; });
  }
  return all;
}

/// Sorted, folded and checked.
std::vector<std::string> choose_accessories(const CharacterData& character,
                                            const std::vector<std::string>& wear) {
  std::vector<std::string> names;
  for (const std::string& wanted : wear) {
    const auto found = character.accessories.find(folded(wanted));
    if (found == character.accessories.end())
      throw Error(unknown_name("accessory", wanted, keys_of(character.accessories)));
    if (find_socket(character.sockets, found->second->socket) == nullptr) {
      throw Error(fmt::format("{} cannot wear '{}': it has no '{}' socket", character.name, found->first,
                              found->second->socket));
    }
    names.push_back(found->first);
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

ColorTable choose_colors(const CharacterData& character, const LookOptions& options,
                         const std::vector<std::string>& worn) {
  ColorTable changes;
  if (const std::string skin = folded(options.skin); !skin.empty() && skin != "default") {
    const auto found = character.skins.find(skin);
    if (found == character.skins.end()) {
      std::vector<std::string> names = keys_of(character.skins);
      names.insert(names.begin(), "default");
      throw Error(character.name + ": " + unknown_name("skin", options.skin, names));
    }
    changes = found->second;
  }
  ColorTable colors;
  for (const std::string& name : worn) overlay(colors, character.accessories.at(name)->palette);
  overlay(colors, character.palette);

  for (const auto& [name, value] : options.colors) {
    const std::string key = folded(name);
    const auto has_it = [&](const auto& accessory) { return accessory.second->palette.contains(key); };
    if (!colors.contains(key) && std::ranges::none_of(character.accessories, has_it)) {
      throw Error(character.name + ": " + unknown_name("palette entry", name, keys_of(colors)));
    }
    changes[key] = value;
  }
  // The colours of what is not worn make no difference.
  std::erase_if(changes, [&](const auto& change) { return !colors.contains(change.first); });
  overlay(colors, changes);
  require([&](const Report& report) { check_colors(changes, colors, report); });
  return colors;
}

/// All that sets a look apart from others of its character.
std::string identity_of(const LookData& look) {
  std::string text =
      fmt::format("{} {}\n{}\n", look.outline.width, look.outline.ring, fmt::join(look.worn_names, "\n"));
  for (const auto& [name, c] : look.palette.entries())
    fmt::format_to(std::back_inserter(text), "\n{} {} {} {}", c.r, c.g, c.b, c.a);
  return text;
}

void dress(LookData& look, const ColorTable& colors) {
  static std::atomic<std::uint64_t> next_id{1};
  const CharacterData& character = *look.character;
  look.id = next_id++;
  require([&](const Report& report) {
    for (const std::string& name : look.worn_names) {
      const AccessoryDef& def = *character.accessories.at(name);
      look.worn.push_back({find_socket(character.sockets, def.socket),
                           compile_accessory(def, character.ink, colors, report["accessory"][name]),
                           {}});
    }
  });
  look.colors = colors_of(character.figure, look);
  for (Worn& worn : look.worn) worn.colors = colors_of(worn.figure, look);
}

}  // namespace
}  // namespace detail

Look Character::look(const LookOptions& options) const {
  detail::LookData look;
  look.character = data_;
  look.worn_names = detail::choose_accessories(*data_, options.wear);
  const ColorTable colors = detail::choose_colors(*data_, options, look.worn_names);
  look.palette = detail::resolve(colors);
  look.outline = {options.outline.value_or(data_->outline), look.palette["outline"],
                  options.ring.value_or(data_->ring), look.palette["ring"]};
  detail::check_outline(look.outline, 1);

  detail::LookRegistry& registry = data_->registry;
  const std::string identity = detail::identity_of(look);
  const std::scoped_lock lock(registry.mutex);
  if (registry.looks.size() >= registry.sweep_at) {
    std::erase_if(registry.looks, [](const auto& entry) { return entry.second.expired(); });
    registry.sweep_at = 2 * registry.looks.size() + 16;
  }
  std::weak_ptr<const detail::LookData>& slot = registry.looks[identity];
  if (auto existing = slot.lock()) return Look(std::move(existing));
  detail::dress(look, colors);
  auto made = std::make_shared<const detail::LookData>(std::move(look));
  slot = made;
  return Look(std::move(made));
}

std::uint64_t Look::id() const { return data_->id; }
Character Look::character() const { return Character(data_->character); }
const Palette& Look::palette() const { return data_->palette; }
const Outline& Look::outline() const { return data_->outline; }
const std::vector<std::string>& Look::worn() const { return data_->worn_names; }

void Look::paint(cairo_t* cr, const Pose& pose) const {
  detail::paint_plain(cr, detail::draw_figure(*data_, detail::sanitized(pose), detail::density_of(cr)));
}

}  // namespace sprite
