// Stands in for the generator under -Dgenerator=false.

#include <sprite/error.hpp>
#include <sprite/generate.hpp>

#include "core/built_without.hpp"

namespace sprite {
namespace {

[[noreturn]] void refuse_seed() { throw Error(detail::built_without("the generator", "generator")); }

}  // namespace

std::vector<Trait> traits_of(Kind) { refuse_seed(); }
std::string generate_source(std::string_view, const GenerateOptions&) { refuse_seed(); }
Character generate(std::string_view, const GenerateOptions&) { refuse_seed(); }

}  // namespace sprite
