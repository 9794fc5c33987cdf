#include "cast/moves.hpp"

#include <map>
#include <mutex>

#include <sprite/character.hpp>
#include <sprite/files.hpp>
#include <sprite/limits.hpp>

#include "core/embedded.hpp"
#include "format/moves_file.hpp"
#include "format/sections.hpp"
#include "motion/clip_data.hpp"
#include "rig/character_data.hpp"

namespace sprite {
namespace detail {

const ClipDef* stock_clip(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string_view, ClipDef> read;
  const std::span<const EmbeddedFile> files = embedded_moves();
  const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
  if (file == files.end()) return nullptr;
  const std::scoped_lock lock(mutex);
  if (const auto found = read.find(name); found != read.end()) return &found->second;
  std::vector<ClipDef> clips =
      read_moves(sections_of(file->text, [](const Heading&) { return true; }), std::string(name) + ".toml",
                 {}, [](const auto& /*clips*/, const Report& /*report*/) {});
  return &read.emplace(file->name, std::move(clips.at(0))).first->second;
}

}  // namespace detail

namespace {

/// The character with more clips, which are checked into `report`.
std::shared_ptr<detail::CharacterData> with_clips(const Character& character, std::span<const ClipDef> clips,
                                                  const detail::Report& report) {
  auto data = std::make_shared<detail::CharacterData>(character.data());
  data->moves = character.data().moves->with(clips);
  data->moves->check(clips, report);
  return data;
}

}  // namespace

Character add_moves(const Character& character, std::span<const ClipDef> clips) {
  std::shared_ptr<const detail::CharacterData> data;
  detail::require([&](const detail::Report& report) { data = with_clips(character, clips, report["clip"]); });
  return Character(std::move(data));
}

Character parse_moves(const Character& character, std::string_view text, const std::filesystem::path& file) {
  std::shared_ptr<detail::CharacterData> data;
  detail::read_moves(text, file.string(), character.data().moves->performer().channels,
                     [&](const std::vector<ClipDef>& clips, const detail::Report& report) {
                       data = with_clips(character, clips, report);
                     });
  if (!file.empty()) data->files.push_back(file);
  return Character(std::move(data));
}

Character load_moves(const Character& character, const std::filesystem::path& file) {
  return parse_moves(character, read_file(file, limits::file_bytes), file);
}

Clip make_clip(const ClipDef& def, Body body) {
  const detail::Performer performer{body};
  const std::span own(&def, 1);
  std::shared_ptr<const detail::ClipData> clip;
  detail::require([&](const detail::Report& report) {
    detail::check_clips(own, own, performer, report);
    if (!report.clean()) return;
    const detail::Armament natural{detail::plan_of(body).weapon};
    clip = detail::compile_clip(
        detail::resolve_clip(def.name, own, detail::stock_clip, performer, natural).clip, report);
  });
  return Clip(std::move(clip));
}

}  // namespace sprite
