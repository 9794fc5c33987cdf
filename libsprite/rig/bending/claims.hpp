#pragma once

#include "rig/bending/members.hpp"

namespace sprite::detail::bending {

/// Whose a cell is: the trunk's, the head's, nobody's, or that of the member at this position.
using Owner = std::uint16_t;
inline constexpr Owner no_owner = UINT16_MAX;
inline constexpr Owner trunk_owner = no_owner - 1;
inline constexpr Owner head_owner = no_owner - 2;

/// A silhouette, shared out among its bones by walking from them inside it. A limb's share may reach well
/// into the trunk. What no bone touches has no owner.
struct Claims {
  /// The anatomy must have hips.
  Claims(const Grid& of_grid, const Scan& of_scan, const Anatomy& anatomy);

  [[nodiscard]] Owner owner_at(Point point) const { return owners[grid.at(point)]; }
  /// How far an owner's share goes from a point in a direction.
  [[nodiscard]] double extent(Owner owner, Point from, Point direction) const;
  /// Half the usual width of a limb, away from the trunk.
  [[nodiscard]] double usual_radius(const Bones& bones) const;

  const Grid& grid;
  const Scan& scan;
  Region inside;  ///< The scan's, with the empty insides of a figure that is only an outline.
  Cells<float> depths;
  Cells<Owner> owners;
  std::vector<Seed> spine;  ///< Along the middle of the trunk and the head.
};

/// A thin line wanders off the straight bone that stands for it. This is the nearest cell of the region that
/// `distances` lead to, if that is close, or else the cell at the point.
Cell cell_beside(const Grid& grid, const Distances& distances, Point point);

/// The middle one; 0 if there are none.
double median_of(std::vector<double> values);

}  // namespace sprite::detail::bending
