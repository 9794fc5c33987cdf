#include "model/export_job.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sprite::viewer {
namespace {

std::string shell_word(const std::string& text) {
  const auto plain = [](unsigned char c) {
    return (c < 128 && std::isalnum(c) != 0) ||
           std::string_view("-_./,=+@").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

/// A value that starts with a dash would be read as another option.
std::string option(const std::string& name, const std::string& value) {
  return fmt::format(" {}{}{}", name, value.starts_with('-') ? "=" : " ", shell_word(value));
}

std::string path_word(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

std::string look_options(const Outfit& outfit) {
  std::string words;
  if (outfit.skin != Outfit{}.skin) words += option("--skin", outfit.skin);
  for (const auto& [name, value] : outfit.colors)
    words += option("--color", fmt::format("{}={}", name, value));
  if (!outfit.wear.empty()) words += option("--wear", fmt::format("{}", fmt::join(outfit.wear, ",")));
  if (outfit.outline) words += fmt::format(" --outline {}", *outfit.outline);
  if (outfit.ring) words += fmt::format(" --ring {}", *outfit.ring);
  return words;
}

}  // namespace

ExportJob::ExportJob(const Member& member, const Studio& studio, const ExportSettings& settings)
    : look_(studio.look()), folder_(settings.folder.empty() ? "." : settings.folder) {
  options_.scale = studio.settings.scale.value_or(1);
  options_.format = settings.format;
  options_.flip = studio.settings.flip;
  if (!settings.all_clips) options_.clips = {studio.clip().name()};

  std::string source = member.source();
  if (const std::optional<std::string>& seed = member.seed()) {
    source = member.character().name() + ".toml";
    command_ = fmt::format("sprite new{} -o {} && ", option("--seed", *seed), path_word(source));
  }
  command_ += fmt::format("sprite sheet {} -o {}", path_word(source), path_word(folder_));
  if (options_.format != SheetOptions{}.format) command_ += option("--format", options_.format);
  for (const std::string& clip : options_.clips) command_ += option("--clip", clip);
  if (options_.scale != 1) command_ += fmt::format(" --scale {}", options_.scale);
  if (options_.flip) command_ += " --flip";
  command_ += look_options(studio.settings.outfit);
}

}  // namespace sprite::viewer
