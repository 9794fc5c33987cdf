// This is an object of its own, so that a program can bring the cast in another way. A web page fetches it.

#include "cast/cast.hpp"
#include "core/embedded.hpp"

namespace sprite {

std::vector<std::string> builtin_names() {
  std::vector<std::string> names;
  for (const detail::EmbeddedFile& file : detail::embedded_characters()) names.emplace_back(file.name);
  return names;
}

std::string_view detail::builtin_text(std::size_t index) { return embedded_characters()[index].text; }

}  // namespace sprite
