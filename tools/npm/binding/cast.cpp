// Takes the place of the library's builtin_files.cpp, so that a page fetches only the built-ins that it uses.

#include <map>

#include <sprite/character.hpp>

#include "guard.hpp"

namespace sprite {

std::vector<std::string> builtin_names() {
  return js::Value::from(js::host_cast_names(), "cast").as<std::vector<std::string>>();
}

namespace detail {

std::string_view builtin_text(std::size_t index) {
  static std::map<std::size_t, std::string> texts;
  if (const auto found = texts.find(index); found != texts.end()) return found->second;
  const js::Value text = js::Value::from(js::host_cast_text(index), "cast");
  if (!text) js::ask_again_later();
  return texts[index] = text.as<std::string>();
}

}  // namespace detail
}  // namespace sprite
