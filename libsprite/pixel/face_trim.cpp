#include "pixel/face_trim.hpp"

namespace sprite::detail {

void FaceTrim::begin(const void* joint, bool mouth) { details_.push_back({joint, mouth}); }

void FaceTrim::paint(Cell& cell, const Cell& with) {
  details_.back().dabs.push_back({&cell, cell, with});
  cell = with;
}

bool FaceTrim::collides(const Detail& detail, const Swatches& swatches) const {
  const std::array<std::ptrdiff_t, 8> around = cells_.around();
  return std::ranges::any_of(detail.dabs, [&](const Dab& dab) {
    // What passes in front of the face must not change it.
    const void* face = cells_.patches[dab.under.patch].member;
    if (*dab.cell != dab.painted) return detail.mouth && cells_.patches[dab.cell->patch].member == face;
    for (std::size_t i = 0; i < around.size(); i += 2) {
      const Cell& beside = dab.cell[around[i]];
      const CellOwner& owner = cells_.patches[beside.patch];
      if (beside.empty() || beside.patch == dab.painted.patch) continue;
      if (owner.role == CellOwner::Role::feature && owner.joint == detail.joint) return true;
      const double dark = std::min(swatches[dab.under.coat].lightness - 0.2, 0.55);
      if (detail.mouth && owner.member == face && swatches[beside.coat].lightness < dark) return true;
    }
    return false;
  });
}

void FaceTrim::settle(const Swatches& swatches) {
  // Mouths are judged last, so that one is not lost to a crease that then goes too.
  for (const bool mouths : {false, true}) {
    for (std::size_t i = details_.size(); i-- > 0;) {
      const Detail& detail = details_[i];
      if (detail.mouth != mouths || !collides(detail, swatches)) continue;
      for (const Dab& dab : detail.dabs) {
        if (*dab.cell == dab.painted) *dab.cell = dab.under;
      }
    }
  }
}

}  // namespace sprite::detail
