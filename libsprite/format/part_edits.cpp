#include "format/part_edits.hpp"

#include "format/part_reader.hpp"

namespace sprite::detail {

void erase_key(Value& table, std::string_view key) {
  std::erase_if(table.items, [&](const Value& item) { return item.key == key; });
}

void merge(Value& base, const Value& change, int depth) {
  if (depth == 0 || base.kind != Value::Kind::table || change.kind != Value::Kind::table) {
    base = change;
    return;
  }
  base.spelling = change.spelling;
  base.line = change.line;
  base.column = change.column;
  const auto inherited = static_cast<std::ptrdiff_t>(base.items.size());
  for (const Value& item : change.items) {
    const auto same =
        std::ranges::find(base.items.begin(), base.items.begin() + inherited, item.key, &Value::key);
    same == base.items.begin() + inherited ? base.items.push_back(item) : merge(*same, item, depth - 1);
  }
}

std::string text_at(const Value& table, std::string_view key) {
  const Value* value = table.find(key);
  return value == nullptr ? "" : folded(value->text);
}

bool has_shape(const Value& part) {
  return std::ranges::any_of(shape_keys, [&](std::string_view key) { return part.find(key) != nullptr; });
}

void spell_out_joints(Value& document) {
  Value* joints = document.find("joint");
  if (joints == nullptr) return;
  for (Value& joint : joints->items) {
    if (joint.kind != Value::Kind::list) continue;
    Value at = joint;
    at.key = "at";
    joint.kind = Value::Kind::table;
    joint.items = {std::move(at)};
  }
}

void change_part(Value& part, const Value& change) {
  if (has_shape(change)) {
    for (const std::string_view key : shape_keys) {
      if (change.find(key) == nullptr) erase_key(part, key);
    }
  }
  if (change.find("fill") != nullptr) erase_key(part, "gradient");
  if (change.find("image") != nullptr) {
    for (const std::string_view key : paint_keys) erase_key(part, key);
    for (const std::string_view key : {"image", "ink"}) erase_key(part, key);
  }
  merge(part, change, 2);
}

std::span<const Value> each_of(const Value* list) {
  if (list == nullptr) return {};
  return list->kind == Value::Kind::list ? std::span(list->items) : std::span(list, 1);
}

}  // namespace sprite::detail
