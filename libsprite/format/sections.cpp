#include "format/sections.hpp"

#include <algorithm>

namespace sprite::detail {
namespace {

Heading heading_of(std::string_view line) {
  line.remove_prefix(line.starts_with("[[") ? 2 : 1);
  line = line.substr(0, line.find(']'));
  Heading heading;
  for (std::string_view* key : {&heading.table, &heading.name, &heading.member}) {
    *key = line.substr(0, line.find('.'));
    line.remove_prefix(std::min(key->size() + 1, line.size()));
  }
  return heading;
}

}  // namespace

std::string sections_of(std::string_view text, const std::function<bool(const Heading&)>& wanted) {
  std::string kept;
  bool keeps = wanted({});
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    if (line.front() == '[') keeps = wanted(heading_of(line));
    if (keeps && line.front() != '#' && line.front() != '\n') kept += line;
  }
  return kept;
}

}  // namespace sprite::detail
