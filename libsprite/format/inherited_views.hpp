#pragma once

#include <set>

#include "format/document.hpp"

namespace sprite::detail {

/// Lays the views of `changes` over those of `base`, which has had its parts changed already. What `base`
/// drew of a part that is among the ids that are `gone`, or has changed its shape is dropped, so that the
/// part is derived instead.
void inherit_views(Value& base, const Value& changes, const std::set<std::string>& gone);

}  // namespace sprite::detail
