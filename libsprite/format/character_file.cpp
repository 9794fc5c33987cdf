#include "format/character_file.hpp"

#include <fmt/format.h>

#include <sprite/files.hpp>

#include "format/clip_reader.hpp"
#include "format/drawing_reader.hpp"
#include "format/field.hpp"
#include "format/fitting_reader.hpp"
#include "format/image_reader.hpp"
#include "format/inheritance.hpp"
#include "format/lineage.hpp"
#include "format/moves_file.hpp"
#include "format/part_reader.hpp"
#include "format/piece_reader.hpp"
#include "format/view_reader.hpp"
#include "motion/channels.hpp"
#include "rig/moves/resolving.hpp"
#include "rig/wardrobe/wardrobe.hpp"

namespace sprite::detail {
namespace {

AccessoryDef read_accessory(const Field& field, ImageReader& images) {
  AccessoryDef accessory{.name = field.name(), .socket = "head"};
  Table table(field);
  table.required("socket").read(accessory.socket);
  table["slot"].read(accessory.slot);
  accessory.palette = read_colors(table["palette"]);
  accessory.joints = read_joints(table["joint"]);
  accessory.parts = read_parts(table["part"], images);
  table["hard"].read(accessory.hard);
  if (Weapon weapon{}; table["weapon"].read_choice(weapon, "weapon", weapon_names)) accessory.weapon = weapon;
  table["shield"].read(accessory.shield);
  table["grip"].read(accessory.grip);
  table["second_grip"].read(accessory.second_grip);
  table["pull"].read(accessory.pull);
  table["muzzle"].read(accessory.muzzle);
  accessory.views = read_views(table["view"], table["part"], images);
  table.finish();
  return accessory;
}

std::vector<AccessoryDef> read_accessories(const Field& field, ImageReader& images) {
  return read_each(field, [&](const Field& entry) { return read_accessory(entry, images); });
}

Proportions read_proportions(const Field& field) {
  Proportions proportions;
  Table table(field);
  table["size"].read(proportions.size);
  table["head"].read(proportions.head);
  table["arms"].read(proportions.arms);
  table["legs"].read(proportions.legs);
  table.finish();
  return proportions;
}

/// The faults of that file are thrown as its own.
std::vector<ClipDef> read_named_moves(const Field& field, Folder& folder,
                                      const std::vector<std::string>& channels) {
  std::string file;
  std::string text;
  if (!field.read(file) ||
      !field.attempt([&] { text = read_file(file = folder.find(file).string(), limits::file_bytes); }))
    return {};
  return read_moves(text, file, channels, [&](const std::vector<ClipDef>& clips, const Report& report) {
    for (const ClipDef& clip : clips) check_clip(clip, channels, report[clip.name]);
  });
}

/// Returns whether the body is known.
bool read_definition(const Field& document, Folder& folder, ImageReader& images, const Validate& validate,
                     CharacterDef& def) {
  Table table(document);
  table.required("format");
  table["like"];
  table.required("name").read(def.name);
  def.traits = read_traits(table["traits"]);
  // A mannequin has its own body.
  if (table["traits"]) def.traits.try_emplace("mannequin", usual_mannequin);
  const Field body = table["traits"] ? table["body"] : table.required("body");
  std::string body_text;
  const bool has_body = body.read(body_text) && body.attempt([&] { def.body = body_named(body_text); });
  table["outline"].read(def.outline);
  table["ring"].read(def.ring);
  table["ink"].read(def.ink);
  table["effects"].read(def.effects);
  def.palette = read_colors(table["palette"]);
  for (const Field& skin : table["skin"].entries()) def.skins[skin.name()] = read_colors(skin);
  def.proportions = read_proportions(table["proportions"]);
  def.gait = read_gait(table["gait"]);
  def.joints = read_joints(table["joint"]);
  images.read_defaults(table["image"]);
  def.drawing = read_drawing(table["drawing"], images);
  def.parts = read_parts(table["part"], images);
  def.sockets = read_sockets(table["socket"]);
  def.boxes = read_boxes(table["box"]);
  def.accessories = read_accessories(table["accessory"], images);
  def.views = read_views(table["view"], table["part"], images);
  for (const Field& item : table["channels"].items()) item.read(def.channels.emplace_back("unnamed"));
  table["temperament"].read_choice(def.temperament, "temperament", temperament_names());
  if (Weapon weapon{}; table["weapon"].read_choice(weapon, "weapon", weapon_names)) def.weapon = weapon;
  def.moves = read_named_moves(table["moves"], folder, def.channels);
  def.clips = read_each(table["clip"], [&](const Field& clip) { return read_clip(clip, def.channels); });
  def.pieces = read_each(table["piece"], [&](const Field& piece) { return read_piece(piece, images).def; });
  add_shared_pieces(table["pieces"], folder, validate, def);
  table.finish();
  return has_body || !def.traits.empty();
}

/// The body under which a description has the fewest faults, so that the rest of a file can be checked when
/// its own is unknown.
Body likeliest_body(CharacterDef def, const Validate& validate) {
  def.clips.clear();
  def.views.clear();
  // Of the shapes, only limbs depend on the body.
  for (PartDef& part : def.parts) {
    if (!std::holds_alternative<Limb>(part.shape)) part.shape = Blob{{}, {1, 1}};
  }
  const auto faults = [&](Body body) {
    def.body = body;
    return std::pair(findings_of([&](const Report& report) { validate(def, report, nullptr); }).size(), body);
  };
  return std::min({faults(Body::biped), faults(Body::quadruped), faults(Body::crawler), faults(Body::flyer),
                   faults(Body::blob)})
      .second;
}

class CharacterReader {
 public:
  CharacterReader(Folder& folder, const SourceOf& source_of, const Validate& validate)
      : folder_(folder), source_of_(source_of), validate_(validate) {}

  /// Returns the document, with `like` followed. `depth` counts the files that led here.
  Value read(std::string_view text, const std::string& file, int depth) {
    std::vector<Problem> slips;
    std::vector<Problem> problems;
    Value document;
    try {
      document = whole_document(parse_document(text, file, slips), file, depth, problems);
      require_of(document, file, [&](const Report& report) {
        ImageReader images(folder_);
        CharacterDef def{.name = "unnamed"};
        if (!read_definition({&document, report}, folder_, images, validate_, def))
          def.body = likeliest_body(def, validate_);
        validate_(def, report, lineage_);
      });
    } catch (const Error& error) {
      problems.insert(problems.end(), error.problems().begin(), error.problems().end());
    }
    // Nothing else can be known of a line that does not parse.
    for (const Problem& slip : slips) {
      std::erase_if(problems,
                    [&](const Problem& other) { return other.file == file && other.line == slip.line; });
      problems.push_back(slip);
    }
    std::ranges::stable_sort(problems, {},
                             [](const Problem& problem) { return std::tie(problem.file, problem.line); });
    if (!problems.empty()) throw Error(std::move(problems));
    return document;
  }

 private:
  /// Faults in following `like` are added to `problems`, or thrown if there is no going on.
  Value whole_document(Value document, const std::string& file, int depth, std::vector<Problem>& problems) {
    std::string base_text;
    std::string base_file;
    require_of(document, file, [&](const Report& report) {
      check_version({document.find("format"), report["format"]});
      const Field like(document.find("like"), report["like"]);
      if (std::string name; like.read(name)) {
        like.attempt([&] {
          if (folded(name).ends_with(".toml")) base_file = find_base(name, depth);
          base_text = base_file.empty() ? source_of_(name) : read_file(base_file, limits::file_bytes);
        });
      }
    });
    if (document.find("like") == nullptr) return document;

    touched_.add(document);
    if (base_file.empty()) lineage_ = std::make_shared<Lineage>(base_text, touched_);
    // Another file's faults are reported in that file.
    Value whole = base_file.empty() ? lineage_->first_document() : read(base_text, base_file, depth + 1);
    const auto findings = findings_of([&](const Report& report) {
      if (document.find("format") == nullptr) report.add("'format' is missing");
      whole = lineage_ ? lineage_->lay_over(whole, document, report) : inherit(whole, document, report);
    });
    problems = locate(findings, document, file);
    return whole;
  }

  std::string find_base(const std::string& name, int depth) {
    if (name.find_first_of("/\\") != std::string::npos)
      throw Error(fmt::format("'like' can name only a file in the same folder, not '{}'", name));
    if (depth + 1 >= limits::like_depth) {
      throw Error(
          fmt::format("'like' goes round in a circle, or through more than {} files", limits::like_depth));
    }
    return folder_.find(name).string();
  }

  Folder& folder_;
  const SourceOf& source_of_;
  const Validate& validate_;
  Touched touched_;                   ///< By the files that have led here.
  std::shared_ptr<Lineage> lineage_;  ///< If `like` has led to a built-in.
};

}  // namespace

void check_version(const Field& field) {
  int version = format_version;
  if (!field.read(version) || version == format_version) return;
  field.report().add(
      version > format_version
          ? fmt::format("this file has format {}, but libsprite {} reads only up to format {}; "
                        "it needs a newer libsprite",
                        version, sprite::version(), format_version)
          : fmt::format("there is no format {}; write format = {}", version, format_version));
}

void require_of(const Value& document, const std::string& file, const Check& check) {
  const std::vector<Finding> findings = findings_of(check);
  if (!findings.empty()) throw Error(locate(findings, document, file));
}

Reading read_character(std::string_view text, const std::filesystem::path& file, const SourceOf& source_of,
                       const Validate& validate) {
  Folder folder(file);
  CharacterReader(folder, source_of, validate).read(text, file.string(), 0);
  return {folder.files(), {folder.omissions().begin(), folder.omissions().end()}};
}

void read_trusted_character(std::string_view text, const Validate& validate) {
  const auto lineage = std::make_shared<Lineage>(text, Touched{});
  const Value document = lineage->first_document();
  require([&](const Report& report) {
    Folder none({});
    ImageReader images(none);
    CharacterDef def;
    read_definition({&document, report}, none, images, validate, def);
    validate(def, report, lineage);
  });
}

std::vector<AccessoryDef> read_accessories(std::string_view text, const std::string& file) {
  const Value document = parse_document(text, file);
  std::vector<AccessoryDef> accessories;
  require_of(document, file, [&](const Report& report) {
    Table table({&document, report});
    Folder none({});
    ImageReader images(none);
    accessories = read_accessories(table["accessory"], images);
    table.finish();
  });
  return accessories;
}

}  // namespace sprite::detail
