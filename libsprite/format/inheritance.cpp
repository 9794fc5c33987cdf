#include "format/inheritance.hpp"

#include <sprite/limits.hpp>

#include "format/field.hpp"
#include "format/part_reader.hpp"

namespace sprite::detail {
namespace {

using Kind = Value::Kind;

void forget_places(Value& value) {
  value.line = value.column = 0;
  for (Value& item : value.items) forget_places(item);
}

void erase_key(Value& table, std::string_view key) {
  std::erase_if(table.items, [&](const Value& item) { return item.key == key; });
}

/// Tables merge for `depth` levels; below that, and for all else, the change replaces what was there.
void merge(Value& base, const Value& change, int depth) {
  if (depth == 0 || base.kind != Kind::table || change.kind != Kind::table) {
    base = change;
    return;
  }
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

/// Turns `head = [x, y]` into `head = { at = [x, y] }`, so that moving a joint keeps the rest of it.
void spell_out_joints(Value& document) {
  Value* joints = document.find("joint");
  if (joints == nullptr) return;
  for (Value& joint : joints->items) {
    if (joint.kind != Kind::list) continue;
    Value at = joint;
    at.key = "at";
    joint.kind = Kind::table;
    joint.items = {std::move(at)};
  }
}

class PartEditor {
 public:
  explicit PartEditor(Value& document) : document_(document) {}

  void apply(Value change, const Report& report) {
    const auto take = [&](const char* key, auto& out) {
      Field(change.find(key), report[key]).read(out);
      erase_key(change, key);
    };
    bool removes = false;
    std::string before;
    std::string after;
    take("remove", removes);
    take("before", before);
    take("after", after);

    const std::string id = text_at(change, "id");
    if (removes) {
      if (find(id, report["id"]) != parts().end()) remove(id);
      return;
    }
    auto place = position_of(id);
    if (place != parts().end()) {
      Value changed = std::move(*place);
      place = parts().erase(place);
      drop_replaced(changed, change);
      merge(changed, change, 2);
      change = std::move(changed);
    }
    if (!before.empty()) place = find(folded(before), report["before"]);
    if (!after.empty()) {
      place = find(folded(after), report["after"]);
      if (place != parts().end()) ++place;
    }
    parts().insert(place, std::move(change));
  }

 private:
  std::vector<Value>& parts() { return document_.find("part")->items; }

  std::vector<Value>::iterator position_of(const std::string& id) {
    if (id.empty()) return parts().end();
    return std::ranges::find_if(parts(), [&](const Value& part) { return text_at(part, "id") == id; });
  }

  std::vector<Value>::iterator find(const std::string& id, const Report& report) {
    const auto found = position_of(id);
    if (found == parts().end()) {
      std::vector<std::string> ids;
      for (const Value& part : parts()) ids.push_back(text_at(part, "id"));
      std::erase(ids, "");
      report.add(unknown_name("part id", id, ids));
    }
    return found;
  }

  /// A new kind of shape replaces the old one, and a fill replaces a gradient.
  static void drop_replaced(Value& part, const Value& change) {
    if (std::ranges::any_of(shape_keys, [&](std::string_view key) { return change.find(key) != nullptr; })) {
      for (const std::string_view key : shape_keys) {
        if (change.find(key) == nullptr) erase_key(part, key);
      }
    }
    if (change.find("fill") != nullptr) erase_key(part, "gradient");
  }

  /// Markings go with the part they were on, and sockets that went behind it go behind the next with an id.
  void remove(const std::string& id) {
    const auto next = parts().erase(position_of(id));
    const auto heir =
        std::find_if(next, parts().end(), [](const Value& part) { return part.find("id") != nullptr; });
    if (Value* sockets = document_.find("socket")) {
      for (Value& socket : sockets->items) {
        if (text_at(socket, "before") == id)
          socket.find("before")->text = heir == parts().end() ? "" : text_at(*heir, "id");
      }
    }
    while (true) {
      const auto marking =
          std::ranges::find_if(parts(), [&](const Value& part) { return text_at(part, "clip") == id; });
      if (marking == parts().end()) return;
      const std::string marking_id = text_at(*marking, "id");
      marking_id.empty() ? void(parts().erase(marking)) : remove(marking_id);
    }
  }

  Value& document_;
};

}  // namespace

Value inherit(Value base, const Value& changes, const Report& report) {
  forget_places(base);
  base.line = base.column = 1;
  const Value* parts = changes.find("part");
  if (parts != nullptr) {
    const std::span<const Value> each =
        parts->kind == Kind::list ? std::span(parts->items) : std::span(parts, 1);
    PartEditor editor(base);
    for (std::size_t i = 0; i < std::min(each.size(), limits::parts + 1); ++i)
      editor.apply(each[i], report["part"][i]);
  }
  Value rest = changes;
  erase_key(rest, "part");
  erase_key(rest, "like");
  spell_out_joints(base);
  spell_out_joints(rest);
  // Deep enough for [clip.NAME] and [skin.NAME] to merge, while a curve or a drive is replaced whole.
  merge(base, rest, 3);
  return base;
}

}  // namespace sprite::detail
