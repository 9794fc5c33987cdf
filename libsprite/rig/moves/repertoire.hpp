#pragma once

#include <map>
#include <mutex>
#include <set>

#include "rig/deferred_tables.hpp"
#include "rig/moves/resolving.hpp"
#include "rig/skeleton.hpp"

namespace sprite::detail {

/// All the clips that a character can play. Each is compiled when it is first asked for, on any thread, and
/// then stays.
class Repertoire {
 public:
  /// `own` are the character's clips and those added to it, as `resolve_clip` takes them. `skeleton` must
  /// outlive this. `natural` is what it fights with when it holds nothing. `deferred` may be null.
  Repertoire(std::vector<ClipDef> own, StockClips stock, Performer performer, Weapon natural,
             const Skeleton& skeleton, std::shared_ptr<const DeferredTables> deferred);

  /// The same with more clips, which have been checked.
  [[nodiscard]] std::unique_ptr<Repertoire> with(std::span<const ClipDef> more) const;
  /// Checks clips that are among its own, and that there are not too many to pose.
  void check(std::span<const ClipDef> clips, const Report& report) const;

  [[nodiscard]] Armament unarmed() const { return {natural_}; }
  [[nodiscard]] const Performer& performer() const { return performer_; }
  /// The basic clips, the character's own, then the other stock ones.
  [[nodiscard]] std::vector<std::string> names() const;
  /// One of those, or two with a "+" between. A clip that no weapon changes is the same for every armament.
  [[nodiscard]] std::optional<Clip> find(std::string_view name, const Armament& armament) const;
  /// The basic clips, then the character's own; or for a portrait, the expressions.
  [[nodiscard]] const std::vector<Clip>& usual(const Armament& armament, bool portrait = false) const;

  /// Calls `visit` with the descriptions, then with each clip that has been compiled.
  template <class Visit>
  void for_each_held(Visit visit) const {
    const std::scoped_lock lock(mutex_);
    visit(own_);
    for (const auto& [key, clip] : clips_) {
      if (key.second == unarmed() || clips_.find({key.first, unarmed()}) == clips_.end() ||
          clips_.at({key.first, unarmed()}) != clip)
        visit(clip);
    }
  }

 private:
  [[nodiscard]] std::optional<Clip> make(const std::string& name, const Armament& armament) const;
  [[nodiscard]] Clip compile(const ClipDef& whole) const;
  /// Reads the deferred clips that the one of this folded name needs. The caller holds the lock.
  void read_deferred(const std::string& name) const;
  /// The first of `clips` at which posing them all is too much work; null if none is.
  [[nodiscard]] const ClipDef* first_too_long(std::span<const ClipDef> clips, StockClips stock,
                                              std::size_t unseen_terms) const;

  mutable std::vector<ClipDef> own_;
  std::shared_ptr<const DeferredTables> deferred_;
  mutable std::set<std::string> asked_;  ///< Of `deferred_`.
  StockClips stock_;
  Performer performer_;
  Weapon natural_;
  const Skeleton& skeleton_;
  std::vector<std::string> usual_names_;
  mutable std::recursive_mutex mutex_;
  mutable std::map<std::pair<std::string, Armament>, Clip> clips_;  ///< By folded name.
  mutable std::map<std::pair<Armament, bool>, std::vector<Clip>> usual_;
};

}  // namespace sprite::detail
