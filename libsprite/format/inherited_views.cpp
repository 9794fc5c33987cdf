#include "format/inherited_views.hpp"

#include <map>
#include <set>

#include "format/part_edits.hpp"

namespace sprite::detail {
namespace {

using Ids = std::set<std::string>;

std::vector<Value>& edits_of(Value& view) {
  Value* list = view.find("part");
  if (list == nullptr) list = &view.items.emplace_back(Value{.kind = Value::Kind::list, .key = "part"});
  if (list->kind != Value::Kind::list) *list = {.kind = Value::Kind::list, .key = "part", .items = {*list}};
  return list->items;
}

/// `known` gains the ids of the parts that the view still adds.
void drop_stale(Value& view, const Ids& reshaped, Ids& known) {
  const auto forget_unknown = [&](Value& table, const char* key) {
    if (!known.contains(text_at(table, key))) erase_key(table, key);
  };
  std::vector<Value> kept;
  for (Value& edit : edits_of(view)) {
    const std::string id = text_at(edit, "id");
    const std::string host = text_at(edit, "clip");
    if (reshaped.contains(id) || reshaped.contains(text_at(edit, "under")) ||
        (!known.contains(id) && !has_shape(edit)) ||
        (!host.empty() && (!known.contains(host) || reshaped.contains(host))))
      continue;
    forget_unknown(edit, "before");
    forget_unknown(edit, "after");
    if (!id.empty()) known.insert(id);
    kept.push_back(std::move(edit));
  }
  edits_of(view) = std::move(kept);
  if (Value* sockets = view.find("socket")) {
    for (Value& socket : sockets->items) forget_unknown(socket, "before");
  }
}

/// A joint or a socket that the side view has moved is derived from its new place.
void drop_moved(Value& view, const Value& changes, const char* table) {
  Value* own = view.find(table);
  const Value* moved = changes.find(table);
  if (own == nullptr || moved == nullptr) return;
  for (const Value& change : moved->items) {
    Value* entry = own->find(change.key);
    if (entry != nullptr && (change.kind == Value::Kind::list || change.find("at") != nullptr))
      erase_key(*entry, "at");
  }
}

void merge_view(Value& view, Value change) {
  if (change.kind != Value::Kind::table) return merge(view, change, 0);
  // The file's own edits come last, and in their order.
  std::vector<Value> own = std::move(edits_of(change));
  std::vector<Value>& edits = edits_of(view);
  std::map<std::string, Value*> by_id;
  for (Value& edit : own) by_id.try_emplace(text_at(edit, "id"), &edit);
  by_id.erase("");
  for (Value& edit : edits) {
    const auto found = by_id.find(text_at(edit, "id"));
    if (found == by_id.end()) continue;
    const Value& newer = *found->second;
    erase_key(edit, "remove");
    if (newer.find("before") != nullptr || newer.find("after") != nullptr) {
      erase_key(edit, "before");
      erase_key(edit, "after");
    }
    change_part(edit, newer);
    found->second->key = "merged";
  }
  std::ranges::copy_if(own, std::back_inserter(edits),
                       [](const Value& edit) { return edit.key != "merged"; });
  erase_key(change, "part");
  spell_out_joints(change);
  merge(view, change, 3);
}

}  // namespace

void inherit_views(Value& base, const Value& changes, const Ids& gone) {
  if (changes.find("body") != nullptr && text_at(changes, "body") != text_at(base, "body"))
    erase_key(base, "view");
  if (const Value* accessories = changes.find("accessory");
      accessories != nullptr && base.find("accessory") != nullptr) {
    for (const Value& change : accessories->items) {
      Value* own = base.find("accessory")->find(change.key);
      if (own != nullptr && change.find("part") != nullptr) erase_key(*own, "view");
    }
  }

  if (Value* views = base.find("view")) {
    Ids reshaped = gone;
    for (const Value& part : each_of(changes.find("part"))) {
      if (has_shape(part)) reshaped.insert(text_at(part, "id"));
    }
    reshaped.erase("");
    Ids of_side;
    for (const Value& part : each_of(base.find("part"))) of_side.insert(text_at(part, "id"));
    of_side.erase("");
    Ids of_back = of_side;
    if (Value* back = views->find("up")) drop_stale(*back, reshaped, of_back);
    for (Value& view : views->items) {
      Ids known = view.key == "up_right" ? of_back : of_side;
      if (view.key != "up") drop_stale(view, reshaped, known);
      spell_out_joints(view);
      drop_moved(view, changes, "joint");
      drop_moved(view, changes, "socket");
    }
  }

  const Value* own = changes.find("view");
  if (own == nullptr) return;
  Value* views = base.find("view");
  if (views == nullptr || own->kind != Value::Kind::table) {
    erase_key(base, "view");
    return base.items.push_back(*own);
  }
  for (const Value& change : own->items) {
    Value* view = views->find(change.key);
    view == nullptr ? views->items.push_back(change) : merge_view(*view, change);
  }
}

}  // namespace sprite::detail
