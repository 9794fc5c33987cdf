#pragma once

#include <span>

#include "format/document.hpp"

namespace sprite::detail {

/// The document that results when `changes` says `like` the character in `base`. Tables merge key by key.
/// A part with the `id` of one in `base` changes it, or takes it away with `remove`; any other is added, in
/// front, or where `before` or `after` says. `report` is at the root of `changes`.
Value inherit(Value base, const Value& changes, const Report& report);

/// Takes from a built-in what `changes` describes afresh instead of changing: its own way of doing a stock
/// move, its own cut of an accessory, and where a body with no arms holds things. `builtin` may have had the
/// files `between` laid over it; what they have changed is theirs, and stays.
void give_way(Value& builtin, const Value& changes, std::span<const Value> between, bool has_arms);

}  // namespace sprite::detail
