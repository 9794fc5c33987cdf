#pragma once

#include <span>
#include <string>
#include <string_view>

#include "format/document.hpp"

// Changing the values of a document, as `like` and views both do.

namespace sprite::detail {

void erase_key(Value& table, std::string_view key);

/// Folded; empty if there is no such key.
std::string text_at(const Value& table, std::string_view key);

/// Tables merge for `depth` levels; below that, and for all else, the change replaces what was there.
void merge(Value& base, const Value& change, int depth);

bool has_shape(const Value& part);

/// Lays a change over a part. A new kind of shape replaces the old one, a fill replaces a gradient, and an
/// image replaces all paint.
void change_part(Value& part, const Value& change);

/// The items of a list; a table that is alone counts as a list of one.
std::span<const Value> each_of(const Value* list);

/// Turns `head = [x, y]` into `head = { at = [x, y] }`, so that moving a joint keeps the rest of it.
void spell_out_joints(Value& document);

}  // namespace sprite::detail
