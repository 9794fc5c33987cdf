#pragma once

#include <string>

#include <sprite/character.hpp>

// The character files that `write_starter` writes. In each, a line that starts with # and no space is an
// example, which works once the # is taken away.

namespace sprite::detail {

std::string plain_starter(const std::string& name);

/// `like` is how the file names `base`.
std::string like_starter(const std::string& name, const std::string& like, const Character& base);

}  // namespace sprite::detail
