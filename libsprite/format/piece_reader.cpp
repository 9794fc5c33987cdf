#include "format/piece_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <sprite/files.hpp>
#include <sprite/limits.hpp>

#include "format/fitting_reader.hpp"
#include "format/image_reader.hpp"
#include "format/part_reader.hpp"
#include "format/view_reader.hpp"
#include "motion/channels.hpp"
#include "rig/wardrobe/warping.hpp"

namespace sprite::detail {
namespace {

std::vector<std::string> read_words(const Field& field) {
  std::vector<std::string> words;
  for (const Field& item : field.items()) {
    if (std::string word; item.read(word)) words.push_back(folded(word));
  }
  return words;
}

std::map<std::string, std::vector<std::string>> read_word_lists(const Field& field) {
  std::map<std::string, std::vector<std::string>> lists;
  for (const Field& entry : field.entries()) lists[entry.key()] = read_words(entry);
  return lists;
}

std::map<std::string, double> read_weights(const Field& field) {
  std::map<std::string, double> weights;
  for (const Field& entry : field.entries()) entry.read(weights[entry.key()]);
  return weights;
}

Warp read_warp(const Field& field) {
  Warp warp;
  Table table(field);
  for (const WarpFactor& factor : warp_factors) table[factor.name].read(warp.*factor.field);
  table["head"].read_size(warp.head);
  table["eyes"].read_size(warp.eyes);
  table["arm_width"].read(warp.arm_width);
  table["leg_width"].read(warp.leg_width);
  table["neck"].read(warp.neck);
  table["stoop"].read(warp.stoop);
  table.finish();
  return warp;
}

MannequinDef read_mannequin(Table& table) {
  MannequinDef mannequin;
  const Field body = table.required("body");
  if (std::string name; body.read(name)) body.attempt([&] { mannequin.body = body_named(name); });
  mannequin.slots = read_words(table.required("slots"));
  for (const Field& view : table.required("layers").entries())
    view.attempt([&] { mannequin.layers[facing_named(view.key())] = read_words(view); });
  mannequin.accessories = read_word_lists(table["accessories"]);
  mannequin.traits = read_traits(table["traits"]);
  table["girth"].read(mannequin.girth);
  return mannequin;
}

PieceChances read_chances(Table& table) {
  PieceChances chances{.odds = read_weights(table["odds"]),
                       .picks = read_word_lists(table["picks"]),
                       .empty = read_weights(table["empty"]),
                       .names = read_words(table["names"])};
  table["weight"].read(chances.weight);
  return chances;
}

std::vector<PieceEntry> pieces_in(const Value& document, const std::string& file) {
  require_of(document, file,
             [&](const Report& report) { check_version({document.find("format"), report["format"]}); });
  std::vector<PieceEntry> pieces;
  require_of(document, file, [&](const Report& report) {
    Table table({&document, report});
    Folder none({});
    ImageReader images(none);
    table["format"];
    pieces =
        read_each(table.required("piece"), [&](const Field& piece) { return read_piece(piece, images); });
    table.finish();
  });
  return pieces;
}

}  // namespace

TraitTable read_traits(const Field& field) {
  TraitTable traits;
  for (const Field& entry : field.entries()) entry.read(traits[entry.key()] = "none");
  return traits;
}

PieceEntry read_piece(const Field& field, ImageReader& images) {
  PieceDef piece{.name = field.name()};
  Table table(field);
  table.required("slot").read(piece.slot);
  const Field facing = table["facing"];
  if (std::string name; facing.read(name)) facing.attempt([&] { piece.facing = facing_named(name); });
  piece.fits = read_words(table["fits"]);
  piece.tags = read_words(table["tags"]);
  piece.fills = read_words(table["fills"]);
  piece.hides = read_words(table["hides"]);
  piece.palette = read_colors(table["palette"]);
  piece.joints = read_joints(table["joint"]);
  piece.parts = read_parts(table["part"], images);
  piece.sockets = read_sockets(table["socket"]);
  piece.views = read_views(table["view"], table["part"], images);
  if (const Field warp = table["warp"]) piece.warp = read_warp(warp);
  if (const Field gait = table["gait"]) piece.gait = read_gait(gait);
  if (Temperament temperament{};
      table["temperament"].read_choice(temperament, "temperament", temperament_names()))
    piece.temperament = temperament;
  if (Weapon weapon{}; table["weapon"].read_choice(weapon, "weapon", weapon_names)) piece.weapon = weapon;
  if (same_name(piece.slot, "mannequin")) piece.mannequin = read_mannequin(table);
  PieceEntry entry{std::move(piece), read_chances(table)};
  table.finish();
  return entry;
}

std::vector<PieceEntry> read_pieces(std::string_view text, const std::string& file) {
  return pieces_in(parse_document(text, file), file);
}

void add_shared_pieces(const Field& field, Folder& folder, const Validate& validate, CharacterDef& def) {
  if (!field || !field.report().within(static_cast<double>(field.size()), 0, limits::like_depth)) return;
  struct Origin {
    std::string file;
    Value document{};
    std::vector<std::string> names{};
  };
  std::vector<Origin> origins;
  for (const Field& item : field.items()) {
    std::string file;
    std::string text;
    if (!item.read(file) ||
        !item.attempt([&] { text = read_file(file = folder.find(file).string(), limits::file_bytes); }))
      continue;
    Origin& origin = origins.emplace_back(Origin{file, parse_document(text, file)});
    for (PieceEntry& entry : pieces_in(origin.document, file)) {
      if (def.pieces.size() > limits::outfits) break;
      const auto is_same = [&](const PieceDef& piece) { return same_name(piece.name, entry.def.name); };
      if (std::ranges::any_of(def.pieces, is_same)) continue;
      origin.names.push_back(entry.def.name);
      def.pieces.push_back(std::move(entry.def));
    }
  }
  if (def.pieces.size() > limits::outfits) {
    field.report().add(fmt::format("there can be at most {} pieces", limits::outfits));
    def.pieces.resize(limits::outfits);
  }
  if (!field.report().clean()) return;
  // A piece can be judged only on the mannequin that it is for.
  const std::vector<Finding> all = findings_of([&](const Report& report) { validate(def, report, nullptr); });
  for (const Origin& origin : origins) {
    std::vector<Finding> own = all;
    std::erase_if(own, [&](const Finding& one) {
      return one.keys.size() < 2 || one.keys[0] != "piece" ||
             std::ranges::count(origin.names, one.keys[1]) == 0;
    });
    if (!own.empty()) throw Error(locate(own, origin.document, origin.file));
  }
}

}  // namespace sprite::detail
