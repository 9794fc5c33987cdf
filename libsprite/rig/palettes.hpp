#pragma once

#include <string>
#include <vector>

#include <sprite/color.hpp>
#include <sprite/definition.hpp>

#include "core/report.hpp"

namespace sprite::detail {

/// The entries that every palette has.
const ColorTable& base_colors();

/// Lays `top` over `table`, folding names.
void overlay(ColorTable& table, const ColorTable& top);

/// Reports each value of `table` that is neither a colour nor, in the end, one of `all`.
void check_colors(const ColorTable& table, const ColorTable& all, const Report& report);

/// Reports a `fill` or the like that is neither an entry of `all` nor a colour.
void check_color(const std::string& text, const ColorTable& all, const Report& report);

/// Follows references between entries. One that leads nowhere is black.
Palette resolve(const ColorTable& table);

/// A checked `fill` or the like.
Color resolve(const std::string& text, const Palette& palette);

}  // namespace sprite::detail
