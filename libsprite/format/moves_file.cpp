#include "format/moves_file.hpp"

#include "format/character_file.hpp"
#include "format/clip_reader.hpp"

namespace sprite::detail {

std::vector<ClipDef> read_moves(
    std::string_view text, const std::string& file, std::span<const std::string> channels,
    const std::function<void(const std::vector<ClipDef>&, const Report&)>& validate) {
  const Value document = parse_document(text, file);
  require_of(document, file,
             [&](const Report& report) { check_version({document.find("format"), report["format"]}); });
  std::vector<ClipDef> clips;
  require_of(document, file, [&](const Report& report) {
    Table table({&document, report});
    table.required("format");
    clips = read_each(table.required("clip"), [&](const Field& clip) { return read_clip(clip, channels); });
    table.finish();
    validate(clips, report["clip"]);
  });
  return clips;
}

}  // namespace sprite::detail
