#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/clip.hpp>

// New characters from seeds (docs/seeds.md).

namespace sprite {

struct GenerateOptions {
  std::optional<Body> body{};  ///< Unset: the seed chooses.
  std::string name{};          ///< Empty: one is made from the seed. It changes nothing else.
};

/// A commented character file. Any bytes are a seed, and the same seed and options give the same text in
/// every release and on every machine. Safe on any thread. Throws `Error` for a name that a character cannot
/// have.
SPRITE_API std::string generate_source(std::string_view seed, const GenerateOptions& options = {});

/// The character that `generate_source` describes.
SPRITE_API Character generate(std::string_view seed, const GenerateOptions& options = {});

}  // namespace sprite
