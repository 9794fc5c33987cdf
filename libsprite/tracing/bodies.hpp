#pragma once

#include <optional>

#include "tracing/limbs.hpp"

// Each body scores the ways to take what sticks out of a silhouette for its limbs, and keeps the best.
// Positions are cells of the silhouette.

namespace sprite::detail {

/// Its body is a blob if it has neither arms nor legs.
DrawnSkeleton find_biped(Silhouette shape);

struct QuadrupedGuess {
  DrawnSkeleton skeleton;
  double evidence =
      0;  ///< That it stands as an animal does: under 1 for most bipeds, and over 2 for a horse.
};

QuadrupedGuess find_quadruped(const Silhouette& shape, std::optional<bool> faces_left = {});

/// An animal such as a bear, whose legs are too short and thick to stick out, by the feet that it stands on.
std::optional<DrawnSkeleton> find_stocky_animal(const Silhouette& shape, std::optional<bool> faces_left = {});

}  // namespace sprite::detail
