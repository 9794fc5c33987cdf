#pragma once

#include <string_view>

#include <sprite/clip.hpp>

namespace sprite::detail {

/// What `body` does differently from a biped in the stock clip called `name`.
ClipDef body_changes(std::string_view name, Body body);

}  // namespace sprite::detail
