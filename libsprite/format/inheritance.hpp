#pragma once

#include "format/document.hpp"

namespace sprite::detail {

/// The document that results when `changes` says `like` the character in `base`. Tables merge key by key.
/// A part with the `id` of one in `base` changes it, or takes it away with `remove`; any other is added, in
/// front, or where `before` or `after` says. `report` is at the root of `changes`.
Value inherit(Value base, const Value& changes, const Report& report);

}  // namespace sprite::detail
