#include "look_arguments.hpp"

#include <algorithm>

#include <sprite/error.hpp>
#include <sprite/limits.hpp>
#include <sprite/still.hpp>

namespace sprite::cli {
namespace {

LookOptions options_from(const LookArguments& arguments) {
  if (arguments.scale && arguments.height > 0) throw UsageError("give --scale or --height, not both");
  LookOptions options{.skin = arguments.skin,
                      .wear = arguments.wear,
                      .outline = arguments.outline,
                      .ring = arguments.ring,
                      .effects = arguments.effects,
                      .pixel = arguments.pixel,
                      .zoom = arguments.zoom,
                      .portrait = arguments.portrait};
  if (arguments.palette) options.palette = load_palette(*arguments.palette);
  if (arguments.zoom > 1 && !arguments.is_pixel_art())
    throw UsageError("--zoom magnifies pixel art: give --pixel too, or use --scale");
  for (const std::string& setting : arguments.colors) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos)
      throw UsageError("--color takes NAME=VALUE, such as fur=#f2a541, not '" + setting + "'");
    options.colors.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
  }
  return options;
}

bool accepts(const Character& character, const LookOptions& options) {
  try {
    (void)character.look(options);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void LookArguments::declare(Command& command) {
  command.option("--scale", scale, "Pixels to a design unit; characters are about 64 units tall")
      .value_name("N")
      .range(limits::min_density, limits::max_density);
  command.option("--height", height, "In place of --scale: pixels from head to foot, with nothing worn")
      .value_name("N")
      .range(1, limits::frame_side);
  command.option("--skin", skin, "One of the character's skins").value_name("NAME");
  command.option("--color,--colour", colors, "Replace a palette entry; may be repeated")
      .value_name("NAME=VALUE");
  command.option("--wear", wear, "Accessories, or a person's clothes; hat=none takes a hat off")
      .value_name("A,B")
      .commas();
  command.option("--outline", outline, "Width of the sticker outline")
      .value_name("WIDTH")
      .range(0, limits::line_width);
  command.option("--ring", ring, "Width of a second, white band outside it")
      .value_name("WIDTH")
      .range(0, limits::line_width);
  moves.declare(command);
  command.flag("!--no-effects", effects, "Leave out the clips' effects and flashes");
  command.flag("--portrait", portrait, "Head and shoulders in a square of 64 units, for a dialogue box");
  command.flag("--pixel", pixel, "Draw pixel art, as large as --scale or --height says");
  command.option("--palette", palette, "Draw pixel art in the colours of a .hex or .gpl file")
      .value_name("FILE");
  command.option("--zoom", zoom, "Magnify pixel art, so that each pixel is N by N")
      .value_name("N")
      .range(1, limits::pixel_zoom);
}

double LookArguments::scale_of(const Look& look, double usual) const {
  if (height > 0) return scale_for_height(look, height * zoom);
  return scale.value_or(is_pixel_art() ? 1 : usual) * zoom;
}

Look LookArguments::look(const std::string& character) const { return looks({character}).front(); }

std::vector<Look> LookArguments::looks(const std::vector<std::string>& characters) const {
  const LookOptions options = options_from(*this);
  std::vector<Character> cast;
  cast.reserve(characters.size());
  for (const std::string& name : characters) cast.push_back(moves.open(name));
  // What nobody accepts is left in, for `look` to report.
  const auto skips = [&](const Character& character, const LookOptions& alone) {
    return cast.size() > 1 && !accepts(character, alone) &&
           std::ranges::any_of(cast, [&](const Character& other) { return accepts(other, alone); });
  };
  std::vector<Look> dressed;
  for (const Character& character : cast) {
    LookOptions own = options;
    if (skips(character, {.skin = own.skin})) own.skin.clear();
    std::erase_if(own.colors, [&](const auto& color) { return skips(character, {.colors = {color}}); });
    std::erase_if(own.wear,
                  [&](const auto& name) { return wear_what_fits && skips(character, {.wear = {name}}); });
    dressed.push_back(character.look(own));
  }
  if (const auto unworn = unworn_colors(dressed); !unworn.empty() && !allows_unworn_colors)
    throw UsageError("--color has no effect: '" + unworn.front().first +
                     "' belongs to an accessory that is not worn");
  return dressed;
}

std::vector<std::pair<std::string, std::string>> LookArguments::unworn_colors(
    std::span<const Look> looks) const {
  auto unworn = options_from(*this).colors;
  std::erase_if(unworn, [&](const auto& color) {
    return std::ranges::any_of(
        looks, [&](const Look& look) { return look.palette().find(color.first).has_value(); });
  });
  return unworn;
}

}  // namespace sprite::cli
