#pragma once

#include <string>
#include <string_view>

#include "cast/generator/draft.hpp"

namespace sprite::detail::seeded {

struct Leg {
  std::string name;  ///< "near", "front_far" or the like.
  Vec hip;
  Vec foot;
  Fixed bend;  ///< How far the knee is ahead of the straight line, as a share of its length.
  Vec widths;
  std::string_view fill;
  std::string_view foot_data;  ///< With the ankle at the origin.
  Vec foot_scale{1, 1};
  std::string_view foot_fill;
  bool merge = false;  ///< Shares its ink line with the part before.
};

/// Writes the leg's three joints and its two parts.
inline void draw_leg(Draft& draft, const Leg& leg) {
  const Vec along = leg.foot - leg.hip;
  const Fixed tone = leg.name.ends_with("far") ? far_tone : 0;
  const std::string top = "leg_" + leg.name;
  const std::string end = "foot_" + leg.name;
  draft.joint(top, leg.hip);
  draft.joint("knee_" + leg.name, leg.hip + along * 0.5 + Vec{along.y, -along.x} * leg.bend);
  draft.joint(end, leg.foot);
  draft.limb({.id = top, .joint = top, .tone = tone}, leg.widths, {.fill = leg.fill, .merge = leg.merge});
  draft.draw({end, end, {leg.foot, leg.foot_scale}, tone}, leg.foot_data,
             {.fill = leg.foot_fill, .merge = true});
}

}  // namespace sprite::detail::seeded
