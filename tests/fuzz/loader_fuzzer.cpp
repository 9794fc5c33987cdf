#include <array>
#include <cstdlib>

#include <sprite/character.hpp>
#include <sprite/error.hpp>
#include <sprite/renderer.hpp>

#include "../support/random.hpp"

namespace {

void use(const sprite::Character& character, std::size_t choice) {
  const auto one_of = [&](const auto& all) { return all[choice % all.size()]; };
  sprite::LookOptions options{.skin = one_of(character.skins())};
  if (const auto accessories = character.accessories(); !accessories.empty())
    options.wear = {one_of(accessories)};
  if (const auto pieces = character.pieces(); !pieces.empty() && choice % 2 == 0)
    options.wear.push_back(one_of(pieces));
  try {
    const sprite::Look look = character.look(options);
    // The last is the text's own, if it has one.
    const sprite::Clip own = look.clips().back();
    const std::string other = one_of(character.clip_names());
    sprite::Pose pose = look.find_clip(other + "+" + own.name()).value_or(own).pose(0.3);
    if (choice % 3 == 0) pose = own.pose(0.3);
    pose.facing = view_of(one_of(sprite::facings()));
    double reach = 64;
    for (const sprite::Marker& joint : look.anatomy(pose).joints) reach = std::max(reach, length(joint.at));
    if (!std::isfinite(reach)) std::abort();
    (void)bake(look, pose, 8 / reach);
  } catch (const sprite::Error& error) {
    // A figure may be too large to draw, but it must say so.
    if (error.cause().empty()) std::abort();
  }
}

using sprite::testing::Random;

/// Replaces the next run of `characters` after a random place, if there is one.
void replace_run(std::string& text, std::string_view characters, std::string_view with, Random& random) {
  const std::size_t inside = text.find_first_of(characters, random.bits() % (text.size() + 1));
  if (inside == std::string::npos) return;
  const std::size_t start = text.find_last_not_of(characters, inside) + 1;
  text.replace(start, text.find_first_not_of(characters, inside) - start, with);
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

/// Random bytes seldom get past the TOML parser, so half of the changes put in numbers at the edges of
/// ranges.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  constexpr auto numbers =
      std::to_array<std::string_view>({"0", "1", "-1", "0.001", "1e-300", "0.0625", "0.1", "4", "8", "16",
                                       "-16", "256", "-256", "4096", "-4096"});
  Random random(seed);
  if (random.chance(0.5)) return LLVMFuzzerMutate(data, size, max_size);
  std::string text(data, size);
  replace_run(text, "-.0123456789", random.pick(numbers), random);
  return text.copy(data, max_size);
}

/// Any text is refused with one line for each problem, or gives a character that can be posed and drawn. One
/// that starts with "# moves" is read as a file of moves.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    constexpr std::array bodies{"knight", "dog", "spider", "bat", "slime"};
    const std::string_view text(data, size);
    use(text.starts_with("# moves")
            ? parse_moves(sprite::builtin(bodies.at(size % bodies.size())), text, "moves.toml")
            : sprite::parse_character(text, "character.toml"),
        size);
  } catch (const sprite::Error& error) {
    for (const sprite::Problem& problem : error.problems()) {
      if (problem.line < 1 || problem.cause.empty() || problem.cause.find('\n') != std::string::npos)
        std::abort();
    }
  }
  return 0;
}
