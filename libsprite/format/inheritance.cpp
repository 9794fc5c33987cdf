#include "format/inheritance.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <set>
#include <utility>

#include <sprite/limits.hpp>

#include "core/names.hpp"
#include "format/field.hpp"
#include "format/inherited_views.hpp"
#include "format/part_edits.hpp"

namespace sprite::detail {
namespace {

using Kind = Value::Kind;

void forget_places(Value& value) {
  value.line = value.column = 0;
  for (Value& item : value.items) forget_places(item);
}

class PartEditor {
 public:
  explicit PartEditor(Value& document) : document_(document) {
    for (const Value& part : parts()) {
      ids_.insert(text_at(part, "id"));
      covers_.insert(text_at(part, "under"));
    }
  }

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
    if (removes && id.empty())
      return report["remove"].add("'remove' needs the 'id' of the part to take away");
    if (!id.empty() && !edited_.insert(id).second && position_of(id) != parts().end())
      return report["id"].add(fmt::format("two parts have the id '{}'", id));
    if (!before.empty() && !after.empty()) report["after"].add("give 'before' or 'after', not both");
    if (!id.empty() && !removes && (has_shape(change) || change.find("opacity") != nullptr)) uncover(id);
    if (removes) {
      if (find(id, report["id"]) != parts().end()) remove(id, "it was removed above");
      return;
    }
    // With no shape of its own, it can only be meant to change another.
    if (!id.empty() && !has_shape(change) && find(id, report["id"]) == parts().end()) return;
    if (change.find("image") != nullptr && !id.empty()) remove_markings(id, "became an image");
    auto place = position_of(id);
    if (place != parts().end()) {
      Value changed = std::move(*place);
      place = parts().erase(place);
      change_part(changed, change);
      change = std::move(changed);
    }
    if (!before.empty()) place = find(folded(before), report["before"]);
    if (!after.empty()) {
      place = find(folded(after), report["after"]);
      if (place != parts().end()) ++place;
    }
    if (!id.empty()) ids_.insert(id);
    parts().insert(place, std::move(change));
  }

  [[nodiscard]] std::set<std::string> gone() const {
    const std::vector<std::string> ids = keys_of(gone_);
    return {ids.begin(), ids.end()};
  }

 private:
  std::vector<Value>& parts() { return document_.find("part")->items; }

  std::vector<Value>::iterator position_of(const std::string& id) {
    if (id.empty() || !ids_.contains(id)) return parts().end();
    return std::ranges::find_if(parts(), [&](const Value& part) { return text_at(part, "id") == id; });
  }

  std::vector<Value>::iterator find(const std::string& id, const Report& report) {
    const auto found = position_of(id);
    if (const auto gone = gone_.find(id); found == parts().end() && gone != gone_.end()) {
      report.add(fmt::format("part '{}' is already gone: {}", id, gone->second));
    } else if (found == parts().end()) {
      std::vector<std::string> ids;
      for (const Value& part : parts()) ids.push_back(text_at(part, "id"));
      std::erase(ids, "");
      report.add(unknown_name("part id", id, ids));
    }
    return found;
  }

  /// Markings go with the part they were on, and sockets that went behind it go behind the next with an id.
  void remove(const std::string& id, std::string why) {
    gone_[id] = std::move(why);
    const auto next = parts().erase(position_of(id));
    const auto heir =
        std::find_if(next, parts().end(), [](const Value& part) { return part.find("id") != nullptr; });
    if (Value* sockets = document_.find("socket")) {
      for (Value& socket : sockets->items) {
        if (text_at(socket, "before") == id)
          socket.find("before")->text = heir == parts().end() ? "" : text_at(*heir, "id");
      }
    }
    remove_markings(id, "was removed");
    uncover(id);
  }

  /// What was tucked under a part would show round its new shape, or through it.
  void uncover(const std::string& id) {
    if (!covers_.contains(id)) return;
    // What the file itself tucks there is meant for the part as it now is.
    remove_all(
        [&](const Value& part) { return text_at(part, "under") == id && part.find("under")->line == 0; },
        fmt::format("it was under '{}', which changed above", id));
  }

  /// `fate` is what happened to the part that they were on.
  void remove_markings(const std::string& id, std::string_view fate) {
    remove_all([&](const Value& part) { return text_at(part, "clip") == id; },
               fmt::format("it was clipped to '{}', and went when that {} above", id, fate));
  }

  void remove_all(const std::function<bool(const Value&)>& goes, const std::string& why) {
    while (true) {
      const auto part = std::ranges::find_if(parts(), goes);
      if (part == parts().end()) return;
      const std::string id = text_at(*part, "id");
      id.empty() ? void(parts().erase(part)) : remove(id, why);
    }
  }

  Value& document_;
  std::set<std::string> ids_;     ///< All that there have been, which spares a search for each new one.
  std::set<std::string> covers_;  ///< Those that something is tucked under.
  std::set<std::string> edited_;
  std::map<std::string, std::string> gone_;  ///< Why each part that was taken away went.
};

/// A file's own channels come after those of its base, whose names it may repeat.
void add_channels(const Value& base, Value& changes) {
  const Value* inherited = base.find("channels");
  Value* own = changes.find("channels");
  if (inherited == nullptr || own == nullptr) return;
  const std::span<const Value> before = each_of(inherited);
  std::vector<Value> all(before.begin(), before.end());
  for (const Value& name : each_of(own)) {
    if (std::ranges::none_of(before, [&](const Value& one) { return same_name(one.text, name.text); }))
      all.push_back(name);
  }
  own->kind = Kind::list;
  own->items = std::move(all);
}

}  // namespace

void give_way(Value& builtin, const Value& changes, std::span<const Value> between, bool has_arms) {
  const auto is_changed = [&](const char* table, const std::string& name) {
    return std::ranges::any_of(between, [&](const Value& file) {
      return file.find(table) != nullptr && file.find(table)->find(name) != nullptr;
    });
  };
  const auto drop_replaced = [&](Value& from, const char* table, const auto& replaces) {
    Value* own = from.find(table);
    const Value* given = changes.find(table);
    if (own == nullptr || given == nullptr) return;
    for (const Value& change : given->items) {
      const Value* entry = own->find(change.key);
      if (entry != nullptr && !is_changed(table, change.key) && replaces(*entry, change))
        erase_key(*own, change.key);
    }
  };
  drop_replaced(builtin, "clip", [](const Value& clip, const Value& change) {
    return text_at(clip, "like") == clip.key && text_at(change, "like") != clip.key;
  });
  drop_replaced(builtin, "accessory", [](const Value& /*accessory*/, const Value& change) {
    return change.find("part") != nullptr;
  });
  if (has_arms) return;
  const auto holds = [](const Value& socket, const Value& /*change*/) {
    return socket.key == "hand_near" || socket.key == "hand_far" || socket.key == "muzzle";
  };
  drop_replaced(builtin, "socket", holds);
  if (Value* views = builtin.find("view")) {
    for (Value& view : views->items) drop_replaced(view, "socket", holds);
  }
}

Value inherit(Value base, const Value& changes, const Report& report) {
  forget_places(base);
  if (base.find("part") == nullptr) base.items.push_back({.kind = Kind::list, .key = "part"});
  // A part table that is alone counts as a list of one.
  if (Value* own = base.find("part"); own->kind != Kind::list) {
    Value only = std::exchange(*own, {.kind = Kind::list, .key = "part"});
    own->items.push_back(std::move(only));
  }
  std::set<std::string> gone;
  const Value* parts = changes.find("part");
  if (parts != nullptr && parts->items.size() > limits::parts) {
    *base.find("part") = *parts;
  } else if (parts != nullptr) {
    const std::span<const Value> each = each_of(parts);
    PartEditor editor(base);
    for (std::size_t i = 0; i < each.size(); ++i) editor.apply(each[i], report["part"][i]);
    gone = editor.gone();
  }
  inherit_views(base, changes, gone);
  Value rest;
  // What goes wrong in the inherited values is reported at `like`.
  rest.line = changes.find("like")->line;
  rest.column = changes.find("like")->column;
  std::ranges::copy_if(changes.items, std::back_inserter(rest.items), [](const Value& item) {
    return item.key != "part" && item.key != "like" && item.key != "view";
  });
  add_channels(base, rest);
  spell_out_joints(base);
  spell_out_joints(rest);
  // Deep enough for [clip.NAME] and [skin.NAME] to merge, while a curve or a drive is replaced whole.
  merge(base, rest, 3);
  return base;
}

}  // namespace sprite::detail
