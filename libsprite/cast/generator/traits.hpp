#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string_view>

#include "cast/generator/geometry.hpp"
#include "core/numbers.hpp"

namespace sprite::detail::seeded {

/// What a seed says about each named trait. It has no state, so the order of asking does not matter.
class Traits {
 public:
  explicit Traits(std::string_view seed) : hash_(absorbed(0, seed)) {}

  /// An unrelated set of answers to the same names.
  [[nodiscard]] Traits of(std::string_view topic) const {
    Traits result = *this;
    result.hash_ = absorbed(hash_, topic);
    return result;
  }

  [[nodiscard]] std::uint64_t bits(std::string_view trait) const { return absorbed(hash_, trait); }
  [[nodiscard]] Fixed between(std::string_view trait, Fixed low, Fixed high) const {
    return low + (high - low) * Fixed::share(absorbed(hash_, trait));
  }
  [[nodiscard]] bool chance(std::string_view trait, Fixed probability) const {
    return between(trait, 0, 1) < probability;
  }
  /// From 0 up to, but not including, `count`.
  [[nodiscard]] std::size_t below(std::string_view trait, std::size_t count) const {
    return static_cast<std::size_t>(absorbed(hash_, trait) % count);
  }
  template <class Items>
  [[nodiscard]] const auto& item(std::string_view trait, const Items& items) const {
    return items[below(trait, std::size(items))];
  }

  /// One of some words with single spaces between them. A repeated word is likelier, and "-" gives nothing.
  [[nodiscard]] std::string_view word(std::string_view trait, std::string_view words) const {
    const auto count = static_cast<std::size_t>(std::ranges::count(words, ' ')) + 1;
    for (std::size_t skip = below(trait, count); skip > 0; --skip) words.remove_prefix(words.find(' ') + 1);
    words = words.substr(0, words.find(' '));
    return words == "-" ? std::string_view() : words;
  }

 private:
  static constexpr std::uint64_t absorbed(std::uint64_t hash, std::string_view bytes) {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
    for (const char byte : bytes) hash = scrambled(hash + odd + static_cast<unsigned char>(byte));
    return scrambled(hash + odd + 256);
  }

  std::uint64_t hash_;
};

}  // namespace sprite::detail::seeded
