#include "picture/svg_styles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <vector>

#include "core/names.hpp"

namespace sprite::detail {
namespace {

/// Those that may also be attributes.
constexpr auto css_properties = std::to_array<std::string_view>(
    {"clip-path", "color", "display", "fill", "fill-opacity", "filter", "flood-color", "marker-end",
     "marker-mid", "marker-start", "mask", "opacity", "stop-color", "stroke", "stroke-opacity",
     "stroke-width", "transform", "transform-origin", "visibility"});

/// Takes the text up to the next `mark` that is outside brackets, and the mark.
std::string_view take_until(std::string_view& text, char mark) {
  std::size_t end = 0;
  for (int depth = 0; end < text.size() && (depth > 0 || text[end] != mark); ++end) {
    if (text[end] == '(' || text[end] == '{') ++depth;
    if (text[end] == ')' || text[end] == '}') --depth;
  }
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return trimmed(taken);
}

std::string without_comments(std::string_view text) {
  std::string kept;
  for (std::size_t start = 0; (start = text.find("/*")) != std::string_view::npos;) {
    kept += text.substr(0, start);
    const std::size_t end = text.find("*/", start + 2);
    text = end == std::string_view::npos ? "" : text.substr(end + 2);
  }
  return kept.append(text);
}

struct CssDeclaration {
  std::string property;
  std::string value;
  bool important = false;
};

std::vector<CssDeclaration> declarations_in(std::string_view block) {
  std::vector<CssDeclaration> found;
  while (!block.empty()) {
    std::string_view value = take_until(block, ';');
    const std::string_view name = take_until(value, ':');
    const bool wanted =
        name.starts_with("--") || name == "mix-blend-mode" || std::ranges::count(css_properties, name) > 0;
    if (!wanted) continue;
    const std::string_view plain = take_until(value, '!');
    found.push_back({std::string(name), std::string(plain), trimmed(value) == "important"});
  }
  return found;
}

/// What selectors call an element: "*", its tag, "#id" and each ".class".
std::set<std::string> selector_names(const xmlNode* node) {
  std::set<std::string> names{"*", std::string(tag_of(node)), "#" + attribute(node, "id")};
  if (parent_of(node) == nullptr) names.insert(":root");
  std::string classes = attribute(node, "class");
  std::ranges::replace_if(classes, [](unsigned char c) { return c < ' '; }, ' ');
  for (std::string_view rest = classes; !rest.empty();)
    names.insert("." + std::string(take_until(rest, ' ')));
  return names;
}

class CssSelector {
 public:
  /// What is not understood becomes a name that no element has.
  explicit CssSelector(std::string_view text) {
    bool joined = false;
    bool child = false;
    while (!text.empty()) {
      if (static_cast<unsigned char>(text.front()) <= ' ' || text.front() == '>') {
        child |= text.front() == '>';
        joined = false;
        text.remove_prefix(1);
        continue;
      }
      if (!joined) steps_.push_back({{}, child});
      const std::string_view name = text.substr(0, text.find_first_of(".#:> \t\r\n", 1));
      steps_.back().names.emplace_back(name);
      if (name != "*") weight_ += name[0] == '#' ? 1 << 20 : name[0] == '.' || name[0] == ':' ? 1 << 10 : 1;
      text.remove_prefix(name.size());
      joined = true;
      child = false;
    }
  }

  /// A name that every element which it selects has.
  [[nodiscard]] std::string subject() const { return steps_.empty() ? "" : steps_.back().names.back(); }
  [[nodiscard]] std::int64_t weight() const { return weight_; }

  /// `chain` holds the names of an element's ancestors, and last its own.
  [[nodiscard]] bool selects(const std::vector<std::set<std::string>>& chain) const {
    auto at = chain.rbegin();
    bool adjacent = true;
    for (auto step = steps_.rbegin(); step != steps_.rend(); adjacent = step->child, ++step, ++at) {
      const auto fits = [&](const std::set<std::string>& names) {
        return std::ranges::all_of(step->names,
                                   [&](const std::string& name) { return names.contains(name); });
      };
      if (!adjacent) at = std::find_if(at, chain.rend(), fits);
      if (at == chain.rend() || !fits(*at)) return false;
    }
    return true;
  }

 private:
  struct Step {
    std::vector<std::string> names;
    bool child;  ///< Of the step before, and not just inside it.
  };

  std::vector<Step> steps_;
  std::int64_t weight_ = 0;
};

class CssCascade {
 public:
  void add_sheet(std::string_view sheet) {
    while (!(sheet = trimmed(sheet)).empty()) {
      const std::size_t open = sheet.find_first_of("{;");
      if (open == std::string_view::npos) return;
      std::string_view selectors = sheet.substr(0, open);
      const bool has_block = sheet[open] == '{';
      sheet.remove_prefix(open + 1);
      if (!has_block) continue;
      blocks_.push_back(declarations_in(take_until(sheet, '}')));
      while (!selectors.empty() && !blocks_.back().empty()) {
        const CssSelector selector(take_until(selectors, ','));
        rules_.emplace(selector.subject(), std::pair(selector, blocks_.size() - 1));
      }
    }
  }

  /// Tells `found` the properties of an element, and then of each one in it.
  template <class Found>
  void apply(xmlNode* node, const Found& found) {
    if (!rules_.empty()) chain_.push_back(selector_names(node));
    found(node, properties_of(node));
    each_child(node, [&](xmlNode* child) { apply(child, found); });
    if (!rules_.empty()) chain_.pop_back();
  }

 private:
  /// The weights and the blocks of the rules that select the current element, weakest first.
  [[nodiscard]] std::set<std::pair<std::int64_t, std::size_t>> matches() const {
    std::set<std::pair<std::int64_t, std::size_t>> found;
    if (chain_.empty()) return found;
    for (const std::string& name : chain_.back()) {
      for (auto [at, end] = rules_.equal_range(name); at != end; ++at) {
        if (at->second.first.selects(chain_)) found.emplace(at->second.first.weight(), at->second.second);
      }
    }
    return found;
  }

  [[nodiscard]] SvgStyles::Properties properties_of(const xmlNode* node) const {
    SvgStyles::Properties properties;
    for (const std::string_view name : css_properties) {
      if (std::string value = attribute(node, name); !value.empty())
        properties.emplace(name, std::move(value));
    }
    const auto rules = matches();
    const std::vector<CssDeclaration> own = declarations_in(without_comments(attribute(node, "style")));
    for (const bool important : {false, true}) {
      const auto take = [&](const std::vector<CssDeclaration>& block) {
        for (const CssDeclaration& each : block) {
          if (each.important == important) properties[each.property] = each.value;
        }
      };
      for (const auto& rule : rules) take(blocks_[rule.second]);
      take(own);
    }
    return properties;
  }

  std::vector<std::vector<CssDeclaration>> blocks_;
  std::multimap<std::string, std::pair<CssSelector, std::size_t>> rules_;  ///< By subject, with their blocks.
  std::vector<std::set<std::string>> chain_;
};

}  // namespace

SvgStyles::SvgStyles(xmlNode* root) {
  CssCascade cascade;
  each_element(root, [&](const xmlNode* node) {
    if (tag_of(node) != "style") return;
    const std::string sheet = without_comments(text_in(node));
    cascade.add_sheet(sheet);
    for (const char* sign : {">", "+", "~", "-child", "-of-type"})
      selects_by_place_ |= sheet.find(sign) != std::string::npos;
  });
  cascade.apply(root, [&](xmlNode* node, Properties properties) {
    for (auto& [name, value] : declared_[node] = std::move(properties)) {
      if (name.starts_with("--") || value.find("var(") == std::string::npos) continue;
      value = without_variables(node, value);
      add_style(node, fmt::format("{}:{} !important", name, value));
    }
  });
}

const SvgStyles::Properties& SvgStyles::of(const xmlNode* node) const {
  static const Properties none;
  const auto found = declared_.find(node);
  return found == declared_.end() ? none : found->second;
}

std::string_view SvgStyles::value(const xmlNode* node, std::string_view property) const {
  const Properties& properties = of(node);
  const auto found = properties.find(property);
  return found == properties.end() ? std::string_view() : found->second;
}

bool SvgStyles::uses(const xmlNode* node, std::string_view property) const {
  const std::string_view own = value(node, property);
  return !own.empty() && own != "none" && own != "normal" && own != "inherit" && own != "initial";
}

std::string_view SvgStyles::inherited(const xmlNode* node, std::string_view property) const {
  for (; node != nullptr; node = parent_of(node)) {
    if (const std::string_view own = value(node, property); !own.empty() && own != "inherit") return own;
  }
  return {};
}

std::string SvgStyles::without_variables(const xmlNode* node, std::string value) const {
  // Variables may name one another in a ring.
  constexpr int most_steps = 16;
  constexpr std::size_t longest = 256;
  for (int step = 0; step < most_steps; ++step) {
    const std::size_t start = value.find("var(");
    if (start == std::string::npos) break;
    std::string_view rest = std::string_view(value).substr(start + 4);
    std::string_view fallback = take_until(rest, ')');
    const std::string_view given = inherited(node, take_until(fallback, ','));
    value = value.substr(0, start).append((given.empty() ? fallback : given).substr(0, longest)).append(rest);
  }
  return trimmed(value).empty() ? "inherit" : std::string(trimmed(value));
}

}  // namespace sprite::detail
