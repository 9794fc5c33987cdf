#include <sprite/store.hpp>

#include <boost/intrusive/derivation_value_traits.hpp>
#include <boost/intrusive/list.hpp>
#include <boost/intrusive/unordered_set.hpp>

#include <deque>
#include <unordered_map>
#include <vector>

namespace sprite::detail {
namespace {

namespace intrusive = boost::intrusive;

// The links are plain pointers, so that the public header needs no Boost.
struct OrderTraits {
  using node = OrderLink;
  using node_ptr = OrderLink*;
  using const_node_ptr = const OrderLink*;
  static node_ptr get_next(const_node_ptr link) { return link->older; }
  static void set_next(node_ptr link, node_ptr next) { link->older = next; }
  static node_ptr get_previous(const_node_ptr link) { return link->newer; }
  static void set_previous(node_ptr link, node_ptr previous) { link->newer = previous; }
};

struct ChainTraits {
  using node = ChainLink;
  using node_ptr = ChainLink*;
  using const_node_ptr = const ChainLink*;
  static node_ptr get_next(const_node_ptr link) { return link->chained; }
  static void set_next(node_ptr link, node_ptr next) { link->chained = next; }
};

/// Buckets take the low bits, and standard hashes of numbers may leave those all alike.
struct SpreadHash {
  static std::size_t spread(std::uint64_t hash) { return (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15 >> 32; }
  std::size_t operator()(const StoreNode& node) const { return spread(node.hash); }
  std::size_t operator()(const StoreCore::Probe& probe) const { return spread(probe.hash); }
};

struct SameKey {
  bool operator()(const StoreNode& a, const StoreNode& b) const { return &a == &b; }
  bool operator()(const StoreCore::Probe& probe, const StoreNode& node) const {
    return probe.hash == node.hash && probe.matches(probe.key, node);
  }
};

template <class Traits>
using Linked =
    intrusive::value_traits<intrusive::derivation_value_traits<StoreNode, Traits, intrusive::normal_link>>;
using Order = intrusive::list<StoreNode, Linked<OrderTraits>, intrusive::constant_time_size<false>>;
using Index = intrusive::unordered_set<StoreNode, Linked<ChainTraits>, intrusive::hash<SpreadHash>,
                                       intrusive::equal<SameKey>, intrusive::power_2_buckets<true>>;

/// The entries evicted lately, each with the time of its last use. Hashes stand for keys: a collision can
/// only skew a count.
class Ghosts {
 public:
  void add(const StoreNode& node, std::size_t capacity) {
    last_used_[node.hash] = node.used;
    queue_.emplace_back(node.hash, node.used);
    for (; queue_.size() > capacity; queue_.pop_front()) {
      const auto oldest = last_used_.find(queue_.front().first);
      if (oldest != last_used_.end() && oldest->second == queue_.front().second) last_used_.erase(oldest);
    }
  }

  bool remove(std::size_t hash) { return last_used_.erase(hash) > 0; }

 private:
  std::unordered_map<std::size_t, std::uint64_t> last_used_;
  std::deque<std::pair<std::size_t, std::uint64_t>> queue_;
};

}  // namespace

StoreNode::~StoreNode() = default;

struct StoreCore::State {
  explicit State(const StoreOptions& initial) : options(initial) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() { clear(); }

  [[nodiscard]] bool fits(std::size_t entries, std::uint64_t cost) const {
    return stats.entries + entries <= options.max_entries && stats.cost + cost <= options.max_cost;
  }

  [[nodiscard]] bool oversized(std::uint64_t cost) const {
    return cost > options.max_cost || options.max_entries == 0;
  }

  void link(StoreNode& node) {
    order.push_front(node);
    ++stats.entries;
    stats.cost += node.cost;
  }

  void erase(StoreNode& node) {
    index.erase(index.iterator_to(node));
    if (&node == oversize) {
      oversize = nullptr;
      stats.oversize_cost = 0;
    } else {
      order.erase(Order::s_iterator_to(node));
      --stats.entries;
      stats.cost -= node.cost;
    }
    delete &node;
  }

  void evict(StoreNode& node) {
    ++stats.evictions;
    ghosts.add(node, 4096 + 2 * stats.entries);
    erase(node);
  }

  void make_room(std::size_t entries, std::uint64_t cost) {
    while (!fits(entries, cost)) evict(order.back());
  }

  void grow_index() {
    // A sparse table: a chain of two costs a hit more than all the rest of it.
    if (4 * index.size() < buckets.size()) return;
    std::vector<Index::bucket_type> more(2 * buckets.size());
    index.rehash({more.data(), more.size()});
    buckets.swap(more);
  }

  void clear() {
    if (oversize != nullptr) erase(*oversize);
    while (!order.empty()) erase(order.back());
    ghosts = {};
  }

  StoreOptions options;
  StoreStats stats;
  std::uint64_t clock = 0;
  Order order;                    ///< Newest first. With `oversize`, it owns the nodes.
  StoreNode* oversize = nullptr;  ///< In the index, but not in the order.
  std::vector<Index::bucket_type> buckets = std::vector<Index::bucket_type>(16);
  Index index{{buckets.data(), buckets.size()}};
  Ghosts ghosts;
};

StoreCore::StoreCore(const StoreOptions& options) : state_(std::make_unique<State>(options)) {}
StoreCore::StoreCore(StoreCore&&) noexcept = default;
StoreCore& StoreCore::operator=(StoreCore&&) noexcept = default;
StoreCore::~StoreCore() = default;

StoreNode* StoreCore::peek(const Probe& probe) const {
  const auto found = state_->index.find(probe, SpreadHash{}, SameKey{});
  return found == state_->index.end() ? nullptr : &*found;
}

[[gnu::flatten]] StoreNode* StoreCore::use(const Probe& probe) {
  State& state = *state_;
  StoreNode* node = peek(probe);
  if (node == nullptr) {
    ++state.stats.misses;
    return nullptr;
  }
  ++state.stats.hits;
  node->used = ++state.clock;
  if (state.options.eviction == Eviction::lru && node != state.oversize) {
    state.order.erase(Order::s_iterator_to(*node));
    state.order.push_front(*node);
  }
  return node;
}

void StoreCore::add(std::unique_ptr<StoreNode> node) {
  State& state = *state_;
  state.grow_index();
  node->used = ++state.clock;
  if (state.ghosts.remove(node->hash)) ++state.stats.rebuilds;
  if (state.oversized(node->cost)) {
    if (state.oversize != nullptr) state.evict(*state.oversize);
    state.oversize = node.get();
    state.stats.oversize_cost = node->cost;
  } else {
    state.make_room(1, node->cost);
    state.link(*node);
  }
  state.index.insert(*node.release());
}

void StoreCore::erase(StoreNode& node) { state_->erase(node); }

void StoreCore::evict(StoreNode& node) { state_->evict(node); }

void StoreCore::visit(const std::function<void(StoreNode&)>& visitor) const {
  if (state_->oversize != nullptr) visitor(*state_->oversize);
  // The visitor may erase the node it is given.
  for (auto next = state_->order.begin(); next != state_->order.end();) visitor(*next++);
}

bool StoreCore::would_evict(std::uint64_t cost) const {
  return !state_->fits(1, cost) && !state_->oversized(cost);
}

const StoreNode* StoreCore::oldest() const { return state_->order.empty() ? nullptr : &state_->order.back(); }

std::uint64_t StoreCore::clock() const { return state_->clock; }

void StoreCore::clear() { state_->clear(); }

void StoreCore::configure(const StoreOptions& options) {
  State& state = *state_;
  state.options = options;
  state.make_room(0, 0);
  if (state.oversize != nullptr && !state.oversized(state.oversize->cost)) {
    state.make_room(1, state.oversize->cost);
    state.link(*std::exchange(state.oversize, nullptr));
    state.stats.oversize_cost = 0;
  }
}

void StoreCore::reset_stats() {
  StoreStats& stats = state_->stats;
  stats = {.entries = stats.entries, .cost = stats.cost, .oversize_cost = stats.oversize_cost};
}

const StoreOptions& StoreCore::options() const { return state_->options; }

const StoreStats& StoreCore::stats() const { return state_->stats; }

}  // namespace sprite::detail
