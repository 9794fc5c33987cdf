// Whatever is in the stock wardrobe is sound, on every build, in every view and in motion.
#include <doctest/doctest.h>

#include <set>

#include "cast/stock.hpp"
#include "core/embedded.hpp"
#include "support/pictures.hpp"
#include "support/sweeps.hpp"
#include "wardrobe/people.hpp"

using namespace sprite;
using namespace sprite::testing;

namespace {

std::vector<const PieceDef*> stock_mannequins() {
  std::vector<const PieceDef*> mannequins;
  for (const detail::StockPiece& piece : detail::stock_pieces()) {
    if (piece.summary.mannequin) mannequins.push_back(&piece.whole());
  }
  return mannequins;
}

std::vector<const PieceDef*> pieces_for(const PieceDef& mannequin) {
  std::vector<const PieceDef*> pieces;
  for (const detail::StockPiece& piece : detail::stock_pieces()) {
    if (detail::fits_on(piece.summary, mannequin)) pieces.push_back(&piece.whole());
  }
  return pieces;
}

/// Which of the mannequins that a piece fits this one is, and how many they are.
std::pair<std::size_t, std::size_t> place_among_wearers(const PieceDef& piece, const PieceDef* mannequin) {
  std::vector<const PieceDef*> wearers = stock_mannequins();
  std::erase_if(wearers, [&](const PieceDef* one) { return !detail::fits_on(piece, *one); });
  return {static_cast<std::size_t>(std::ranges::find(wearers, mannequin) - wearers.begin()), wearers.size()};
}

/// The share of the solid pixels that are joined to the largest patch of them.
double share_in_one_piece(const Frame& frame) {
  std::vector<bool> seen(static_cast<std::size_t>(frame.width() * frame.height()));
  const auto claim = [&](int x, int y) {
    const int index = y * frame.width() + x;
    if (frame.pixel(x, y) >> 24 < 128 || seen[static_cast<std::size_t>(index)]) return false;
    seen[static_cast<std::size_t>(index)] = true;
    return true;
  };
  double all = 0;
  double largest = 0;
  for (int start = 0; start < frame.width() * frame.height(); ++start) {
    if (!claim(start % frame.width(), start / frame.width())) continue;
    std::vector<std::pair<int, int>> patch{{start % frame.width(), start / frame.width()}};
    for (std::size_t i = 0; i < patch.size(); ++i) {
      const auto [x, y] = patch[i];
      for (const auto& next : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
        if (claim(next.first, next.second)) patch.push_back(next);
      }
    }
    all += static_cast<double>(patch.size());
    largest = std::max(largest, static_cast<double>(patch.size()));
  }
  return largest / all;
}

/// Each view plays another move, and `turn` says which.
void check_figure(const Character& character, std::size_t turn) {
  constexpr std::array moves{"walk", "run", "sit", "slash", "die"};
  const Look look = character.look({.effects = false});
  const double height = bake(look, Pose{}).height();
  for (const Facing view : {Facing::right, Facing::down, Facing::down_right, Facing::up, Facing::up_right}) {
    const Clip clip = look.clip(moves[turn++ % moves.size()]);
    Pose pose = clip.frame_pose(clip.frames() * 2 / 3);
    pose.facing = view;
    INFO(facing_name(view), " ", clip.name());
    const Frame frame = bake(look, pose);
    CHECK(share_in_one_piece(frame) > 0.97);
    CHECK(frame.height() < 2.2 * height);
  }
}

}  // namespace

TEST_CASE("every stock piece passes the checks of a user's own") {
  for (const PieceDef* mannequin : stock_mannequins()) {
    CharacterDef def{.name = "all", .traits = {{"mannequin", mannequin->name}}, .pieces = {*mannequin}};
    std::set<std::pair<std::string, std::string>> names;
    for (const PieceDef* piece : pieces_for(*mannequin)) {
      def.pieces.push_back(*piece);
      CHECK_MESSAGE(names.emplace(piece->slot, piece->name).second, piece->name);
    }
    CHECK(refusal_of([&] { return define(def); }) == "");
  }
  for (const detail::EmbeddedFile& file : detail::embedded_wardrobe()) {
    const auto is_read = [](const detail::PieceEntry& entry) {
      return std::ranges::count(detail::stock_pieces(), entry.def.name,
                                [](const auto& one) { return one.summary.name; }) > 0;
    };
    CHECK_MESSAGE(std::ranges::all_of(detail::read_pieces(file.text, ""), is_read), file.name);
  }
}

TEST_CASE("odds and picks name things that exist") {
  std::set<std::string> words{"none"};
  std::set<std::string> slots;
  for (const std::string& name : accessory_names()) words.insert(name);
  for (const detail::StockPiece& piece : detail::stock_pieces()) {
    words.insert(piece.summary.name);
    words.insert(piece.summary.tags.begin(), piece.summary.tags.end());
    if (piece.summary.mannequin)
      slots.insert(piece.summary.mannequin->slots.begin(), piece.summary.mannequin->slots.end());
  }
  for (const detail::PieceChances& chances : detail::stock_chances()) {
    for (const auto& odds : chances.odds) CHECK_MESSAGE(words.contains(odds.first), odds.first);
    for (const auto& picks : chances.picks) {
      CHECK_MESSAGE(slots.contains(picks.first), picks.first);
      for (const std::string& word : picks.second) CHECK_MESSAGE(words.contains(word), word);
    }
  }
}

TEST_CASE("every piece shows, and stays on its wearer across builds, views and moves") {
  for (const PieceDef* mannequin : stock_mannequins()) {
    const std::vector<const PieceDef*> pieces = pieces_for(*mannequin);
    std::vector<const PieceDef*> builds = pieces;
    std::erase_if(builds, [](const PieceDef* piece) { return !piece->warp; });
    std::size_t turn = 0;
    for (std::size_t at = 0; at < pieces.size(); at += testing::sweep_step) {
      const PieceDef* piece = pieces[at];
      if (piece->parts.empty()) continue;
      INFO(mannequin->name, " ", piece->name);
      CharacterDef def{.name = "one", .traits = {{"mannequin", mannequin->name}, {piece->slot, piece->name}}};
      const Character plain = define(def);
      def.traits[piece->slot] = "none";
      const Character bare = define(def);
      const auto differs = [&](Facing view) {
        return compare(bake(plain.look(), {.facing = view}), bake(bare.look(), {.facing = view})).largest > 0;
      };
      CHECK((differs(Facing::right) || differs(Facing::up)));
      // Two at a time, so that each piece meets every build in half as many figures. Its wearers share them.
      const auto [place, sharers] = place_among_wearers(*piece, mannequin);
      for (std::size_t i = place; i < (builds.size() + 1) / 2; i += sharers) {
        const PieceDef* first = builds[i];
        const PieceDef* second = builds[builds.size() - 1 - i];
        INFO(first->name, " ", second->name);
        def.traits = {{"mannequin", mannequin->name},
                      {piece->slot, piece->name},
                      {first->slot, first->name},
                      {second->slot, second->name}};
        check_figure(define(def), turn++);
      }
    }
  }
}

TEST_CASE("heroic people are about five heads tall, and classic ones under three") {
  const auto heads = [](const std::string& proportions) {
    const Character pat = person("proportions = '" + proportions + "'");
    const double top = pat.anatomy({}).box("body")->rect.y;
    return top / (top - pat.anatomy({}).joint("head")->at.y);
  };
  CHECK(heads("heroic") == doctest::Approx(5).epsilon(0.1));
  CHECK(heads("classic") < 3);
}
