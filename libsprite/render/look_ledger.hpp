#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <unordered_map>

#include <sprite/character.hpp>

namespace sprite::detail {

/// Counts the looks and characters that a renderer's keys keep alive, and picks those to let go. It never
/// picks one that the program still holds: that would free nothing, and its frames may be wanted.
class LookLedger {
  struct Release {
    void operator()(const LookData* look) const { ledger->release(*look); }
    LookLedger* ledger;
  };

 public:
  /// Stands for one key's reference to its look. It must die before that key, and before the ledger.
  using Claim = std::unique_ptr<const LookData, Release>;
  /// Given each key's look, newest first, it says whether that key should go.
  using Sieve = std::function<bool(const Look&)>;

  LookLedger() = default;
  LookLedger(const LookLedger&) = delete;
  LookLedger& operator=(const LookLedger&) = delete;

  /// It also counts the character anew, since a bake may have made it grow.
  Claim claim(const Look& look);
  /// With the masks that the looks have now.
  [[nodiscard]] std::uint64_t bytes() const;

  /// Whether enough has come in since the last sweep to make another worth its time.
  [[nodiscard]] bool sweep_due() const;
  /// Calls `sift`, which is to drop the keys that the sieve picks: those of characters that the program has
  /// let go, which it can never ask for again, and of the oldest looks that it has let go, which it could
  /// make again.
  void sweep(const std::function<void(const Sieve&)>& sift);

 private:
  struct Account {
    std::size_t claims = 0;
    std::uint64_t bytes = 0;
  };

  void release(const LookData& look);

  std::unordered_map<const LookData*, Account> looks_;
  std::unordered_map<const CharacterData*, Account> characters_;
  std::uint64_t bytes_ = 0;
  // The least since the last sweep.
  std::uint64_t least_bytes_ = 0;
  std::size_t least_characters_ = 0;
};

}  // namespace sprite::detail
