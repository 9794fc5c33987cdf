#include "render/look_ledger.hpp"

#include "rig/footprint.hpp"

namespace sprite::detail {
namespace {

// docs/cache.md states these.
constexpr std::uint64_t most_idle_look_bytes = 16'000'000;
constexpr std::uint64_t bytes_between_sweeps = 8'000'000;
/// Characters count apart from their bytes, since there is no telling what their painters hold.
constexpr std::size_t characters_between_sweeps = 16;

}  // namespace

LookLedger::Claim LookLedger::claim(const Look& look) {
  const LookData& data = look.data();
  const auto enter = [&](Account& account, std::uint64_t bytes) {
    ++account.claims;
    bytes_ += bytes - std::exchange(account.bytes, bytes);
  };
  const std::uint64_t character_bytes = footprint(*data.character);
  Account& of_look = looks_[&data];
  enter(characters_[data.character.get()], character_bytes);
  // A look with a figure of its own grows as that is turned.
  enter(of_look,
        of_look.claims == 0 || data.views != data.character->views ? footprint(data) : of_look.bytes);
  ++data.cache_references;
  return {&data, Release{this}};
}

void LookLedger::release(const LookData& look) {
  const auto leave = [&](auto& accounts, const auto* owner) {
    const auto account = accounts.find(owner);
    if (--account->second.claims > 0) return;
    bytes_ -= account->second.bytes;
    accounts.erase(account);
  };
  --look.cache_references;
  leave(looks_, &look);
  leave(characters_, look.character.get());
  least_bytes_ = std::min(least_bytes_, bytes_);
  least_characters_ = std::min(least_characters_, characters_.size());
}

std::uint64_t LookLedger::bytes() const {
  std::uint64_t all = bytes_;
  for (const auto& [look, account] : looks_) all += look->own_masks.bytes();
  for (const auto& [character, account] : characters_) all += character->registry.masks.bytes();
  return all;
}

bool LookLedger::sweep_due() const {
  return bytes_ > least_bytes_ + bytes_between_sweeps ||
         characters_.size() > least_characters_ + least_characters_ / 8 + characters_between_sweeps;
}

void LookLedger::sweep(const std::function<void(const Sieve&)>& sift) {
  std::unordered_map<const CharacterData*, bool> reachable;
  std::unordered_map<std::uint64_t, bool> unwanted;
  std::uint64_t idle_bytes = 0;
  const auto judge = [&](const LookData& look) {
    const auto [character, is_new] = reachable.try_emplace(look.character.get());
    if (is_new) character->second = in_use(look.character);
    if (!character->second) return true;
    if (in_use(look)) return false;
    idle_bytes += looks_.at(&look).bytes;
    return idle_bytes > most_idle_look_bytes;
  };
  sift([&](const Look& look) {
    const auto [verdict, is_new] = unwanted.try_emplace(look.data().id);
    if (is_new) verdict->second = judge(look.data());
    return verdict->second;
  });
  least_bytes_ = bytes_;
  least_characters_ = characters_.size();
}

}  // namespace sprite::detail
