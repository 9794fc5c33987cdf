#include <fmt/format.h>

#include <functional>
#include <map>
#include <mutex>

#include <sprite/character.hpp>
#include <sprite/files.hpp>
#include <sprite/limits.hpp>

#include "cast/cast.hpp"
#include "cast/moves.hpp"
#include "cast/stock.hpp"
#include "core/embedded.hpp"
#include "core/names.hpp"
#include "format/character_file.hpp"
#include "format/folder.hpp"
#include "format/sections.hpp"
#include "rig/character_data.hpp"

namespace sprite {

detail::Accessories detail::stock_accessories() {
  static const auto accessories = [] {
    std::vector<std::shared_ptr<const AccessoryDef>> all;
    for (const detail::EmbeddedFile& file : detail::embedded_accessories()) {
      const std::string text = detail::sections_of(file.text, std::not_fn(&detail::Heading::draws_accessory));
      for (AccessoryDef& accessory : detail::read_accessories(text, std::string(file.name))) {
        all.push_back(std::make_shared<const AccessoryDef>(std::move(accessory)));
      }
    }
    return all;
  }();
  return accessories;
}

namespace {

/// Each has a file of its own name, which is read when it is first worn.
const AccessoryDef& whole_accessory(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string_view, AccessoryDef> read;
  const auto& file = *std::ranges::find(detail::embedded_accessories(), name, &detail::EmbeddedFile::name);
  const std::scoped_lock lock(mutex);
  if (const auto found = read.find(name); found != read.end()) return found->second;
  return read.emplace(file.name, detail::read_accessories(file.text, std::string(name)).at(0)).first->second;
}

/// Compiles a description into `data`.
detail::Validate compiler_into(std::shared_ptr<detail::CharacterData>& data) {
  return [&data](const CharacterDef& def, const detail::Report& report,
                 const std::shared_ptr<const detail::DeferredTables>& deferred) {
    data = detail::compile_dressed(def, detail::stock_accessories(), detail::stock_clip, detail::stock_pieces,
                                   report, deferred);
    if (data) data->whole_accessory = whole_accessory;
  };
}

std::size_t builtin_index(std::string_view name) {
  return detail::index_named("built-in character", name, builtin_names());
}

}  // namespace

Character detail::parse_trusted_character(std::string_view text) {
  std::shared_ptr<CharacterData> data;
  read_trusted_character(text, compiler_into(data));
  return Character(std::move(data));
}

Character define(const CharacterDef& def) {
  std::shared_ptr<detail::CharacterData> data;
  detail::require([&](const detail::Report& report) { compiler_into(data)(def, report, nullptr); });
  return Character(std::move(data));
}

Character parse_character(std::string_view text, const std::filesystem::path& file) {
  std::shared_ptr<detail::CharacterData> data;
  detail::Reading reading = detail::read_character(text, file, builtin_source, compiler_into(data));
  data->files = std::move(reading.files);
  data->omissions = std::move(reading.omissions);
  return Character(std::move(data));
}

Character load(const std::filesystem::path& file) {
  return parse_character(read_file(file, limits::file_bytes), file);
}

Character builtin(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::size_t, Character> loaded;
  const std::size_t index = builtin_index(name);
  const std::scoped_lock lock(mutex);
  if (const auto found = loaded.find(index); found != loaded.end()) return found->second;
  return loaded.emplace(index, detail::parse_trusted_character(detail::builtin_text(index))).first->second;
}

std::string_view builtin_source(std::string_view name) { return detail::builtin_text(builtin_index(name)); }

std::vector<std::string> accessory_names() {
  std::vector<std::string> names;
  for (const auto& accessory : detail::stock_accessories()) names.push_back(accessory->name);
  return names;
}

Character open_character(const std::string& name_or_path) {
  const std::vector<std::string> names = builtin_names();
  if (std::ranges::count(names, detail::folded(name_or_path)) > 0) return builtin(name_or_path);
  const std::filesystem::path file(name_or_path);
  const std::string extension = detail::folded(file.extension().string());
  if (extension == ".png" || extension == ".svg") {
    throw Error(Problem{.file = name_or_path,
                        .cause = "this is a picture; make a character file of it with `sprite new --from`"});
  }
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored) || std::filesystem::is_directory(file, ignored)) {
    // A typo, or the extension left off.
    const std::filesystem::path meant = extension == ".toml" ? name_or_path : name_or_path + ".toml";
    std::vector<std::string> stems = detail::neighbours_of(meant);
    for (std::string& stem : stems) stem = std::filesystem::path(stem).stem().string();
    if (const std::string* nearest = detail::nearest_name(meant.stem().string(), stems)) {
      throw Error(Problem{.file = name_or_path,
                          .cause = fmt::format("there is no such file; did you mean '{}.toml'?",
                                               (meant.parent_path() / *nearest).string())});
    }
  }
  if (file.has_extension() || file.has_parent_path() || std::filesystem::exists(file, ignored))
    return load(file);
  throw Error(fmt::format("{} (or give the path of a character file)",
                          detail::unknown_name("character", name_or_path, names)));
}

}  // namespace sprite
