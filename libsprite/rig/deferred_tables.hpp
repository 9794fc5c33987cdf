#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sprite/definition.hpp>

namespace sprite::detail {

/// What a description leaves out until it is first used, because it comes from one of the library's own
/// files, whose faults the tests find. Each call reads afresh, and any thread may make it.
class DeferredTables {
 public:
  virtual ~DeferredTables() = default;

  /// Whether the description's views were left out.
  [[nodiscard]] virtual bool has_views() const = 0;
  [[nodiscard]] virtual std::vector<ViewDef> views() const = 0;
  /// The character's own way of doing the stock move of this folded name, if that was left out.
  [[nodiscard]] virtual std::optional<ClipDef> clip(const std::string& name) const = 0;
  /// Whether the accessory of this folded name was left without its joints, parts and views.
  [[nodiscard]] virtual bool has_accessory(const std::string& name) const = 0;
  [[nodiscard]] virtual AccessoryDef accessory(const std::string& name) const = 0;
  /// The memory that it holds.
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

}  // namespace sprite::detail
