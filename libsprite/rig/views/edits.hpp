#pragma once

#include "rig/fittings.hpp"
#include "rig/views/forms.hpp"

// What a description says of the views: its checks, and the list of parts that it makes for each.

namespace sprite::detail {

/// What the other views of a character or an accessory are made from.
struct ViewSource {
  /// Null if that view is not described.
  [[nodiscard]] const ViewDef* find(Facing view) const;

  std::vector<PartDef> parts;  ///< As seen from the side.
  std::vector<ViewDef> views;
  std::vector<std::string> channels{};
  std::string socket{};  ///< For an accessory.
  double ink = 1;
};

/// Reports what is wrong with the views, given the side view that was built from the rest.
void check_views(const ViewSource& source, const Figure& side, const std::vector<Socket>& sockets,
                 const std::vector<HitBox>& boxes, const ColorTable& colors, const Report& report);

/// The view that one borrows drawings from, since it is nearer than the side; `right` if none is.
Facing neighbour_of(Facing view);

/// Where one of a view's descriptions of parts comes from.
struct PartOrigin {
  std::size_t base = no_part;  ///< Its position among the side's, unless the view adds it.
  const PartEdit* edit = nullptr;
  bool drawn = false;     ///< An edit gives its shape.
  bool borrowed = false;  ///< That edit, or else the only one, is the neighbouring view's.
};

struct EditedParts {
  std::vector<PartDef> defs;  ///< Each comes after what it is clipped to.
  std::vector<PartOrigin> origins;
};

/// The side's parts with the view's edits, and those that it borrows. `lends(base)` says whether an edit of
/// the neighbouring view suits this one, given the part that it changes or is clipped to.
EditedParts edit_parts(const ViewSource& source, Facing view, const std::function<bool(std::size_t)>& lends);

}  // namespace sprite::detail
