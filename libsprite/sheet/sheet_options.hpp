#pragma once

#include <cstddef>

#include <sprite/sheet.hpp>

namespace sprite::detail {

/// The options as their format has them. Throws `UnusedOption` for one that would have no effect, and `Error`
/// for one out of range.
SheetOptions settled_options(std::size_t looks, SheetOptions options);

}  // namespace sprite::detail
