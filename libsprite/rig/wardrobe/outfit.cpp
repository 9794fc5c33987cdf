#include "rig/wardrobe/outfit.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "rig/skeleton.hpp"

namespace sprite::detail {
namespace {

void fold_each(std::vector<std::string>& names) {
  for (std::string& name : names) name = folded(name);
}

template <class Piece, class Visit>
void for_each_part(Piece& piece, Visit visit) {
  for (auto& part : piece.parts) visit(part);
  for (auto& view : piece.views) {
    for (auto& edit : view.parts) visit(edit.part);
  }
}

bool condition_holds(const std::string& condition, const Outfit& outfit) {
  return outfit.facts.contains(subject_of(condition)) != folded(condition).starts_with("no ");
}

/// The body's joints and the mannequin's.
std::set<std::string> common_joints(const PieceDef& mannequin) {
  const BodyPlan& plan = plan_of(as_mannequin(mannequin).body);
  std::set<std::string> names{"root", "body", "head"};
  for (const auto* chains : {&plan.legs, &plan.arms}) {
    for (const ChainPlan& chain : *chains) names.insert({chain.top, chain.middle, chain.end});
  }
  for (const auto* joints : {&plan.appendages, &mannequin.joints}) {
    for (const JointDef& joint : *joints) names.insert(folded(joint.name));
  }
  return names;
}

/// Of items with one id, the last takes the place of the first.
template <class Item, class Id>
void keep_last(std::vector<Item>& items, Id id_of) {
  std::map<std::string, std::size_t> places;
  std::vector<Item> kept;
  for (Item& item : items) {
    const auto [place, is_new] = places.try_emplace(id_of(item), kept.size());
    is_new ? kept.push_back(std::move(item)) : void(kept[place->second] = std::move(item));
  }
  items = std::move(kept);
}

class PieceFitter {
 public:
  explicit PieceFitter(const Outfit& outfit)
      : outfit_(outfit), common_(common_joints(*outfit.pieces.front())) {}

  [[nodiscard]] bool is_hidden(const PieceDef& piece) const {
    return !piece.mannequin &&
           hidden_by_another(piece, [&](const std::string& word) { return goes_by(piece, word); });
  }

  [[nodiscard]] PieceDef fitted(const PieceDef& given) const {
    PieceDef piece = given;
    std::set<std::string> ids;
    for_each_part(piece, [&](PartDef& part) {
      part.id = part.id.empty() ? "#" + std::to_string(ids.size()) : folded(part.id);
      ids.insert(part.id);
    });
    std::erase_if(piece.parts, [&](const PartDef& part) { return !shows(part, given); });
    keep_last(piece.parts, [](const PartDef& part) { return part.id; });
    for (ViewDef& view : piece.views) {
      std::erase_if(view.parts, [&](const PartEdit& edit) { return !shows(edit.part, given); });
      keep_last(view.parts, [](const PartEdit& edit) { return edit.part.id; });
    }
    for_each_part(piece, [&](PartDef& part) {
      part.id = piece.slot + "." + part.id;
      part.layer = folded(part.layer);
      part.conditions.clear();
      part.under.clear();
      if (part.clip = folded(part.clip); ids.contains(part.clip)) part.clip = piece.slot + "." + part.clip;
      if (!part.clip.empty() && part.clip.find('.') == std::string::npos)
        part.clip = "mannequin." + part.clip;
    });
    rename_joints(piece);
    return piece;
  }

 private:
  template <class Test>
  [[nodiscard]] bool hidden_by_another(const PieceDef& piece, Test test) const {
    return std::ranges::any_of(outfit_.pieces, [&](const PieceDef* other) {
      return other != &piece && std::ranges::any_of(other->hides, test);
    });
  }

  /// Whether another piece is where an accessory on that socket would be.
  [[nodiscard]] bool is_covered(const std::string& socket, const PieceDef& piece) const {
    return std::ranges::any_of(as_mannequin(*outfit_.pieces.front()).accessories, [&](const auto& entry) {
      return std::ranges::count(entry.second, socket) > 0 &&
             std::ranges::any_of(outfit_.pieces, [&](const PieceDef* other) {
               return other != &piece && !is_headband(*other) &&
                      (other->slot == entry.first || std::ranges::count(other->fills, entry.first) > 0);
             });
    });
  }

  [[nodiscard]] bool shows(const PartDef& part, const PieceDef& piece) const {
    if (piece.mannequin && hidden_by_another(piece, [&](const std::string& word) { return word == part.id; }))
      return false;
    return (part.hidden_by.empty() || !is_covered(folded(part.hidden_by), piece)) &&
           std::ranges::all_of(part.conditions,
                               [&](const std::string& one) { return condition_holds(one, outfit_); });
  }

  void rename_joints(PieceDef& piece) const {
    const auto rename = [&](std::string& name) {
      name = folded(name);
      // A character's own joints keep their names, for its boxes and its game.
      if (!name.empty() && !piece.name.empty() && !common_.contains(name)) name = piece.slot + "_" + name;
    };
    const auto rename_in = [&](auto& owner) {
      for (JointDef& joint : owner.joints) {
        rename(joint.name);
        rename(joint.parent);
      }
      for (SocketDef& socket : owner.sockets) rename(socket.joint);
    };
    rename_in(piece);
    std::ranges::for_each(piece.views, rename_in);
    for (JointDef& joint : piece.joints) {
      if (joint.parent.empty() && !common_.contains(joint.name)) joint.parent = "body";
    }
    for_each_part(piece, [&](PartDef& part) {
      rename(part.joint);
      if (auto* limb = std::get_if<Limb>(&part.shape)) std::ranges::for_each(limb->joints, rename);
    });
  }

  const Outfit& outfit_;
  std::set<std::string> common_;
};

}  // namespace

std::string Outfit::key() const {
  std::string text;
  for (const PieceDef* piece : pieces) {
    text += piece->slot + "=" + piece->name + "\n";
    for_each_part(*piece, [&](const PartDef& part) {
      for (const std::string& condition : part.conditions)
        text += condition_holds(condition, *this) ? '1' : '0';
    });
  }
  return text;
}

PieceDef with_folded_names(PieceDef piece) {
  piece.name = folded(piece.name);
  piece.slot = folded(piece.slot);
  for (auto* names : {&piece.fits, &piece.tags, &piece.fills, &piece.hides}) fold_each(*names);
  if (!piece.mannequin) return piece;
  fold_each(piece.mannequin->slots);
  for (auto& [view, layers] : piece.mannequin->layers) fold_each(layers);
  for (auto& [slot, slots] : piece.mannequin->accessories) fold_each(slots);
  return piece;
}

bool is_headband(const PieceDef& piece) { return std::ranges::count(piece.tags, "headband") > 0; }

bool goes_by(const PieceDef& piece, const std::string& word) {
  return word == piece.name || word == piece.slot || std::ranges::count(piece.tags, word) > 0;
}

bool fits_on(const PieceDef& piece, const PieceDef& mannequin) {
  return !piece.mannequin &&
         (piece.fits.empty() ||
          std::ranges::any_of(piece.fits, [&](const std::string& word) { return goes_by(mannequin, word); }));
}

std::string subject_of(const std::string& condition) {
  const std::string text = folded(condition);
  return text.starts_with("no ") ? folded(text.substr(3)) : text;
}

std::vector<PieceDef> as_worn(const Outfit& outfit) {
  const PieceFitter fitter(outfit);
  std::vector<PieceDef> pieces;
  for (const PieceDef* piece : outfit.pieces) {
    const bool draws =
        !piece->parts.empty() || !piece->joints.empty() || !piece->sockets.empty() || !piece->views.empty();
    if (draws && !fitter.is_hidden(*piece)) pieces.push_back(fitter.fitted(*piece));
  }
  return pieces;
}

}  // namespace sprite::detail
