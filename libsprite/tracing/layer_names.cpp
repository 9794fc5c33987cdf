#include "tracing/layer_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "motion/channels.hpp"

namespace sprite::detail {
namespace {

struct RoleName {
  Role role;
  std::string_view words;
};

constexpr auto role_names = std::to_array<RoleName>({
    {Role::none, ""},
    {Role::backdrop, " background bg backdrop "},
    {Role::torso, " torso body chest trunk belly "},
    {Role::head, " head face hair eye mouth nose hat helmet horn beard "},
    {Role::tail, " tail "},
    {Role::arm, " arm forearm upperarm sleeve "},
    {Role::hand, " hand glove "},
    {Role::leg, " leg thigh shin calf foreleg hindleg "},
    {Role::foot, " foot feet shoe boot paw hoof "},
    {Role::ear, " ear "},
    {Role::wing, " wing "},
});

bool paired(Role role) { return role >= Role::arm; }

/// An element's name in lower case: "leftArm_2" gives "left" and "arm".
std::vector<std::string> words_of(const SvgElement& element) {
  std::vector<std::string> words{""};
  unsigned char previous = 0;
  for (const unsigned char c : element.label.empty() ? element.id : element.label) {
    if (std::isalpha(c) == 0 || (std::isupper(c) != 0 && std::islower(previous) != 0)) words.emplace_back();
    if (std::isalpha(c) != 0) words.back() += static_cast<char>(std::tolower(c));
    previous = c;
  }
  std::erase(words, "");
  return words;
}

/// `words` has a space before and after each.
bool says_any(const SvgElement& element, std::string_view words) {
  return std::ranges::any_of(words_of(element), [&](const std::string& word) {
    return words.find(" " + word + " ") != std::string_view::npos;
  });
}

template <class Test>
bool holds(const SvgElement& group, Test test) {
  return std::ranges::any_of(group.children, [&](const SvgElement& child) {
    return !child.hidden && (test(role_of(child)) || holds(child, test));
  });
}

std::span<const std::string_view> states_of(std::string_view feature) {
  if (feature == "eyes") return eyes_names;
  if (feature == "mouth") return mouth_names;
  return {};
}

}  // namespace

Role role_of(const SvgElement& element) {
  // Marks for another program's rig are no part of the art.
  const auto marks_joint = [](const SvgElement& child) { return says_any(child, " elbow knee "); };
  if (says_any(element, " skeleton bones rig ") && std::ranges::any_of(element.children, marks_joint))
    return Role::backdrop;
  for (std::string word : words_of(element)) {
    if (word.ends_with('s')) word.pop_back();
    for (const std::string_view side : {"left", "right"}) {
      if (word.starts_with(side)) word.erase(0, side.size());
      if (word.ends_with(side)) word.resize(word.size() - side.size());
    }
    for (const RoleName& name : role_names) {
      if (name.words.find(" " + word + " ") != std::string_view::npos) return name.role;
    }
  }
  return Role::none;
}

Side strict_side_of(const SvgElement& element) {
  if (says_any(element, " near ")) return Side::near;
  return says_any(element, " far ") ? Side::far : Side::unknown;
}

Side side_of(const SvgElement& element) {
  if (const Side side = strict_side_of(element); side != Side::unknown) return side;
  if (says_any(element, " front ")) return Side::near;
  return says_any(element, " back ") ? Side::far : Side::unknown;
}

bool names_animal_leg(const SvgElement& element) {
  return says_any(element, " hind fore foreleg hindleg ") ||
         (says_any(element, " front back rear ") && says_any(element, " near far left right "));
}

bool comes_apart(const SvgElement& group, Role role) {
  if (role == Role::none) return holds(group, [](Role inner) { return inner != Role::none; });
  if (role == Role::torso) return holds(group, [](Role inner) { return inner > Role::torso; });
  if (role == Role::head)
    return holds(group,
                 [](Role inner) { return inner == Role::torso || (paired(inner) && inner < Role::ear); });
  return paired(role) && holds(group, paired);
}

bool is_plural(const SvgElement& element) {
  return std::ranges::any_of(words_of(element),
                             [](const std::string& word) { return word.ends_with('s') || word == "feet"; });
}

bool names_whole_head(const SvgElement& element) { return says_any(element, " head "); }

bool is_shadow(const SvgElement& element) { return says_any(element, " shadow ground floor "); }

bool may_go_with(const SvgElement& element, Role role) {
  if (says_any(element, " backpack pack bag cape cloak scarf belt skirt dress ")) return role == Role::torso;
  if (says_any(element, " weapon sword axe staff wand gun shield "))
    return role == Role::arm || role == Role::hand;
  return true;
}

Expression expression_of(const SvgElement& element, std::string_view feature) {
  const std::vector<std::string> words = words_of(element);
  const auto says = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  if (says("blink")) return {"eyes", "closed"};
  if (says("eye") || says("eyes")) feature = "eyes";
  if (says("mouth")) feature = "mouth";
  for (const std::string_view state : states_of(feature)) {
    if (says(state)) return {feature, state};
  }
  return {feature, {}};
}

bool holds_expressions(const SvgElement& group, std::string_view feature) {
  return std::ranges::any_of(group.children, [&](const SvgElement& child) {
    const Expression inner = expression_of(child, feature);
    return !inner.state.empty() || (!child.hidden && holds_expressions(child, inner.feature));
  });
}

std::vector<std::string> states_showing(const Expression& expression, std::span<const Expression> drawn) {
  const std::span<const std::string_view> all = states_of(expression.feature);
  const auto is_drawn = [&](std::string_view state) {
    return std::ranges::any_of(drawn, [&](const Expression& each) {
      return each.feature == expression.feature && each.state == state;
    });
  };
  const auto best_for = [&](std::string_view state) -> std::string_view {
    if (is_drawn(state)) return state;
    if ((state == "happy" || state == "hurt" || state == "dead") && is_drawn("closed")) return "closed";
    return state == "round" && is_drawn("open") ? "open" : all.front();
  };
  std::vector<std::string> states;
  for (const std::string_view state : all) {
    const auto is_it = [&](const auto& optional) { return optional.first == state; };
    if (!is_drawn(state) && std::ranges::any_of(optional_states, is_it)) continue;
    if (best_for(state) == (expression.state.empty() ? all.front() : expression.state))
      states.emplace_back(state);
  }
  if (states.size() == all.size()) states.clear();
  return states;
}

}  // namespace sprite::detail
