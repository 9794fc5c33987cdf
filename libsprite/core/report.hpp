#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <sprite/geometry.hpp>

namespace sprite::detail {

/// A fault in a description, and the keys that lead to it in a character file, such as {"part", "3", "fill"}.
struct Finding {
  std::vector<std::string> keys;
  std::string cause;
};

/// Collects faults, so that one pass over a description finds them all. A report is a position in the
/// description; those made from it with `[]` add to the same list.
class Report {
 public:
  Report operator[](std::string_view key) const;
  Report operator[](std::size_t index) const { return (*this)[std::to_string(index)]; }

  void add(std::string cause) const;
  /// Whether `value` lies from `low` to `high`; if not, that is reported.
  bool within(double value, double low, double high) const;
  /// The same for a position, against the limit on coordinates.
  bool within(Point position) const;
  /// Whether `name` can name a character, a clip or the like, in files and in every export format.
  bool is_name(const std::string& name) const;
  [[nodiscard]] bool clean() const { return findings_->empty(); }

 private:
  friend std::vector<Finding> findings_of(const std::function<void(const Report&)>& check);
  explicit Report(std::vector<Finding>& findings) : findings_(&findings) {}

  /// Positions share the keys before their last, since most are made and never used.
  struct Step {
    std::shared_ptr<const Step> before;
    std::string key;
  };

  Report(std::vector<Finding>* findings, const std::shared_ptr<const Step>& before, std::string_view key)
      : findings_(findings), last_{before, std::string(key)}, is_root_(false) {}

  std::vector<Finding>* findings_;
  Step last_;
  bool is_root_ = true;
  mutable std::shared_ptr<const Step> shared_;  ///< A copy of `last_`, once a position is made from this one.
};

using Check = std::function<void(const Report&)>;

/// What `check` reports. It is cut short after 100 findings: more help nobody, and take time to describe.
std::vector<Finding> findings_of(const Check& check);

/// Runs `check`, and if it reports anything, throws an `Error` that lists the findings by their keys.
void require(const Check& check);

}  // namespace sprite::detail
