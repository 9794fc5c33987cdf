#include "model/export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sprite::viewer {
namespace {

/// So that it is taken for neither an option nor a built-in.
std::string path_word(const std::filesystem::path& path) {
  const bool unclear = path.string().starts_with('-') || !(path.has_extension() || path.has_parent_path());
  return shell_word((unclear ? "./" : "") + path.string());
}

std::string option(std::string_view name, std::string_view value) {
  return fmt::format(" {}{}{}", name, value.starts_with('-') && name.starts_with("--") ? '=' : ' ',
                     shell_word(value));
}

std::string option(std::string_view name, const std::vector<std::string>& values) {
  return values.empty() ? "" : option(name, fmt::format("{}", fmt::join(values, ",")));
}

std::string folder_or_here(const std::string& folder) {
  return folder.empty() || folder.starts_with('-') ? "./" + folder : folder;
}

}  // namespace

std::string shell_word(std::string_view text) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-+=.,/:@").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

std::string file_name_for(const Character& character) {
  std::string name = character.name();
  std::ranges::replace(name, '/', '_');
  return name + ".toml";
}

std::vector<std::filesystem::path> Export::run() const {
  return export_sheet(member.character.look(outfit), folder_or_here(folder), options);
}

std::string Export::command_line() const {
  std::string line;
  std::string subject = member.file.empty() ? shell_word(member.character.name()) : path_word(member.file);
  if (member.seed) {
    subject = path_word(file_name_for(member.character));
    line = "sprite new" + option("--seed", member.seed->text);
    if (member.seed->body) line += option("--body", body_name(*member.seed->body));
    line += option("--name", member.character.name()) + " -o " + subject + " && ";
  }
  line += "sprite sheet " + subject + option("-o", folder_or_here(folder));
  if (options.format != SheetOptions().format) line += option("--format", options.format);
  line += option("--clip", options.clips);
  if (options.scale != 1) line += fmt::format(" --scale {}", options.scale);
  if (options.facing != Facing::right) line += option("--facing", facing_name(options.facing));
  if (options.directions > 0) line += fmt::format(" --directions {}", options.directions);
  if (options.mirror) line += " --mirror";
  if (options.flip) line += " --flip";
  if (options.force) line += " --force";
  if (!outfit.skin.empty()) line += option("--skin", outfit.skin);
  for (const auto& [name, value] : outfit.colors)
    line += option("--color", fmt::format("{}={}", name, value));
  line += option("--wear", outfit.wear);
  for (const std::filesystem::path& file : member.moves) line += option("--moves", file.string());
  if (!outfit.effects) line += " --no-effects";
  if (outfit.portrait) line += " --portrait";
  if (outfit.outline) line += fmt::format(" --outline {}", *outfit.outline);
  if (outfit.ring) line += fmt::format(" --ring {}", *outfit.ring);
  return line;
}

}  // namespace sprite::viewer
