#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <sprite/clip.hpp>

#include "core/report.hpp"

namespace sprite::detail {

/// Reads a file of moves, and hands its clips to `validate` with the report for its `clip` table. If either
/// finds faults, throws an `Error` that lists them, with their lines in `file`. `channels` are the names that
/// the character gives its own.
std::vector<ClipDef> read_moves(
    std::string_view text, const std::string& file, std::span<const std::string> channels,
    const std::function<void(const std::vector<ClipDef>&, const Report&)>& validate);

}  // namespace sprite::detail
