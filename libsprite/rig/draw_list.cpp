#include "rig/draw_list.hpp"

#include "rig/effects/effects.hpp"
#include "rig/part_colors.hpp"
#include "rig/worn.hpp"

namespace sprite::detail {
namespace {

using Owner = DrawGroup::Owner;

/// Within one place in the wearer's list, what is worn there comes before the wearer's own part.
enum class Rank : std::uint8_t { effect, worn_behind, painter, worn, own };

/// One thing to paint. Sorted by its key, stably, it is in the order of painting.
struct Entry {
  struct Key {
    Tier tier;
    std::size_t place;  ///< In the wearer's list.
    Rank rank;
    friend auto operator<=>(const Key&, const Key&) = default;
  };

  Key key;
  Owner owner;
  std::size_t figure = 0;
  std::size_t part = no_part;
};

class Lister {
 public:
  Lister(const LookData& look, const PosedCharacter& posed) : look_(look), posed_(posed) {}

  DrawList list() {
    entries_.reserve(posed_.body.view.figure.parts.size() + 16);
    list_.figures.reserve(2 + look_.worn.size());
    add_view(posed_.body);
    if (posed_.head) add_view(*posed_.head);
    for (const Worn& worn : look_.worn) add_worn(worn);
    if (look_.character->painter) entries_.push_back({{Tier::behind_all, 0, Rank::painter}, Owner::painter});
    if (look_.character->effects && look_.effects && posed_.pose.effect != Effect::none) {
      const bool behind = effect_is_behind(look_, posed_);
      entries_.push_back({behind ? Entry::Key{Tier::behind_all, 0, Rank::effect}
                                 : Entry::Key{Tier::swung_ahead, no_part, Rank::own},
                          Owner::effect});
    }
    std::ranges::stable_sort(entries_, {}, &Entry::key);
    for (const Entry& entry : entries_) append(entry);
    return std::move(list_);
  }

 private:
  /// A hand that holds something is a fist.
  [[nodiscard]] bool shows_with_hand(const Figure& figure, const Part& part) const {
    if (part.hands == ~0U) return true;
    const Chain* arm = figure.skeleton.chain_under(part.joint);
    const auto in_it = [&](const Worn& worn) {
      return arm != nullptr && posed_.body.view.sockets[worn.socket].joint == arm->end;
    };
    const bool holds = posed_.pose.drop <= 0 && std::ranges::any_of(look_.worn, in_it);
    const Hand shape = arm == nullptr || arm->near ? posed_.pose.hand_near : posed_.pose.hand_far;
    return (part.hands >> static_cast<unsigned>(holds ? Hand::fist : shape) & 1U) != 0;
  }

  /// Whether the look's colours would let a part show through the one that it is tucked under.
  [[nodiscard]] bool is_exposed(const Figure& figure, const Part& part) const {
    if (part.under.empty()) return false;
    const auto cover = std::ranges::find(figure.parts, part.under, &Part::id);
    return cover != figure.parts.end() && !colors_of(*cover, look_.palette).fill.opaque();
  }

  [[nodiscard]] bool shows(const Figure& figure, const Part& part) const {
    const auto hides = [&](const Worn& worn) {
      return posed_.body.view.sockets[worn.socket].name == part.hidden_by;
    };
    return part.shows_in(posed_.pose) && shows_with_hand(figure, part) && !is_exposed(figure, part) &&
           (part.hidden_by.empty() || std::ranges::none_of(look_.worn, hides)) &&
           (part.clip == no_part || shows(figure, figure.parts[part.clip]));
  }

  /// A head in another view takes the place of the body's own.
  [[nodiscard]] std::size_t place_of_head() const {
    const std::vector<Part>& parts = posed_.body.view.figure.parts;
    const auto first = std::ranges::find(parts, head_joint, &Part::joint);
    return static_cast<std::size_t>(first - parts.begin());
  }

  [[nodiscard]] static Tier tier_of(const Figure& figure, const Posed& joints, const Part& part) {
    if (part.clip != no_part) return tier_of(figure, joints, figure.parts[part.clip]);
    if (part.behind) return Tier::behind_all;
    // A shoulder plate stays over its arm.
    return part.shoulder == no_joint ? joints[part.joint].tier
                                     : std::max(joints[part.shoulder].tier, Tier::in_place);
  }

  void add_view(const PosedView& posed) {
    const Figure& figure = posed.view.figure;
    const bool grafted = &posed != &posed_.body;
    for (std::size_t i = 0; i < figure.parts.size(); ++i) {
      const Part& part = figure.parts[i];
      if (&posed_.showing(part.joint) != &posed || !shows(figure, part)) continue;
      entries_.push_back({{tier_of(figure, posed.joints, part), grafted ? place_of_head() : i, Rank::own},
                          Owner::body,
                          list_.figures.size(),
                          i});
    }
    list_.figures.push_back({&figure, posed.joints});
  }

  void add_worn(const Worn& worn) {
    auto [wearer, socket, figure, joints] = pose_worn(worn, posed_);
    const PosedJoint& root = joints[root_joint];
    const Entry::Key in_slot{root.tier, &wearer == &posed_.body ? socket.before : place_of_head() + 1,
                             Rank::worn};
    for (std::size_t i = 0; i < figure.parts.size(); ++i) {
      const Part& part = figure.parts[i];
      if (!shows(figure, part)) continue;
      Entry::Key key = in_slot;
      if (part.behind)
        key = socket.takes_all ? Entry::Key{key.tier, key.place, Rank::worn_behind}
                               : Entry::Key{Tier::behind_all, 0, Rank::worn_behind};
      // Nothing that is held covers a portrait's face.
      if (look_.portrait && socket.is_hand() && (worn.def.weapon || worn.def.hard))
        key = {Tier::behind_all, 0, Rank::worn_behind};
      entries_.push_back({key, Owner::accessory, list_.figures.size(), i});
    }
    list_.figures.push_back({&figure, std::move(joints)});
  }

  void append(const Entry& entry) {
    if (entry.part == no_part) return list_.groups.push_back({.owner = entry.owner});
    const PosedFigure& posed = list_.figures[entry.figure];
    const Part& part = posed.figure->parts[entry.part];
    const bool joins = (part.merge || part.clip != no_part) && !list_.groups.empty() &&
                       !list_.groups.back().parts.empty() && list_.groups.back().figure == entry.figure &&
                       last_tier_ == entry.key.tier;
    if (!joins)
      list_.groups.push_back({entry.owner, entry.figure, part.joint, posed.joints[part.joint].depth});
    list_.groups.back().parts.push_back(entry.part);
    last_tier_ = entry.key.tier;
  }

  const LookData& look_;
  const PosedCharacter& posed_;
  std::vector<Entry> entries_;
  DrawList list_;
  Tier last_tier_ = Tier::in_place;
};

}  // namespace

DrawList list_parts(const LookData& look, const PosedCharacter& posed) { return Lister(look, posed).list(); }

}  // namespace sprite::detail
