#pragma once

#include <vector>

#include <sprite/definition.hpp>

namespace sprite::detail {

/// The ordinary parts that a stock eye or mouth stands for, each shown for some states. They take their
/// joint and their colours from `part`. A `clip` among them names an earlier one of them.
std::vector<PartDef> face_parts(const PartDef& part, const StockEye& eye);
std::vector<PartDef> face_parts(const PartDef& part, const StockMouth& mouth);

}  // namespace sprite::detail
