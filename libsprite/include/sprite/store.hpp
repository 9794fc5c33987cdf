#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include <sprite/api.hpp>

namespace sprite {

enum class Eviction : std::uint8_t {
  lru,   ///< The entry unused for longest goes first.
  fifo,  ///< The entry built first goes first.
};

struct StoreOptions {
  std::size_t max_entries = 4096;
  std::uint64_t max_cost = 32'000'000;  ///< In the unit of the store's cost function.
  Eviction eviction = Eviction::lru;
};

struct StoreStats {
  std::uint64_t hits = 0;
  std::uint64_t misses = 0;
  std::uint64_t evictions = 0;      ///< Entries pushed out by a limit; not those erased or cleared.
  std::uint64_t rebuilds = 0;       ///< Entries added again soon after their eviction.
  std::size_t entries = 0;          ///< Never above `max_entries`.
  std::uint64_t cost = 0;           ///< Never above `max_cost`.
  std::uint64_t oversize_cost = 0;  ///< Of the one entry kept apart because it alone breaks a limit.

  [[nodiscard]] double hit_rate() const {
    return hits == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(hits + misses);
  }
};

namespace detail {

struct ChainLink {
  ChainLink* chained = nullptr;
};

struct OrderLink {
  OrderLink* older = nullptr;
  OrderLink* newer = nullptr;
};

struct SPRITE_API StoreNode : ChainLink, OrderLink {
  virtual ~StoreNode();

  std::size_t hash = 0;
  std::uint64_t cost = 0;
  std::uint64_t used = 0;  ///< The store's clock at the last use.
};

/// All of `Store` that does not depend on its key and value types.
class SPRITE_API StoreCore {
 public:
  struct Probe {
    std::size_t hash;
    const void* key;
    bool (*matches)(const void* key, const StoreNode& node);
  };

  explicit StoreCore(const StoreOptions& options);
  StoreCore(StoreCore&&) noexcept;
  StoreCore& operator=(StoreCore&&) noexcept;
  ~StoreCore();

  StoreNode* use(const Probe& probe);
  [[nodiscard]] StoreNode* peek(const Probe& probe) const;
  void add(std::unique_ptr<StoreNode> node);
  void erase(StoreNode& node);
  void evict(StoreNode& node);
  void visit(const std::function<void(StoreNode&)>& visitor) const;
  [[nodiscard]] bool would_evict(std::uint64_t cost) const;
  [[nodiscard]] const StoreNode* oldest() const;
  [[nodiscard]] std::uint64_t clock() const;
  void clear();
  void configure(const StoreOptions& options);
  void reset_stats();
  [[nodiscard]] const StoreOptions& options() const;
  [[nodiscard]] const StoreStats& stats() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace detail

/// A map bounded by count and by total cost. A hit allocates nothing and takes no lock; one thread uses a
/// store at a time. Pointers and references to values hold until the next call that adds or removes one.
///
/// The newest entry that alone breaks a limit is kept in a slot of its own, and pushes nothing else out.
/// Look-ups take any type that `Hash` accepts and that compares with `Key`.
template <class Key, class Value, class Hash = std::hash<Key>>
class Store {
 public:
  using Cost = std::function<std::uint64_t(const Value&)>;

  /// By default a value costs its `pixel_count()` if it has one, as `Frame` does, and otherwise 1.
  explicit Store(const StoreOptions& options = {}, Cost cost = default_cost)
      : core_(options), cost_(std::move(cost)) {}

  /// The value for `key`, made by `build(key)` on a miss. If `build` throws, nothing is stored.
  template <class Build>
  const Value& get_or_build(const Key& key, Build&& build) {
    if (const Value* found = find(key)) return *found;
    return put(key, std::forward<Build>(build)(key));
  }

  /// Counts a hit or a miss. Null on a miss.
  template <class Like = Key>
  const Value* find(const Like& key) {
    return value_of(core_.use(probe(key)));
  }

  /// As `find`, but changes neither the stats nor the order.
  template <class Like = Key>
  [[nodiscard]] const Value* peek(const Like& key) const {
    return value_of(core_.peek(probe(key)));
  }

  /// Adds or replaces an entry, and evicts until the limits hold.
  const Value& put(Key key, Value value) {
    auto node = std::make_unique<Node>(std::move(key), std::move(value));
    node->hash = Hash{}(node->key);
    node->cost = cost_(node->value);
    erase(node->key);
    const Value& stored = node->value;
    core_.add(std::move(node));
    return stored;
  }

  /// Returns whether there was such an entry.
  template <class Like = Key>
  bool erase(const Like& key) {
    detail::StoreNode* node = core_.peek(probe(key));
    if (node != nullptr) core_.erase(*node);
    return node != nullptr;
  }

  /// As `erase`, but counted and remembered as an eviction: for callers that pick their own victims.
  template <class Like = Key>
  bool evict(const Like& key) {
    detail::StoreNode* node = core_.peek(probe(key));
    if (node != nullptr) core_.evict(*node);
    return node != nullptr;
  }

  /// Erases the entries for which `unwanted(key, value)` holds.
  template <class Predicate>
  void erase_if(Predicate unwanted) {
    core_.visit([&](detail::StoreNode& node) {
      const auto& entry = static_cast<const Node&>(node);
      if (unwanted(entry.key, entry.value)) core_.erase(node);
    });
  }

  /// Calls `visitor(key, value)` on each entry, the next to be evicted last. Changes nothing.
  template <class Visitor>
  void for_each(Visitor visitor) const {
    core_.visit([&](const detail::StoreNode& node) {
      const auto& entry = static_cast<const Node&>(node);
      visitor(entry.key, entry.value);
    });
  }

  /// Whether adding an entry of this cost would push out the oldest.
  [[nodiscard]] bool would_evict(std::uint64_t cost) const { return core_.would_evict(cost); }

  /// The key that is next to be evicted; null if there is none.
  [[nodiscard]] const Key* oldest() const {
    const detail::StoreNode* node = core_.oldest();
    return node == nullptr ? nullptr : &static_cast<const Node*>(node)->key;
  }

  /// How many hits and additions the store has seen since that entry's last one.
  template <class Like = Key>
  [[nodiscard]] std::optional<std::uint64_t> age(const Like& key) const {
    const detail::StoreNode* node = core_.peek(probe(key));
    return node == nullptr ? std::nullopt : std::optional(core_.clock() - node->used);
  }

  void clear() { core_.clear(); }
  /// Changes limits or order, evicting at once if need be.
  void configure(const StoreOptions& options) { core_.configure(options); }
  /// Zeroes the counters; `entries` and the costs stay.
  void reset_stats() { core_.reset_stats(); }
  [[nodiscard]] const StoreOptions& options() const { return core_.options(); }
  [[nodiscard]] const StoreStats& stats() const { return core_.stats(); }

 private:
  struct Node final : detail::StoreNode {
    Node(Key new_key, Value new_value) : key(std::move(new_key)), value(std::move(new_value)) {}
    Key key;
    Value value;
  };

  static std::uint64_t default_cost([[maybe_unused]] const Value& value) {
    if constexpr (requires { value.pixel_count(); }) {
      return value.pixel_count();
    } else {
      return 1;
    }
  }

  template <class Like>
  static detail::StoreCore::Probe probe(const Like& key) {
    return {Hash{}(key), &key, [](const void* wanted, const detail::StoreNode& node) -> bool {
              return static_cast<const Node&>(node).key == *static_cast<const Like*>(wanted);
            }};
  }

  static const Value* value_of(const detail::StoreNode* node) {
    return node == nullptr ? nullptr : &static_cast<const Node*>(node)->value;
  }

  detail::StoreCore core_;
  Cost cost_;
};

}  // namespace sprite
