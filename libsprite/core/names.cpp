#include "core/names.hpp"

#include <fmt/format.h>

#include <sprite/limits.hpp>

namespace sprite::detail {
namespace {

/// Edits between two names, where swapping neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const std::size_t columns = b.size() + 1;
  std::vector<std::size_t> table((a.size() + 1) * columns);
  const auto cell = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * columns + j]; };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cell(i, j) = i + j;
        continue;
      }
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cell(i, j) = std::min({cell(i - 1, j) + 1, cell(i, j - 1) + 1, cell(i - 1, j - 1) + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cell(i, j) = std::min(cell(i, j), cell(i - 2, j - 2) + 1);
      }
    }
  }
  return table.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string folded(std::string_view name) {
  std::string result(trimmed(name));
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& known) {
  constexpr std::size_t most_listed = 32;
  constexpr std::size_t most_compared = 512;
  name = trimmed(name).substr(0, limits::name_bytes);
  std::string message = fmt::format("unknown {} '{}'", kind, name);

  const std::string wanted = folded(name);
  const std::string* nearest = nullptr;
  std::size_t too_far = std::min<std::size_t>(wanted.size() / 3, 3) + (wanted.size() > 2 ? 1 : 2);
  for (std::size_t i = 0; i < std::min(known.size(), most_compared); ++i) {
    const std::string& candidate = known[i];
    if (std::max(candidate.size(), wanted.size()) - std::min(candidate.size(), wanted.size()) >= too_far)
      continue;
    if (const std::size_t distance = edit_distance(wanted, candidate); distance < too_far) {
      too_far = distance;
      nearest = &candidate;
    }
  }
  if (nearest != nullptr) return fmt::format("{}; did you mean '{}'?", message, *nearest);
  if (known.empty() || known.size() > most_listed) return message;
  return fmt::format("{}; choose from {}", message, fmt::join(known, ", "));
}

}  // namespace sprite::detail
