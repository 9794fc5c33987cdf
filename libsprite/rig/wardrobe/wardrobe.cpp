#include "rig/wardrobe/wardrobe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <sprite/limits.hpp>

#include "core/built_without.hpp"
#include "rig/palettes.hpp"
#include "rig/wardrobe/dressing.hpp"
#include "rig/wardrobe/outfit.hpp"
#include "rig/wardrobe/piece_checks.hpp"

namespace sprite::detail {
namespace {

/// A look shares its character's clips, which depend on these.
bool changes_motion(const PieceDef& piece) {
  return piece.mannequin || piece.warp || piece.gait || piece.temperament || piece.weapon;
}

/// Passes on a fault of a description that `dress_up` made. No file has its parts and views, or the joints
/// and sockets of its pieces, so theirs go to the traits.
void pass_on(const Finding& fault, const CharacterDef& def, const CharacterDef& whole, const Report& report) {
  const std::string table = fault.keys.empty() ? "" : fault.keys[0];
  const std::string key = fault.keys.size() < 2 ? "" : fault.keys[1];
  const auto is_it = [&](const auto& own) { return same_name(own.name, key); };
  if (table == "part" && !key.empty()) {
    const std::string& id = whole.parts.at(std::stoul(key)).id;
    return report["traits"][id.substr(0, id.find('.'))].add(
        fmt::format("in the part '{}', as it is worn: {}", id, fault.cause));
  }
  if (table == "part" || table == "view" || (table == "joint" && std::ranges::none_of(def.joints, is_it)) ||
      (table == "socket" && std::ranges::none_of(def.sockets, is_it))) {
    return report["traits"].add(
        fmt::format("in the {} '{}', with these pieces on: {}", table, key, fault.cause));
  }
  Report place = report;
  for (const std::string& step : fault.keys) place = place[step];
  place.add(fault.cause);
}

}  // namespace

Wardrobe::Wardrobe(const CharacterDef& def, Accessories stock_accessories, StockClips stock_clips,
                   StockPieces stock, const Report& report)
    : base_{.name = def.name,
            .ink = def.ink,
            .palette = def.palette,
            .proportions = def.proportions,
            .gait = def.gait,
            .boxes = def.boxes,
            .channels = def.channels},
      stock_clips_(stock_clips),
      stock_(stock()) {
  if (def.pieces.size() > limits::outfits) {
    report["piece"].add(fmt::format("there can be at most {} pieces", limits::outfits));
    return;
  }
  for (const auto& one : stock_accessories) accessories_[one->name] = {one->slot, one->weapon.has_value()};
  for (const AccessoryDef& one : def.accessories) {
    Carried& carried = accessories_[folded(one.name)];
    carried = {one.slot.empty() ? carried.slot : folded(one.slot), one.weapon.has_value()};
  }
  for (const PieceDef& piece : def.pieces) own_.push_back(with_folded_names(piece));
  own_.push_back(
      {.slot = "own", .joints = def.joints, .parts = def.parts, .sockets = def.sockets, .views = def.views});
  bool small = check_piece_size(own_.back(), report);
  for (const PieceDef& piece : def.pieces)
    small = check_piece_size(piece, report["piece"][piece.name]) && small;
  if (!small) return;
  take_traits(def.traits, report["traits"]);
  if (mannequin_ == nullptr) return;
  if (def.body != CharacterDef{}.body && def.body != as_mannequin(*mannequin_).body)
    report["body"].add(
        fmt::format("the mannequin '{}' has another body; leave 'body' out", mannequin_->name));
  usual_ = dressed({});
  usual_key_ = usual_.outfit.key();
  check_pieces(def, report);
}

std::vector<const PieceDef*> Wardrobe::on_offer() const {
  std::vector<const PieceDef*> pieces;
  const auto offer = [&](const PieceDef& piece) {
    if (!piece.name.empty() &&
        (mannequin_ == nullptr ? piece.mannequin.has_value() : fits_on(piece, *mannequin_)))
      pieces.push_back(&piece);
  };
  std::ranges::for_each(own_, offer);
  for (const StockPiece& stock : stock_) {
    const auto replaces = [&](const PieceDef& own) {
      return own.name == stock.summary.name && own.slot == stock.summary.slot;
    };
    if (std::ranges::none_of(own_, replaces)) offer(stock.summary);
  }
  return pieces;
}

const PieceDef* Wardrobe::find(const std::string& slot, const std::string& name) const {
  const auto is_it = [&](const PieceDef& piece) {
    return piece.name == name && piece.slot == slot && !name.empty() &&
           (mannequin_ == nullptr ? piece.mannequin.has_value() : fits_on(piece, *mannequin_));
  };
  if (const auto own = std::ranges::find_if(own_, is_it); own != own_.end()) return &*own;
  const auto stock = std::ranges::find_if(stock_, is_it, &StockPiece::summary);
  return stock == stock_.end() ? nullptr : &stock->whole();
}

bool Wardrobe::takes(const std::string& slot, const Carried& accessory) const {
  const auto& table = as_mannequin(*mannequin_).accessories;
  const auto found = table.find(slot);
  return found != table.end() && std::ranges::count(found->second, accessory.slot) > 0;
}

void Wardrobe::check_choice(const std::string& slot, const std::string& name) const {
  if (mannequin_ != nullptr) (void)index_named("trait", slot, as_mannequin(*mannequin_).slots);
  if (find(slot, name) != nullptr) return;
  std::vector<std::string> names;
  for (const PieceDef* piece : on_offer()) {
    if (piece->slot == slot) names.push_back(piece->name);
  }
  if (mannequin_ != nullptr) {
    for (const auto& [accessory, carried] : accessories_) {
      if (takes(slot, carried)) names.push_back(accessory);
    }
    names.emplace_back(no_choice);
  }
  if (stock_.empty() && std::ranges::count(names, name) == 0)
    throw Error(fmt::format("the file has no {} '{}', and {}", slot, name, without_wardrobe()));
  (void)index_named(slot, name, names);
}

void Wardrobe::take_traits(const TraitTable& traits, const Report& report) {
  const auto is_good = [&](const std::string& slot, const std::string& name) {
    try {
      check_choice(slot, name);
      return true;
    } catch (const Error& error) {
      report[slot].add(error.what());
      return false;
    }
  };
  TraitTable given{{"mannequin", usual_mannequin}};
  for (const auto& [slot, name] : traits) given[folded(slot)] = folded(name);
  const std::string name = given.extract("mannequin").mapped();
  if (!is_good("mannequin", name)) return;
  mannequin_ = find("mannequin", name);
  for (const auto& [slot, choice] : as_mannequin(*mannequin_).traits)
    given.try_emplace(folded(slot), folded(choice));
  std::map<std::string, std::string> holders;
  for (const auto& [slot, choice] : given) {
    if (!is_good(slot, choice) || choice == no_choice) continue;
    choices_[slot] = choice;
    if (find(slot, choice) != nullptr) continue;
    if (const auto [holder, is_free] = holders.emplace(accessories_.at(choice).slot, choice); !is_free)
      report[slot].add(
          fmt::format("'{}' and '{}' both take the '{}' slot", holder->second, choice, holder->first));
  }
}

void Wardrobe::check_pieces(const CharacterDef& def, const Report& report) const {
  const auto pieces_in = [&](const std::string& slot) {
    std::vector<const PieceDef*> pieces;
    for (const PieceDef* summary : on_offer()) {
      if (summary->slot == slot) pieces.push_back(find(slot, summary->name));
    }
    return pieces;
  };
  PieceSetting setting{*mannequin_, palette_of(usual_.outfit, def.palette), as_mannequin(*mannequin_).slots,
                       def.channels, pieces_in};
  std::vector<std::string> mannequins;
  const auto note = [&](const PieceDef& piece) {
    for (auto* words : {&setting.words, &mannequins}) {
      if (words == &mannequins && !piece.mannequin) continue;
      words->push_back(piece.name);
      words->insert(words->end(), piece.tags.begin(), piece.tags.end());
    }
  };
  std::ranges::for_each(own_.begin(), own_.end() - 1, note);
  std::ranges::for_each(stock_, note, &StockPiece::summary);
  for (const auto& [name, carried] : accessories_) setting.words.push_back(name);
  std::ranges::sort(setting.words);
  setting.words.erase(std::ranges::unique(setting.words).begin(), setting.words.end());
  std::ranges::sort(mannequins);
  mannequins.erase(std::ranges::unique(mannequins).begin(), mannequins.end());
  check_piece(own_.back(), setting, report);
  // Another piece's colours may be gone when this one is put on.
  setting.colors = palette_of({{mannequin_}}, def.palette);
  for (std::size_t i = 0; i < def.pieces.size(); ++i) {
    const Report at = report["piece"][def.pieces[i].name];
    if (!at.is_name(own_[i].name)) continue;
    if (own_[i].name == no_choice) at.add("'none' is what leaves a slot empty; give the piece another name");
    for (const std::string& word : own_[i].fits) {
      if (!std::ranges::binary_search(mannequins, word))
        at["fits"].add(unknown_name("mannequin", word, mannequins));
    }
    if (&own_[i] == mannequin_ || fits_on(own_[i], *mannequin_)) check_piece(own_[i], setting, at);
  }
}

Wardrobe::Change Wardrobe::change_named(const std::string& text) const {
  const std::string name = folded(text);
  if (accessories_.contains(name)) return {{}, name};
  if (const std::size_t equals = name.find('='); equals != std::string::npos) {
    Change change{folded(name.substr(0, equals)), folded(name.substr(equals + 1))};
    check_choice(change.slot, change.name);
    if (change.name != no_choice && find(change.slot, change.name) == nullptr) change.slot.clear();
    return change;
  }
  std::vector<const PieceDef*> found = on_offer();
  std::erase_if(found, [&](const PieceDef* piece) { return piece->name != name; });
  if (found.size() == 1) return {found[0]->slot, name};
  if (!found.empty())
    throw Error(fmt::format("more than one piece is called '{0}'; write {1}={0} or {2}={0}", name,
                            found[0]->slot, found[1]->slot));
  if (stock_.empty())
    throw Error(fmt::format("there is no piece or accessory '{}', and {}", text, without_wardrobe()));
  std::vector<std::string> names = keys_of(accessories_);
  for (const PieceDef* piece : on_offer()) names.push_back(piece->name);
  throw Error(unknown_name("piece or accessory", text, names));
}

/// Takes off what is in the way of one of the changes, once all of them are made.
void Wardrobe::make_room(TraitTable& choices, const Change& change, std::span<const Change> all) const {
  const auto clash = [&](const std::string& other, const std::string& slot) {
    return Error(fmt::format("{} cannot wear '{}' and '{}' together: both take the '{}' slot", base_.name,
                             change.name, other, slot));
  };
  if (!change.slot.empty() && choices.at(change.slot) != change.name)
    throw clash(choices.at(change.slot), change.slot);
  for (auto& [slot, name] : choices) {
    const PieceDef* piece = find(slot, name);
    const auto carried = piece == nullptr ? accessories_.find(name) : accessories_.end();
    bool in_the_way = piece != nullptr && std::ranges::count(piece->fills, change.slot) > 0;
    if (change.slot.empty()) {
      const Carried& added = accessories_.at(change.name);
      in_the_way = carried == accessories_.end()
                       ? piece != nullptr && takes(slot, added)
                       : carried->second.slot == added.slot || (carried->second.weapon && added.weapon);
    }
    if (!in_the_way) continue;
    if (std::ranges::any_of(all, [&](const Change& one) { return one.slot == slot && one.name == name; }))
      throw clash(name, change.slot.empty() ? slot : change.slot);
    const TraitTable& fallback = as_mannequin(*mannequin_).traits;
    name = !change.slot.empty() && fallback.contains(slot) ? folded(fallback.at(slot)) : no_choice;
  }
}

Wardrobe::Dressed Wardrobe::dressed(std::span<const Change> changes) const {
  TraitTable choices = choices_;
  Dressed result{{{"mannequin", mannequin_->name}}, {}, {{mannequin_}}};
  for (const bool taking_off : {true, false}) {
    for (const Change& change : changes) {
      if ((change.name == no_choice) != taking_off) continue;
      change.slot.empty() ? result.accessories.push_back(change.name)
                          : void(choices[change.slot] = change.name);
    }
  }
  for (const Change& change : changes) {
    if (change.name != no_choice) make_room(choices, change, changes);
  }
  std::set<std::string>& facts = result.outfit.facts;
  for (const auto& [slot, name] : choices) {
    if (const PieceDef* piece = find(slot, name)) facts.insert(piece->fills.begin(), piece->fills.end());
  }
  for (const std::string& slot : as_mannequin(*mannequin_).slots) {
    const auto choice = choices.find(slot);
    if (choice == choices.end() || choice->second == no_choice || facts.contains(slot)) continue;
    result.filled.insert(*choice);
    const PieceDef* piece = find(slot, choice->second);
    piece != nullptr ? result.outfit.pieces.push_back(piece) : result.accessories.push_back(choice->second);
  }
  for (const PieceDef* piece : result.outfit.pieces) {
    facts.insert(piece->name);
    if (!is_headband(*piece)) facts.insert(piece->slot);
    facts.insert(piece->tags.begin(), piece->tags.end());
  }
  for (const std::string& name : result.accessories) {
    facts.insert(name);
    for (const std::string& slot : as_mannequin(*mannequin_).slots) {
      if (accessories_.contains(name) && takes(slot, accessories_.at(name))) facts.insert(slot);
    }
  }
  result.outfit.pieces.push_back(&own_.back());
  return result;
}

/// Its name, with its slot if that alone could mean something else.
std::string Wardrobe::spelled(const PieceDef& piece, std::span<const PieceDef* const> offer) const {
  const bool shared =
      accessories_.contains(piece.name) || std::ranges::count(offer, piece.name, &PieceDef::name) > 1;
  return shared ? piece.slot + "=" + piece.name : piece.name;
}

Attire Wardrobe::choose(std::span<const std::string> wear) const {
  std::vector<Change> changes;
  for (const std::string& text : wear) changes.push_back(change_named(text));
  const Dressed now = dressed(changes);
  Attire attire{now.accessories, {}, now.outfit, now.outfit.key(), palette_of(now.outfit, base_.palette)};
  if (attire.figure == usual_key_) attire.figure.clear();

  const auto is_in = [](const PieceDef* piece, const Outfit& outfit) {
    return std::ranges::count(outfit.pieces, piece) > 0;
  };
  for (const auto* outfit : {&now.outfit, &usual_.outfit}) {
    for (const PieceDef* piece : outfit->pieces) {
      if (changes_motion(*piece) && !(is_in(piece, now.outfit) && is_in(piece, usual_.outfit)))
        throw Error(
            fmt::format("a look cannot change the {} of {}; set it in [traits]", piece->slot, base_.name));
    }
  }
  // The fewest changes that come to this.
  changes.clear();
  for (const std::string& name : now.accessories) changes.push_back({{}, name});
  for (const PieceDef* piece : now.outfit.pieces) {
    if (is_in(piece, usual_.outfit)) continue;
    changes.push_back({piece->slot, piece->name});
    attire.changes.push_back(spelled(*piece, on_offer()));
    // What is nothing but colours would otherwise change nothing.
    if (piece->parts.empty()) overlay(attire.palette, piece->palette);
  }
  for (const auto& [slot, name] : dressed(changes).filled) {
    if (!now.filled.contains(slot)) attire.changes.push_back(slot + "=" + no_choice);
  }
  return attire;
}

std::vector<std::string> Wardrobe::wearable() const {
  std::vector<std::string> names;
  const std::vector<const PieceDef*> pieces = on_offer();
  for (const std::string& slot : as_mannequin(*mannequin_).slots) {
    const auto is_fixed = [&](const PieceDef* piece) {
      return piece->slot == slot && changes_motion(*piece);
    };
    if (std::ranges::any_of(usual_.outfit.pieces, is_fixed)) continue;
    for (const PieceDef* piece : pieces) {
      if (piece->slot == slot && !is_fixed(piece)) names.push_back(spelled(*piece, pieces));
    }
  }
  return names;
}

std::shared_ptr<const Turnaround> Wardrobe::figure_in(const Outfit& outfit) const {
  CharacterDef def = base_;
  dress_up(def, outfit);
  std::shared_ptr<const CharacterData> character;
  require([&](const Report& report) { character = compile_character(def, {}, stock_clips_, report); });
  return character->views;
}

std::shared_ptr<CharacterData> compile_dressed(const CharacterDef& def, Accessories stock,
                                               StockClips stock_clips, StockPieces stock_pieces,
                                               const Report& report,
                                               std::shared_ptr<const DeferredTables> deferred) {
  if (def.traits.empty()) {
    check_plain_parts(def, report);
    return compile_character(def, stock, stock_clips, report, std::move(deferred));
  }
  if (def.drawing) report["traits"].add("a character is made of a drawing or of pieces, not of both");
  auto wardrobe = std::make_shared<const Wardrobe>(def, stock, stock_clips, stock_pieces, report);
  if (!report.clean()) return nullptr;
  CharacterDef whole = def;
  try {
    dress_up(whole, wardrobe->outfit());
  } catch (const Error& error) {
    report["traits"].add(error.cause());
    return nullptr;
  }
  std::shared_ptr<CharacterData> character;
  const Check compile = [&](const Report& inner) {
    character = compile_character(whole, stock, stock_clips, inner);
  };
  for (const Finding& fault : findings_of(compile)) pass_on(fault, def, whole, report);
  if (character) character->wardrobe = std::move(wardrobe);
  return character;
}

}  // namespace sprite::detail
