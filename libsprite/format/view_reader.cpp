#include "format/view_reader.hpp"

#include <map>

#include <sprite/limits.hpp>

#include "format/fitting_reader.hpp"
#include "format/part_edits.hpp"
#include "format/part_reader.hpp"

namespace sprite::detail {
namespace {

/// Parts by folded id.
using KnownParts = std::map<std::string, const Value*>;

void note_parts(KnownParts& known, const Value* list) {
  for (const Value& part : each_of(list)) known.try_emplace(text_at(part, "id"), &part);
  known.erase("");
}

PartEdit read_edit(const Field& field, const KnownParts& known, ImageReader& images) {
  PartEdit edit;
  Value whole = *field.value();
  if (const auto base = known.find(text_at(whole, "id")); base != known.end()) {
    whole = *base->second;
    for (const char* key : {"remove", "before", "after", "move", "scale"}) erase_key(whole, key);
    if (!has_shape(*field.value())) {
      for (const std::string_view key : shape_keys) erase_key(whole, key);
    }
    change_part(whole, *field.value());
  }
  Table table({&whole, field.report()});
  table["remove"].read(edit.remove);
  table["before"].read(edit.before);
  table["after"].read(edit.after);
  table["move"].read(edit.move);
  table["scale"].read_size(edit.scale);
  edit.part = read_part(table, images);
  return edit;
}

}  // namespace

std::vector<ViewDef> read_views(const Field& views, const Field& parts, ImageReader& images) {
  std::vector<ViewDef> defs;
  for (const Field& entry : views.entries()) {
    ViewDef view;
    if (!entry.attempt([&] { view.facing = facing_named(entry.key()); })) continue;
    KnownParts known;
    note_parts(known, parts.value());
    // The back diagonal starts with the parts that the back adds.
    if (const Value* back = views.value()->find("up"); back != nullptr && view.facing == Facing::up_right)
      note_parts(known, back->find("part"));

    Table table(entry);
    const Field edits = table["part"];
    if (edits.size() > limits::parts) {
      view.parts.resize(limits::parts + 1);  // The validator refuses this many, so they need not be read.
    } else {
      for (const Field& item : edits.items()) {
        const bool is_table = item.is(Value::Kind::table) || item.expected("a [[view.NAME.part]] table");
        view.parts.push_back(is_table ? read_edit(item, known, images)
                                      : PartEdit{{.shape = Blob{{}, {1, 1}}}});
      }
    }
    view.joints = read_joints(table["joint"]);
    view.sockets = read_sockets(table["socket"]);
    view.boxes = read_boxes(table["box"]);
    table.finish();
    defs.push_back(std::move(view));
  }
  return defs;
}

}  // namespace sprite::detail
