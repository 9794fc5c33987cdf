// Characters that are made of pieces: a seed chooses a mannequin, and then something for each of its slots.

#include "cast/generator/dressed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <ranges>

#include "cast/stock.hpp"
#include "core/built_without.hpp"
#include "format/quoting.hpp"

namespace sprite {
namespace detail::seeded {
namespace {

/// Something that can go in a slot: a piece, an accessory, or with neither, nothing.
struct Candidate {
  [[nodiscard]] bool is(const std::string& word) const {
    return word == name || (piece != nullptr && std::ranges::count(piece->tags, word) > 0);
  }

  std::string slot;
  std::string name;
  const PieceDef* piece = nullptr;
  const PieceChances* chances = nullptr;
  const AccessoryDef* accessory = nullptr;
};

template <class Test>
std::vector<Candidate> stock_candidates(Test test) {
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < stock_pieces().size(); ++i) {
    const PieceDef& piece = stock_pieces()[i].summary;
    if (test(piece)) candidates.push_back({piece.slot, piece.name, &piece, &stock_chances()[i]});
  }
  return candidates;
}

std::vector<Candidate> mannequins_of(Kind kind) {
  if (kind != Kind::creature && stock_pieces().empty()) throw Error(without_wardrobe());
  const std::string tag(kind_name(kind));
  return stock_candidates([&](const PieceDef& piece) { return piece.mannequin && goes_by(piece, tag); });
}

std::vector<Candidate> candidates_for(const std::string& slot, const PieceDef& mannequin) {
  std::vector<Candidate> candidates = stock_candidates(
      [&](const PieceDef& piece) { return piece.slot == slot && fits_on(piece, mannequin); });
  if (const auto takes = as_mannequin(mannequin).accessories.find(slot);
      takes != as_mannequin(mannequin).accessories.end()) {
    for (const auto& accessory : stock_accessories()) {
      if (std::ranges::count(takes->second, accessory->slot) > 0)
        candidates.push_back({.slot = slot, .name = accessory->name, .accessory = accessory.get()});
    }
  }
  if (!as_mannequin(mannequin).traits.contains(slot)) candidates.push_back({slot, no_choice});
  return candidates;
}

/// Minus the logarithm of a share that these bits choose evenly, in whole steps, so that no maths library has
/// a say. Divided by weights, the least of several such is each one's in proportion to its weight.
double waiting_time(std::uint64_t bits) {
  constexpr int steps = 24;
  bits |= 1;
  const int zeros = std::countl_zero(bits);
  std::uint64_t rest = bits << zeros >> 33;  // From 1 up to 2, with 30 bits after the point.
  std::uint64_t logarithm = 0;
  for (int step = 0; step < steps; ++step) {
    rest = rest * rest >> 30;
    logarithm = logarithm << 1 | rest >> 31;
    rest >>= rest >> 31;
  }
  return static_cast<double>((static_cast<std::uint64_t>(zeros + 1) << steps) - logarithm);
}

/// Whether the first rules the second out.
bool excludes(const Candidate& first, const Candidate& second) {
  if (first.accessory != nullptr && second.accessory != nullptr)
    return first.accessory->slot == second.accessory->slot;
  if (first.piece == nullptr) return false;
  if (std::ranges::count(first.piece->fills, second.slot) > 0) return second.name != no_choice;
  return std::ranges::any_of(first.chances->odds,
                             [&](const auto& odds) { return odds.second == 0 && second.is(odds.first); });
}

class Chooser {
 public:
  Chooser(const Traits& traits, const GenerateOptions& options) : traits_(traits) {
    const std::vector<Trait> known = traits_of(options.kind);
    if (known.empty())
      throw Error(fmt::format("there are no mannequins of the kind '{}'", kind_name(options.kind)));
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const Trait& trait : known) names.push_back(trait.name);
    for (const auto& [name, choice] : options.traits) {
      const Trait& trait = known[index_named("trait", name, names)];
      pins_[trait.name] = trait.choices[index_named(trait.name, choice, trait.choices)];
    }
    std::vector<Candidate> mannequins = mannequins_of(options.kind);
    std::erase_if(mannequins, [&](const Candidate& one) { return !suits(*one.piece, options.body); });
    if (mannequins.empty())
      throw Error(fmt::format("no {} has that body and those traits together", kind_name(options.kind)));
    chosen_.push_back(
        best_of(mannequins, [&](const Candidate& one) { return weight_of(one); }).value_or(mannequins[0]));
    const PieceDef& mannequin = *chosen_[0].piece;
    for (const auto& [slot, choice] : pins_) {
      if (slot == "mannequin") continue;
      if (const auto pinned = pinned_in(slot, mannequin)) pinned_.push_back(*pinned);
    }
    for (const Candidate& one : pinned_) check_pin(one);
    for (const std::string& slot : as_mannequin(mannequin).slots)
      choose(slot, candidates_for(slot, mannequin));
  }

  [[nodiscard]] const std::vector<Candidate>& chosen() const { return chosen_; }

 private:
  [[nodiscard]] std::optional<Candidate> pinned_in(const std::string& slot, const PieceDef& mannequin) const {
    const std::vector<Candidate> candidates = candidates_for(slot, mannequin);
    const auto found = std::ranges::find(candidates, pins_.at(slot), &Candidate::name);
    return found == candidates.end() ? std::nullopt : std::optional(*found);
  }

  [[nodiscard]] bool suits(const PieceDef& mannequin, std::optional<Body> body) const {
    return body.value_or(as_mannequin(mannequin).body) == as_mannequin(mannequin).body &&
           std::ranges::all_of(pins_, [&](const auto& pin) {
             return pin.first == "mannequin"
                        ? pin.second == mannequin.name
                        : std::ranges::count(as_mannequin(mannequin).slots, pin.first) > 0 &&
                              pinned_in(pin.first, mannequin);
           });
  }

  /// Pins may be an unlikely pair, but not an impossible one.
  void check_pin(const Candidate& pin) const {
    for (const Candidate& other : pinned_) {
      const bool fills = pin.piece != nullptr && std::ranges::count(pin.piece->fills, other.slot) > 0;
      if (&other != &pin && (fills || pin.accessory != nullptr) && excludes(pin, other))
        throw Error(
            fmt::format("{}={} leaves no room for {}={}", pin.slot, pin.name, other.slot, other.name));
    }
  }

  /// The weight that a piece has among what is chosen so far, or 0 for anything that a pin rules out.
  [[nodiscard]] double weight_of(const Candidate& candidate) const {
    const auto clashes = [&](const Candidate& other) {
      return excludes(other, candidate) || excludes(candidate, other);
    };
    if (std::ranges::any_of(pinned_, clashes) || std::ranges::any_of(chosen_, clashes)) return 0;
    if (candidate.chances == nullptr) return 1;
    double weight = candidate.chances->weight;
    for (const auto& odds : candidate.chances->odds) {
      if (std::ranges::any_of(chosen_, [&](const Candidate& one) { return one.is(odds.first); }))
        weight *= odds.second;
    }
    return weight;
  }

  /// Each candidate draws its own lot, so a change to one's weight leaves the others in their order.
  template <class Weigh>
  [[nodiscard]] std::optional<Candidate> best_of(const std::vector<Candidate>& candidates,
                                                 Weigh weigh) const {
    std::optional<Candidate> best;
    double least = 0;
    for (const Candidate& candidate : candidates) {
      const double weight = weigh(candidate);
      if (weight <= 0) continue;
      const double lot = waiting_time(traits_.of(candidate.slot).bits(candidate.name)) / weight;
      if (!best || lot < least) std::tie(best, least) = std::pair(candidate, lot);
    }
    return best;
  }

  /// What the last of the chosen pieces that speaks of a slot says; null if none does.
  template <class Value>
  [[nodiscard]] const Value* said_of(const std::string& slot,
                                     std::map<std::string, Value> PieceChances::* table) const {
    for (const Candidate& one : std::views::reverse(chosen_)) {
      if (one.chances != nullptr && (one.chances->*table).contains(slot))
        return &(one.chances->*table).at(slot);
    }
    return nullptr;
  }

  void choose(const std::string& slot, const std::vector<Candidate>& candidates) {
    if (const auto pin = std::ranges::find(pinned_, slot, &Candidate::slot); pin != pinned_.end())
      return chosen_.push_back(*pin);
    std::optional<Candidate> best;
    if (const auto* picks = said_of(slot, &PieceChances::picks)) {
      best = best_of(candidates, [&](const Candidate& one) {
        return weight_of(one) * static_cast<double>(std::ranges::count_if(
                                    *picks, [&](const std::string& word) { return one.is(word); }));
      });
    }
    const double* empty = said_of(slot, &PieceChances::empty);
    if (!best && (empty == nullptr || !traits_.of(slot).chance(no_choice, *empty)))
      best = best_of(candidates,
                     [&](const Candidate& one) { return one.piece == nullptr ? 0 : weight_of(one); });
    if (best) chosen_.push_back(*best);
  }

  const Traits& traits_;
  TraitTable pins_;
  std::vector<Candidate> pinned_;
  std::vector<Candidate> chosen_;
};

/// Such a piece is written out as the palette, where it is easy to change.
bool is_only_colors(const Candidate& candidate) {
  if (candidate.piece == nullptr || candidate.piece->palette.empty()) return false;
  const PieceDef& whole =
      stock_pieces()[static_cast<std::size_t>(candidate.chances - stock_chances().data())].whole();
  return whole.parts.empty() && !whole.warp && !whole.gait && !whole.temperament && !whole.weapon;
}

}  // namespace

std::string dressed_source(const Traits& traits, const GenerateOptions& options,
                           const std::string& spare_name) {
  const Chooser chooser(traits, options);
  std::string name = spare_name;
  std::string table;
  ColorTable colors;
  for (const Candidate& one : chooser.chosen()) {
    if (one.chances != nullptr && !one.chances->names.empty()) name = traits.item("name", one.chances->names);
    if (is_only_colors(one)) {
      for (const auto& [entry, color] : one.piece->palette) colors[entry] = color;
    } else if (one.name != no_choice && (one.slot != "mannequin" || one.name != usual_mannequin)) {
      table += fmt::format("{} = {}\n", toml_key(one.slot), toml_string(one.name));
    }
  }
  std::string palette;
  for (const auto& [entry, color] : colors)
    palette += fmt::format("{} = {}\n", toml_key(entry), toml_string(color));
  return fmt::format(
      "format = 1\nname = {}\noutline = 1.1\neffects = true\n\n"
      "# `sprite list` shows the choices for each of these, and the other "
      "traits.\n[traits]\n{}\n[palette]\n{}",
      toml_string(options.name.empty() ? name : options.name), table, palette);
}

}  // namespace detail::seeded

std::vector<Trait> traits_of(Kind kind) {
  std::vector<Trait> traits;
  const auto add = [&](const detail::seeded::Candidate& candidate) {
    auto trait = std::ranges::find(traits, candidate.slot, &Trait::name);
    if (trait == traits.end()) trait = traits.insert(trait, {candidate.slot});
    if (std::ranges::count(trait->choices, candidate.name) == 0) trait->choices.push_back(candidate.name);
  };
  for (const detail::seeded::Candidate& mannequin : detail::seeded::mannequins_of(kind)) {
    add(mannequin);
    for (const std::string& slot : detail::as_mannequin(*mannequin.piece).slots)
      std::ranges::for_each(detail::seeded::candidates_for(slot, *mannequin.piece), add);
  }
  return traits;
}

}  // namespace sprite
