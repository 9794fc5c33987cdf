#pragma once

#include <string>
#include <vector>

#include <sprite/definition.hpp>

namespace sprite::detail {

struct ChainPlan {
  std::string top{};
  std::string middle{};
  std::string end{};
  Point top_at{};
  Point end_at{};
  double bulge = 0;  ///< How far the middle lies ahead of the straight line, as a share of its length.
  double walk_phase = 0;
  double run_phase = 0;
};

/// A body's joints, placed for a figure about 64 units tall.
struct BodyPlan {
  Point hip{};
  Point neck{};
  std::vector<ChainPlan> legs{};
  std::vector<ChainPlan> arms{};
  std::vector<JointDef> appendages{};  ///< Tail, ears and wings: ordinary joints that every body comes with.
};

BodyPlan plan_of(Body body);

}  // namespace sprite::detail
