#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <sprite/character.hpp>

#include "arguments.hpp"
#include "moves_argument.hpp"

namespace sprite::cli {

/// The options of every command that draws.
struct LookArguments {
  void declare(Command& command);

  /// Opens a built-in or a file, and dresses it.
  [[nodiscard]] Look look(const std::string& character) const;
  /// The same for several. A skin or a colour applies to those that have it, and some must.
  [[nodiscard]] std::vector<Look> looks(const std::vector<std::string>& characters) const;

  /// The scale to bake a look at. `usual` is the command's default, which pixel art does not take.
  [[nodiscard]] double scale_of(const Look& look, double usual = 1) const;
  [[nodiscard]] bool is_pixel_art() const { return pixel || palette; }
  /// The colours that none of `looks` has, since they belong to accessories that are not worn.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> unworn_colors(
      std::span<const Look> looks) const;

  std::optional<double> scale;
  std::optional<double> outline;
  std::optional<double> ring;
  std::string skin;
  std::vector<std::string> colors;
  std::vector<std::string> wear;
  MovesArgument moves;
  bool effects = true;
  bool pixel = false;
  std::optional<std::string> palette;
  int zoom = 1;
  int height = 0;
  bool portrait = false;
  bool wear_what_fits = false;  ///< Treats accessories as `looks` does skins, instead of asking all to fit.
  bool allows_unworn_colors = false;
};

}  // namespace sprite::cli
