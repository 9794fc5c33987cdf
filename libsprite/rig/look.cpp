#include <fmt/format.h>
#include <boost/container_hash/hash.hpp>

#include <atomic>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "motion/channels.hpp"
#include "raster/outline.hpp"
#include "raster/plain_painter.hpp"
#include "rig/character_data.hpp"
#include "rig/figure_drawing.hpp"
#include "rig/palettes.hpp"
#include "rig/portrait.hpp"
#include "rig/wardrobe/wardrobe.hpp"

namespace sprite {
namespace detail {
namespace {

/// Two accessories cannot share a slot.
void check_slots(const CharacterData& character, const std::vector<std::string>& names) {
  std::map<std::string, const std::string*> taken;
  for (const std::string& name : names) {
    const std::string slot = folded(character.accessories.at(name)->slot);
    const auto [holder, is_free] = taken.emplace(slot, &name);
    if (is_free || slot.empty()) continue;
    throw Error(fmt::format("{} cannot wear '{}' and '{}' together: both take the '{}' slot", character.name,
                            *holder->second, name, slot));
  }
}

/// Sorted and checked.
std::vector<std::string> choose_accessories(const CharacterData& character,
                                            const std::vector<std::string>& wear) {
  std::vector<std::string> names;
  for (const std::string& wanted : wear) {
    const auto found = character.accessories.find(folded(wanted));
    if (found == character.accessories.end())
      throw Error(unknown_name("accessory", wanted, keys_of(character.accessories)));
    names.push_back(found->first);
  }
  std::ranges::sort(names, NameOrder{});
  names.erase(std::unique(names.begin(), names.end()), names.end());
  check_slots(character, names);
  return names;
}

ColorTable choose_colors(const CharacterData& character, const LookOptions& options, const Attire& attire) {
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
  for (const std::string& name : attire.accessories) overlay(colors, character.accessories.at(name)->palette);
  overlay(colors, character.wardrobe ? attire.palette : character.palette);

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

void choose_pixels(LookData& look, const LookOptions& options) {
  require([&](const Report& report) {
    report["zoom"].within(options.zoom, 0, limits::pixel_zoom);
    if (options.palette.size() > limits::palette_colors)
      report["palette"].add(fmt::format("it can have at most {} colours", limits::palette_colors));
  });
  look.pixel = options.pixel || !options.palette.empty();
  look.zoom = look.pixel ? options.zoom : 0;
  for (const Color& color : options.palette)
    look.allowed_colors.push_back({unit(color.r), unit(color.g), unit(color.b)});
}

/// Whether two looks of one character come to the same thing.
bool alike(const LookData& a, const LookData& b) {
  return a.outline == b.outline && a.worn_names == b.worn_names && a.palette == b.palette &&
         a.effects == b.effects && a.pixel == b.pixel && a.zoom == b.zoom &&
         a.allowed_colors == b.allowed_colors && a.portrait == b.portrait;
}

std::size_t hash_of(const LookData& look) {
  std::size_t hash = boost::hash_value(std::tie(look.outline.width, look.outline.ring, look.worn_names));
  for (const auto& [name, c] : look.palette.entries())
    boost::hash_combine(hash, std::tie(c.r, c.g, c.b, c.a));
  return hash;
}

/// The caller holds the registry's lock.
const Turnaround& views_of(const CharacterData& character, const std::string& accessory,
                           const ColorTable& colors) {
  std::unique_ptr<const Turnaround>& views = character.registry.accessories[accessory];
  if (views) return *views;
  std::optional<AccessoryDef> own;
  if (character.deferred && character.deferred->has_accessory(accessory))
    own = character.deferred->accessory(accessory);
  const AccessoryDef& known = own ? *own : *character.accessories.at(accessory);
  const AccessoryDef& def = known.parts.empty() ? character.whole_accessory(known.name) : known;
  // The colours only serve to check names, so one figure does for every look.
  std::unique_ptr<const Turnaround> made;
  require([&](const Report& report) {
    made = compile_accessory(def, character.ink, colors, report["accessory"][accessory]);
  });
  views = std::move(made);
  return *views;
}

/// The caller holds the registry's lock.
std::shared_ptr<const Turnaround> figure_in(const CharacterData& character, const Attire& attire) {
  if (attire.figure.empty()) return character.views;
  auto& figures = character.registry.figures;
  if (const auto found = figures.find(attire.figure); found != figures.end()) {
    if (auto views = found->second.lock()) return views;
  }
  std::erase_if(figures, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<const Turnaround> views = character.wardrobe->figure_in(attire.outfit);
  figures[attire.figure] = views;
  return views;
}

void dress(LookData& look, const Attire& attire, const ColorTable& colors) {
  static std::atomic<std::uint64_t> next_id{1};
  const CharacterData& character = *look.character;
  look.id = next_id++;
  look.views = figure_in(character, attire);
  for (const std::string& name : attire.accessories) {
    const std::vector<Socket>& sockets = look.views->side().sockets;
    // A piece can bring a socket, and take it away again.
    const std::string& wanted = character.accessories.at(name)->socket;
    const Socket* socket = find_socket(sockets, wanted);
    if (socket == nullptr)
      throw Error(fmt::format("{} cannot wear '{}': it has no '{}' socket", character.name, name, wanted));
    look.worn.push_back({*character.accessories.at(name), static_cast<std::size_t>(socket - sockets.data()),
                         views_of(character, name, colors)});
  }
}

}  // namespace

const Worn* LookData::weapon() const {
  const Worn* found = nullptr;
  for (const Worn& one : worn) {
    if (one.def.weapon && (found == nullptr || same_name(one.def.socket, "hand_near"))) found = &one;
  }
  return found;
}

Holding holding_of(const Turnaround& views, const Worn* weapon) {
  if (weapon == nullptr) return {};
  const Socket& socket = views.side().sockets[weapon->socket];
  if (!socket.is_hand()) return {};
  Holding holding{weapon->def.weapon, socket.name == "hand_near", {}, weapon->def.pull * socket.scale.x};
  const Transform to_hand =
      Transform::rotation(socket.angle) * Transform::scaling(socket.scale.x, socket.scale.y);
  if (weapon->def.second_grip) holding.second_grip = to_hand(*weapon->def.second_grip - weapon->def.grip);
  return holding;
}

}  // namespace detail

Look Character::look(const LookOptions& options) const {
  auto made = std::make_shared<detail::LookData>();
  detail::LookData& look = *made;
  look.character = data_;
  detail::Attire attire =
      data_->wardrobe ? data_->wardrobe->choose(options.wear) : detail::Attire{.accessories = options.wear};
  attire.accessories = detail::choose_accessories(*data_, attire.accessories);
  look.worn_names = attire.accessories;
  look.worn_names.insert(look.worn_names.end(), attire.changes.begin(), attire.changes.end());
  const ColorTable colors = detail::choose_colors(*data_, options, attire);
  look.effects = options.effects;
  detail::choose_pixels(look, options);
  look.portrait = options.portrait;
  look.palette = detail::resolve(colors);
  look.outline = {options.outline.value_or(data_->outline), look.palette["outline"],
                  options.ring.value_or(data_->ring), look.palette["ring"]};
  detail::check_outline(look.outline, 1);

  detail::LookRegistry& registry = data_->registry;
  const std::size_t hash = detail::hash_of(look);
  const std::scoped_lock lock(registry.mutex);
  if (registry.looks.size() >= registry.sweep_at) {
    std::erase_if(registry.looks, [](const auto& entry) { return entry.second.expired(); });
    registry.sweep_at = 2 * registry.looks.size() + 16;
  }
  for (auto [entry, end] = registry.looks.equal_range(hash); entry != end;) {
    auto existing = entry->second.lock();
    if (existing && detail::alike(*existing, look)) return Look(std::move(existing));
    entry = existing ? std::next(entry) : registry.looks.erase(entry);
  }
  look.options = options;
  look.options.wear = std::vector<std::string>();
  std::erase_if(look.options.colors, [&](const auto& color) { return !look.palette.find(color.first); });
  detail::dress(look, attire, colors);
  if (look.portrait) look.portrait_maps = detail::frame_portraits(look);
  registry.looks.emplace(hash, made);
  return Look(std::move(made));
}

std::uint64_t Look::id() const { return data_->id; }
Character Look::character() const { return Character(data_->character); }
bool Look::portrait() const { return data_->portrait; }
const Palette& Look::palette() const { return data_->palette; }
const Outline& Look::outline() const { return data_->outline; }
const std::vector<std::string>& Look::worn() const { return data_->worn_names; }
bool Look::pixel() const { return data_->pixel; }
int Look::zoom() const { return data_->zoom; }

void Look::paint(cairo_t* cr, const Pose& pose) const {
  detail::paint_plain(cr, detail::draw_figure(*data_, detail::sanitized(pose), detail::density_of(cr)));
}

}  // namespace sprite
