#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sprite/api.hpp>
#include <sprite/character.hpp>
#include <sprite/clip.hpp>

// New characters from seeds (docs/seeds.md, docs/people.md).

namespace sprite {

enum class Kind : std::uint8_t { creature, person, monster };

SPRITE_API std::string_view kind_name(Kind kind);
/// Throws `Error` for an unknown name.
SPRITE_API Kind kind_named(std::string_view name);

/// Something that a seed decides and an option can pin.
struct Trait {
  std::string name{};
  std::vector<std::string> choices{};
};

/// In the order in which a seed decides them. A creature has none.
SPRITE_API std::vector<Trait> traits_of(Kind kind);

/// Splits "hair=braid". Throws `Error` if there is no "=".
SPRITE_API std::pair<std::string, std::string> parse_trait(std::string_view setting);

struct GenerateOptions {
  std::optional<Body> body{};  ///< Unset: the seed chooses.
  std::string name{};          ///< Empty: one is made from the seed. It changes nothing else.
  Kind kind = Kind::creature;
  /// Pins traits, as {"hair", "braid"}. The others stay as the seed has them, where they can.
  std::vector<std::pair<std::string, std::string>> traits{};
};

/// A commented character file. Any bytes are a seed, and the same seed and options give the same text in
/// every release and on every machine. Safe on any thread. Throws `Error` for a name that a character cannot
/// have, and for an unknown trait or choice.
SPRITE_API std::string generate_source(std::string_view seed, const GenerateOptions& options = {});

/// The character that `generate_source` describes.
SPRITE_API Character generate(std::string_view seed, const GenerateOptions& options = {});

}  // namespace sprite
