#pragma once

#include <algorithm>
#include <set>
#include <string_view>
#include <vector>

#include "motion/channels.hpp"

namespace sprite::detail {

/// Lets a figure's parts show for those of `optional_states` that none of them names.
class OptionalStates {
 public:
  /// Takes the states of one part. All are noted before any is added to.
  void note(const std::vector<Eyes>& eyes, const std::vector<Mouth>& mouths) {
    for (const Eyes state : eyes) named_.insert(state_name(state));
    for (const Mouth state : mouths) named_.insert(state_name(state));
  }

  /// A part's states, and those that they stand in for.
  template <class State>
  [[nodiscard]] std::vector<State> added_to(std::vector<State> states) const {
    for (State state{}; !states.empty() && !state_name(state).empty();
         state = static_cast<State>(static_cast<int>(state) + 1)) {
      const auto optional = std::ranges::find(optional_states, state_name(state), &NamePair::first);
      if (optional == optional_states.end() || named_.contains(optional->first)) continue;
      if (std::ranges::any_of(states, [&](State own) { return state_name(own) == optional->second; }))
        states.push_back(state);
    }
    return states;
  }

 private:
  using NamePair = decltype(optional_states)::value_type;

  std::set<std::string_view> named_;
};

}  // namespace sprite::detail
