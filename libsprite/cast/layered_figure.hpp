#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "picture/picture_file.hpp"

namespace sprite::detail {

/// A guess at how a picture comes apart. Positions are picture units.
struct LayeredFigure {
  struct Piece {
    std::string joint{};
    std::vector<std::string> elements{};  ///< Empty for the whole picture.
    std::optional<Rect> crop{};
    std::string feature{};  ///< "eyes" or "mouth", if it shows only in some of their states.
    std::vector<std::string> states{};
  };

  bool biped = false;  ///< Otherwise it is a sticker in one piece.
  Rect bounds{};
  Point feet{};
  std::vector<std::pair<std::string, Point>> joints{};
  std::vector<Piece> pieces{};          ///< Back to front.
  std::vector<std::string> left_out{};  ///< Backgrounds.
};

/// Goes by the names of an SVG's layers, and finds the pivots from their ink. Throws `Error` if there is
/// none.
LayeredFigure guess_figure(const PictureFile& picture);

}  // namespace sprite::detail
