#pragma once

#include <string_view>

#include <sprite/clip.hpp>

#include "core/report.hpp"

namespace sprite::detail {

/// A stock clip as `body` plays it. Throws `Error` for an unknown name.
ClipDef stock_clip(std::string_view name, Body body);

/// The name of the stock clip that `def` changes; empty if it starts from nothing.
std::string stock_source(const ClipDef& def);

/// That clip, or a blank one. An unknown `like` is reported.
ClipDef starting_point(const ClipDef& def, Body body, const Report& report);

}  // namespace sprite::detail
