#include <fmt/format.h>

#include <array>

#include <sprite/error.hpp>
#include <sprite/generate.hpp>

#include "core/names.hpp"

namespace sprite {
namespace {

constexpr auto kind_names = std::to_array<std::string_view>({"creature", "person", "monster"});

}  // namespace

std::string_view kind_name(Kind kind) {
  return kind <= Kind::monster ? kind_names[static_cast<std::size_t>(kind)] : "";
}
Kind kind_named(std::string_view name) {
  return static_cast<Kind>(detail::index_named("kind", name, kind_names));
}

std::pair<std::string, std::string> parse_trait(std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos)
    throw Error(fmt::format("a trait is set as TRAIT=VALUE, such as hair=long, not '{}'", setting));
  return {std::string(setting.substr(0, equals)), std::string(setting.substr(equals + 1))};
}

}  // namespace sprite
