#include "format/lineage.hpp"

#include <utility>

#include "format/character_file.hpp"
#include "format/clip_reader.hpp"
#include "format/image_reader.hpp"
#include "format/inheritance.hpp"
#include "format/part_edits.hpp"
#include "format/sections.hpp"
#include "format/view_reader.hpp"
#include "rig/moves/resolving.hpp"

namespace sprite::detail {
namespace {

std::size_t bytes_of(const Value& value) {
  std::size_t bytes = sizeof value + value.text.size();
  for (const Value& item : value.items) bytes += bytes_of(item);
  return bytes;
}

}  // namespace

void Touched::add(const Value& file) {
  const auto add_names = [&](const char* table, std::set<std::string>& names) {
    const Value* entries = file.find(table);
    if (entries == nullptr) return;
    for (const Value& entry : entries->items) names.insert(entry.key);
  };
  for (const char* key : {"body", "channels", "moves"}) all = all || file.find(key) != nullptr;
  views = views || file.find("view") != nullptr;
  add_names("clip", clips);
  add_names("accessory", accessories);
}

Lineage::Lineage(std::string_view text, const Touched& touched) : text_(text) {
  first_text_ = sections_of(text, [&](const Heading& heading) {
    if (touched.all) return true;
    const std::string name(heading.name);
    if (heading.table == "view" && !touched.views) {
      has_views_ = true;
    } else if (heading.table == "clip" && is_stock_clip(name) && !touched.clips.contains(name)) {
      clips_.insert(name);
    } else if (heading.draws_accessory() && !touched.accessories.contains(name)) {
      accessories_.insert(name);
    } else {
      return true;
    }
    return false;
  });
}

Value Lineage::first_document() {
  const std::string text = std::move(first_text_);
  Value document = parse_document(text, {});
  has_arms_ = text_at(document, "body") == "biped";
  for (const Value& channel : each_of(document.find("channels"))) channels_.push_back(channel.text);
  return document;
}

Value Lineage::lay_over(Value document, const Value& file, const Report& report) {
  give_way(document, file, files_, has_arms_);
  files_.push_back(file);
  return inherit(std::move(document), file, report);
}

std::vector<ViewDef> Lineage::views() const {
  const auto shapes_views = [](const Heading& heading) {
    return heading.table == "view" || heading.table == "part";
  };
  Value document = parse_document(sections_of(text_, shapes_views), {});
  // The files' own faults were found when they were read.
  for (std::size_t i = 0; i < files_.size(); ++i) {
    give_way(document, files_[i], {files_.data(), i}, has_arms_);
    findings_of([&](const Report& report) { document = inherit(document, files_[i], report); });
  }
  std::vector<ViewDef> views;
  findings_of([&](const Report& report) {
    Folder none({});
    ImageReader images(none);
    views = read_views({document.find("view"), report}, {document.find("part"), report}, images);
  });
  return views;
}

std::optional<ClipDef> Lineage::clip(const std::string& name) const {
  if (!clips_.contains(name)) return std::nullopt;
  const auto is_it = [&](const Heading& heading) { return heading.table == "clip" && heading.name == name; };
  const Value document = parse_document(sections_of(text_, is_it), {});
  ClipDef clip;
  require([&](const Report& report) {
    clip = read_clip({document.find("clip")->find(name), report}, channels_);
  });
  return clip;
}

bool Lineage::has_accessory(const std::string& name) const { return accessories_.contains(name); }

AccessoryDef Lineage::accessory(const std::string& name) const {
  const auto is_it = [&](const Heading& heading) {
    return heading.table == "accessory" && heading.name == name;
  };
  return std::move(read_accessories(sections_of(text_, is_it), name).front());
}

std::size_t Lineage::bytes() const {
  std::size_t bytes = sizeof *this + text_.size();
  for (const Value& file : files_) bytes += bytes_of(file);
  return bytes;
}

}  // namespace sprite::detail
