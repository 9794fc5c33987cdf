#pragma once

#include <span>
#include <string>
#include <vector>

#include <sprite/character.hpp>

namespace sprite::detail {

/// `names`, with the clips that all the looks share in place of each "all" and each group's name.
std::vector<std::string> with_groups_spelled_out(std::span<const Look> looks,
                                                 const std::vector<std::string>& names);

}  // namespace sprite::detail
