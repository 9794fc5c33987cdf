#include "core/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>

#include <sprite/limits.hpp>

#include "core/platform.hpp"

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

/// Puts the UTF-8 letter that starts at `at` in lower case, if that takes as many bytes.
void lower_letter(std::string& text, std::size_t at) {
  const auto byte = [&](std::size_t i) -> unsigned { return static_cast<unsigned char>(text[at + i]); };
  const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[at])));
  if (length > 3 || at + length > text.size()) return;
  unsigned letter = byte(0) & (0x7fU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (byte(i) >> 6 != 2) return;
    letter = letter << 6 | (byte(i) & 0x3f);
  }
  letter = lower_case(static_cast<char16_t>(letter));
  if (letter < 0x80 || (letter < 0x800 ? 2U : 3U) != length) return;
  for (std::size_t i = length - 1; i > 0; --i, letter >>= 6)
    text[at + i] = static_cast<char>(0x80 | (letter & 0x3f));
  text[at] = static_cast<char>(0xff00U >> length | letter);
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
  for (std::size_t i = 0; i < result.size(); ++i) {
    if (result[i] >= 'A' && result[i] <= 'Z') result[i] = static_cast<char>(result[i] - 'A' + 'a');
    if (static_cast<unsigned char>(result[i]) >= 0xc0) lower_letter(result, i);
  }
  return result;
}

const std::string* nearest_name(std::string_view name, const std::vector<std::string>& known) {
  constexpr std::size_t most_compared = 1024;
  const std::string wanted = folded(trimmed(name).substr(0, limits::name_bytes));
  const std::string* nearest = nullptr;
  std::size_t too_far = std::min<std::size_t>(wanted.size() / 3, 3) + (wanted.size() > 2 ? 1 : 2);
  for (std::size_t i = 0; i < std::min(known.size(), most_compared); ++i) {
    const std::string& candidate = known[i];
    if (std::max(candidate.size(), wanted.size()) - std::min(candidate.size(), wanted.size()) >= too_far)
      continue;
    if (const std::size_t distance = edit_distance(wanted, folded(candidate)); distance < too_far) {
      too_far = distance;
      nearest = &candidate;
    }
  }
  return nearest;
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& known) {
  constexpr std::size_t most_listed = 32;
  std::string message = fmt::format("unknown {} '{}'", kind, trimmed(name).substr(0, limits::name_bytes));
  if (const std::string* nearest = nearest_name(name, known))
    return fmt::format("{}; did you mean '{}'?", message, *nearest);
  if (known.empty() || known.size() > most_listed) return message;
  return fmt::format("{}; choose from {}", message, fmt::join(known, ", "));
}

}  // namespace sprite::detail
