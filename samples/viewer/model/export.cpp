#include "model/export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include <sprite/animation.hpp>
#include <sprite/still.hpp>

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

/// Of a sticker or an SVG.
std::filesystem::path picture_path(const Export& job) {
  return std::filesystem::path(folder_or_here(job.folder)) /
         std::filesystem::path(file_name_for(job.member.character))
             .replace_extension(job.options.format == svg_format ? "svg" : job.sticker.extension);
}

std::string write_sheet(const Export& job, const Look& look) {
  std::vector<SheetReport> reports;
  const std::vector<std::filesystem::path> files =
      export_sheet({&look, 1}, folder_or_here(job.folder), job.options, &reports);
  return fmt::format("{}{}: {}", files.front().string(),
                     files.size() > 1 ? fmt::format(" and {} more", files.size() - 1) : "",
                     reports.front().text());
}

std::string write_sticker(const Export& job, const Look& look) {
  AnimationOptions options{
      .clips = job.options.clips, .force = job.options.force, .facing = job.options.facing};
  options.canvas_width = options.canvas_height = static_cast<int>(std::lround(job.sticker.side));
  options.max_bytes = static_cast<std::uint64_t>(std::llround(job.sticker.max_bytes));
  const AnimationReport report = export_animation({&look, 1}, picture_path(job), options);
  return fmt::format("{}: {} bytes{}{}", picture_path(job).string(), report.bytes,
                     report.notes.empty() ? "" : "; ", fmt::join(report.notes, "; "));
}

std::string write_svg(const Export& job, const Look& look) {
  const Clip clip = look.clip(job.options.clips.at(0));
  Pose pose = clip.frame_pose(clip.sample(job.time).frame);
  pose.facing = job.options.facing;
  export_file(picture_path(job), encode_svg(look, pose, job.options.scale), {{&look, 1}, job.options.force});
  return picture_path(job).string();
}

/// The command, up to the options that all three share.
std::string command_start(const Export& job, const std::string& subject) {
  const SheetOptions& options = job.options;
  if (options.format == svg_format)
    return fmt::format("sprite frame {}{} --time {}", subject, option("-o", picture_path(job).string()),
                       job.time);
  if (options.format == sticker_format) {
    return fmt::format("sprite anim {0}{1} --size {2}x{2} --max-bytes {3}", subject,
                       option("-o", picture_path(job).string()), std::lround(job.sticker.side),
                       std::llround(job.sticker.max_bytes));
  }
  std::string line = "sprite sheet " + subject + option("-o", folder_or_here(job.folder));
  if (options.format != SheetOptions().format) line += option("--format", options.format);
  if (options.image) line += option("--image", page_image_names()[static_cast<std::size_t>(*options.image)]);
  if (options.quality) line += fmt::format(" --quality {}", *options.quality);
  return line;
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

std::string Export::run() const {
  const auto write = options.format == svg_format       ? write_svg
                     : options.format == sticker_format ? write_sticker
                                                        : write_sheet;
  return "Exported " + write(*this, member.character.look(outfit));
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
  line += command_start(*this, subject);
  line += option("--clip", options.clips);
  if (options.scale != 1) line += fmt::format(" --scale {}", options.scale);
  if (options.facing != Facing::right) line += option("--facing", facing_name(options.facing));
  if (options.directions > 0) line += fmt::format(" --directions {}", options.directions);
  if (options.mirror) line += " --mirror";
  line += option("--separate", options.separate);
  if (options.flip) line += " --flip";
  if (options.force) line += " --force";
  if (!outfit.skin.empty()) line += option("--skin", outfit.skin);
  for (const auto& [name, value] : outfit.colors)
    line += option("--color", fmt::format("{}={}", name, value));
  line += option("--wear", outfit.wear);
  for (const std::filesystem::path& file : member.moves) line += option("--moves", file.string());
  if (!outfit.effects) line += " --no-effects";
  if (outfit.portrait) line += " --portrait";
  if (outfit.pixel) line += " --pixel";
  if (outfit.outline) line += fmt::format(" --outline {}", *outfit.outline);
  if (outfit.ring) line += fmt::format(" --ring {}", *outfit.ring);
  return line;
}

}  // namespace sprite::viewer
