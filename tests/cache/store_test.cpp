#include <doctest/doctest.h>

#include <algorithm>
#include <list>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <sprite/store.hpp>

#include "support/random.hpp"

using namespace sprite;

namespace {

/// Makes every key collide with a third of the others.
struct PoorHash {
  std::size_t operator()(int key) const { return static_cast<std::size_t>(key % 3); }
};

/// The rules of the store, written as plainly as they can be. A value is its own cost.
struct Model {
  using Entry = std::pair<int, std::uint64_t>;

  [[nodiscard]] std::uint64_t cost() const {
    std::uint64_t sum = 0;
    for (const Entry& entry : newest_first) sum += entry.second;
    return sum;
  }

  void trim() {
    for (; newest_first.size() > options.max_entries || cost() > options.max_cost; ++evictions)
      newest_first.pop_back();
  }

  void add(const Entry& entry) {
    if (entry.second <= options.max_cost && options.max_entries > 0) {
      newest_first.push_front(entry);
      return trim();
    }
    if (oversize) ++evictions;
    oversize = entry;
  }

  std::uint64_t get(int key, std::uint64_t built) {
    const auto found = std::ranges::find(newest_first, key, &Entry::first);
    if (oversize && oversize->first == key) return ++hits, oversize->second;
    if (found == newest_first.end()) {
      ++misses;
      add({key, built});
      return built;
    }
    ++hits;
    if (options.eviction == Eviction::lru) newest_first.splice(newest_first.begin(), newest_first, found);
    return found->second;
  }

  template <class Predicate>
  void erase_if(Predicate unwanted) {
    newest_first.remove_if([&](const Entry& entry) { return unwanted(entry.first); });
    if (oversize && unwanted(oversize->first)) oversize.reset();
  }

  void configure(const StoreOptions& changed) {
    options = changed;
    trim();
    if (!oversize || oversize->second > options.max_cost || options.max_entries == 0) return;
    add(*oversize);
    oversize.reset();
  }

  StoreOptions options;
  std::list<Entry> newest_first{};
  std::optional<Entry> oversize{};
  std::uint64_t hits = 0;
  std::uint64_t misses = 0;
  std::uint64_t evictions = 0;
};

template <class Hash>
void run_against_model(std::uint64_t seed, Eviction eviction) {
  testing::Random random(seed);
  Model model{{12, 300, eviction}};
  Store<int, std::uint64_t, Hash> store(model.options, [](std::uint64_t value) { return value; });
  for (int step = 0; step < 3000; ++step) {
    const int key = random.below(40);
    const int action = random.below(100);
    if (action < 88) {
      const auto built = static_cast<std::uint64_t>(random.below(random.chance(0.05) ? 600 : 60));
      REQUIRE(store.get_or_build(key, [&](int) { return built; }) == model.get(key, built));
    } else if (action < 93) {
      store.erase(key);
      model.erase_if([&](int other) { return other == key; });
    } else if (action < 95) {
      store.erase_if([&](int other, std::uint64_t) { return other % 7 == key % 7; });
      model.erase_if([&](int other) { return other % 7 == key % 7; });
    } else if (action < 99) {
      model.configure({static_cast<std::size_t>(random.below(30)),
                       static_cast<std::uint64_t>(random.below(700)), eviction});
      store.configure(model.options);
    } else {
      store.clear();
      model.erase_if([](int) { return true; });
    }
    (void)store.peek(random.below(40));

    std::list<Model::Entry> expected = model.newest_first;
    if (model.oversize) expected.push_front(*model.oversize);
    std::list<Model::Entry> actual;
    store.for_each([&](int k, std::uint64_t value) { actual.emplace_back(k, value); });
    REQUIRE(actual == expected);
    const StoreStats& stats = store.stats();
    REQUIRE(stats.hits == model.hits);
    REQUIRE(stats.misses == model.misses);
    REQUIRE(stats.evictions == model.evictions);
    REQUIRE(stats.entries == model.newest_first.size());
    REQUIRE(stats.cost == model.cost());
    REQUIRE(stats.oversize_cost == (model.oversize ? model.oversize->second : 0));
  }
}

}  // namespace

TEST_CASE("the store follows a plain model under random operations") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (const Eviction eviction : {Eviction::lru, Eviction::fifo}) {
      run_against_model<std::hash<int>>(seed, eviction);
      run_against_model<PoorHash>(seed, eviction);
    }
  }
}

TEST_CASE("a builder that throws stores nothing") {
  Store<std::string, int> store;
  CHECK_THROWS_AS(store.get_or_build("a", [](const std::string&) -> int { throw std::runtime_error("no"); }),
                  std::runtime_error);
  CHECK(store.stats().entries == 0);
  CHECK(store.get_or_build("a", [](const std::string&) { return 4; }) == 4);
}

TEST_CASE("a builder may use the store itself") {
  Store<int, int> store({.max_entries = 3});
  const auto sum_to = [&](auto self, int n) -> int {
    return store.get_or_build(n, [&](int) { return n == 0 ? 0 : n + self(self, n - 1); });
  };
  CHECK(sum_to(sum_to, 10) == 55);
  CHECK(store.stats().entries == 3);
}

TEST_CASE("entries that return after eviction count as rebuilds") {
  Store<int, int> store({.max_entries = 4});
  for (int lap = 0; lap < 3; ++lap) {
    for (int key = 0; key < 5; ++key) store.get_or_build(key, [](int k) { return k; });
  }
  CHECK(store.stats().misses == 15);
  CHECK(store.stats().rebuilds == 10);
  store.reset_stats();
  CHECK(store.stats().rebuilds == 0);
  CHECK(store.stats().entries == 4);
}
