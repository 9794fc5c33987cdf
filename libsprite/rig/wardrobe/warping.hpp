#pragma once

#include <optional>

#include "rig/wardrobe/reshaping.hpp"
#include "rig/wardrobe/rigging.hpp"

namespace sprite::detail {

struct WarpFactor {
  const char* name;
  double Warp::* field;
};

/// The fields of a warp that are one number and multiply.
inline constexpr auto warp_factors = std::to_array<WarpFactor>({{"size", &Warp::size},
                                                                {"face", &Warp::face},
                                                                {"trunk", &Warp::trunk},
                                                                {"shoulders", &Warp::shoulders},
                                                                {"chest", &Warp::chest},
                                                                {"waist", &Warp::waist},
                                                                {"hips", &Warp::hips},
                                                                {"hem", &Warp::hem},
                                                                {"length", &Warp::length},
                                                                {"arms", &Warp::arms},
                                                                {"legs", &Warp::legs},
                                                                {"spread", &Warp::spread},
                                                                {"stance", &Warp::stance},
                                                                {"hands", &Warp::hands},
                                                                {"feet", &Warp::feet},
                                                                {"tools", &Warp::tools},
                                                                {"ink", &Warp::ink}});

/// Both, one after the other.
Warp combined(Warp first, const Warp& second);
void check_warp(const Warp& warp, const Report& report);

/// Takes what is drawn on the mannequin in one view to the figure.
class Warper {
 public:
  Warper(const Warp& warp, const Rigging& rigging, Facing view);

  void apply(PartDef& part) const;
  void apply(JointDef& joint) const;
  /// `joint` is the one that it hangs on.
  void apply(SocketDef& socket, const std::string& joint) const;

 private:
  [[nodiscard]] double width_at(double level) const;
  /// `hanging` is for cloth, which is as long as the legs below the hips.
  [[nodiscard]] Point on_trunk(Point point, bool hanging = false) const;
  [[nodiscard]] Point on_head(Point point) const;
  [[nodiscard]] bool is_arm(const Chain& chain) const;
  [[nodiscard]] Point end_of(const Chain& chain) const;
  [[nodiscard]] PointMap map_on(JointIndex base) const;
  [[nodiscard]] Transform along_limb(const Chain& chain, std::optional<double> width) const;

  const Warp& warp_;
  const Rigging& rigging_;
  Facing view_;
  double profile_;
  double hips_ = 0;  ///< The y at which the legs start.
  double height_;    ///< From there to the neck.
  Point neck_;       ///< Where that goes.
};

}  // namespace sprite::detail
