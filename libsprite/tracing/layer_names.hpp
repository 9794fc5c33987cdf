#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "picture/svg_file.hpp"

// What the names that artists give to layers say about a figure.

namespace sprite::detail {

enum class Role : std::uint8_t { none, backdrop, torso, head, tail, arm, hand, leg, foot, ear, wing };
enum class Side : std::uint8_t { unknown, near, far };

Role role_of(const SvgElement& element);
/// "Left" and "right" say nothing: the artist's may not be the figure's.
Side side_of(const SvgElement& element);
/// The same where "front" and "back" are the ends of an animal.
Side strict_side_of(const SvgElement& element);
/// Whether a leg's name is one that only an animal's has, such as "hind leg" or "far front leg".
bool names_animal_leg(const SvgElement& element);
/// Whether it is the head, and not something on it.
bool names_whole_head(const SvgElement& element);
bool is_plural(const SvgElement& element);
bool is_shadow(const SvgElement& element);
/// Whether a layer that is no part of the body may move with one that has this role.
bool may_go_with(const SvgElement& element, Role role);
/// Whether a group holds parts that move on their own.
bool comes_apart(const SvgElement& group, Role role);

/// One drawing of the eyes or of the mouth.
struct Expression {
  std::string_view feature{};  ///< "eyes", "mouth" or empty.
  std::string_view state{};    ///< Empty if the name gives none.
};

/// `feature` is that of the group around it.
Expression expression_of(const SvgElement& element, std::string_view feature);
bool holds_expressions(const SvgElement& group, std::string_view feature);
/// The states for which `expression` is the best of those `drawn`; empty if that is all of them.
std::vector<std::string> states_showing(const Expression& expression, std::span<const Expression> drawn);

}  // namespace sprite::detail
