#pragma once

#include <vector>

#include <sprite/definition.hpp>

namespace sprite::detail {

inline constexpr auto throat_color = "#7a2438";
inline constexpr auto tongue_color = "#f2778a";

/// The ordinary parts that a stock eye or mouth stands for, each shown for some states. They take their
/// joint and their colours from `part`. A `clip` among them names an earlier one of them. An eye looks
/// ahead, to the right, at a `gaze` of 1, and at the viewer at 0.
std::vector<PartDef> face_parts(const PartDef& part, const StockEye& eye, double gaze);
std::vector<PartDef> face_parts(const PartDef& part, const StockMouth& mouth);

}  // namespace sprite::detail
