#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include <sprite/clip.hpp>

#include "cast/generator/traits.hpp"

namespace sprite::detail::seeded {

/// The name of each motif that a creature is drawn with; empty for one that it lacks.
struct Features {
  std::string_view kind{};
  std::string_view head{};
  std::string_view ears{};
  std::string_view crown{};  ///< Horns, or what grows on top of the head.
  std::string_view muzzle{};
  std::string_view mask{};  ///< The markings of the face.
  std::string_view tail{};
  std::string_view wings{};
  std::string_view pattern{};  ///< The markings of the trunk.
  std::string_view build{};    ///< What the body makes of it: a shell, a mane, the shape of a blob.
  std::string_view collar{};
  bool one_eye = false;
};

inline bool is_among(std::string_view motif, std::initializer_list<std::string_view> motifs) {
  return std::ranges::count(motifs, motif) > 0;
}

inline bool is_bird(const Features& features) { return is_among(features.muzzle, {"beak", "bill"}); }

/// Features that look right together on this body.
Features choose_features(const Traits& traits, Body body);

}  // namespace sprite::detail::seeded
