#pragma once

#include <set>
#include <string>
#include <vector>

#include "format/document.hpp"
#include "rig/deferred_tables.hpp"

namespace sprite::detail {

/// The tables that some users' files change. They must be read from what those are `like` at once, so that
/// every fault is found.
struct Touched {
  void add(const Value& file);

  bool all = false;
  bool views = false;
  std::set<std::string> clips{};
  std::set<std::string> accessories{};
};

/// One of the library's own character files, and the users' files that are laid over it in turn. Of the
/// first, only what the side view needs and what the others touch is parsed at once.
class Lineage final : public DeferredTables {
 public:
  /// `touched` is by all the files that are to come.
  Lineage(std::string_view text, const Touched& touched);

  /// The library's file, without what is deferred.
  [[nodiscard]] Value first_document();
  /// Lays the next file over the document so far.
  [[nodiscard]] Value lay_over(Value document, const Value& file, const Report& report);

  [[nodiscard]] bool has_views() const override { return has_views_; }
  [[nodiscard]] std::vector<ViewDef> views() const override;
  [[nodiscard]] std::optional<ClipDef> clip(const std::string& name) const override;
  [[nodiscard]] bool has_accessory(const std::string& name) const override;
  [[nodiscard]] AccessoryDef accessory(const std::string& name) const override;
  [[nodiscard]] std::size_t bytes() const override;

 private:
  std::string text_;
  std::string first_text_;  ///< Until it is parsed.
  bool has_views_ = false;
  std::set<std::string, std::less<>> clips_;
  std::set<std::string, std::less<>> accessories_;
  std::vector<std::string> channels_;
  bool has_arms_ = false;
  std::vector<Value> files_;
};

}  // namespace sprite::detail
