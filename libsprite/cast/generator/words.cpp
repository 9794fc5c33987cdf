#include "cast/generator/words.hpp"

#include <fmt/format.h>

namespace sprite::detail::seeded {
namespace {

struct Letter {
  std::uint32_t code = 0;
  std::size_t bytes = 0;  ///< 0 if the text does not start with valid UTF-8.
};

Letter first_letter(std::string_view text) {
  const std::uint32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < bytes) return {};
  std::uint32_t code = lead & (0x7fU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xc0) != 0x80) return {};
    code = code << 6 | (next & 0x3f);
  }
  const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
  if (overlong || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return {};
  return {code, bytes};
}

/// Controls, and what breaks or reorders a line in an editor.
bool needs_escape(std::uint32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string invent_name(const Traits& traits) {
  // Whole syllables, since free letters would sooner or later spell something rude.
  const std::string_view start = traits.word("name start",
                                             "ba be bi bo bri bru cha chi clo da de do dra fe fi flo fro ga "
                                             "gli glo gru ha ji jo ju ke ko la li lo lu "
                                             "ma me mi mo mu ne no nu pa pi plu qui ro ru sa ski sno su ta "
                                             "te to tru tu va vi wa wi wo ya yo za zi zu");
  const std::string_view middle =
      traits.word("name middle", "- - - - - - - - - - - - la li lo ma mi ra ri ba");
  const std::string_view end = traits.word(
      "name end",
      "bbin bble bel bit ble bo dle ffin ffle fi kin ko let lli llo lu mba mble mi mo mpet ndo ni nna pkin "
      "pple ra rin rro sha ska tto va vi wick x zel zzle zzy");
  return fmt::format("{}{}{}", start, middle, end);
}

std::string in_quotes(std::string_view bytes) {
  std::string result = "\"";
  while (!bytes.empty()) {
    const Letter letter = first_letter(bytes);
    if (letter.bytes == 0) {
      result += fmt::format("\\x{:02X}", static_cast<unsigned char>(bytes[0]));
    } else if (letter.code == '\n') {
      result += "\\n";
    } else if (needs_escape(letter.code)) {
      result += fmt::format("\\u{:04X}", letter.code);
    } else {
      if (letter.code == '"' || letter.code == '\\') result += '\\';
      result += bytes.substr(0, letter.bytes);
    }
    bytes.remove_prefix(std::max<std::size_t>(letter.bytes, 1));
  }
  return result + '"';
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t size = first_letter(bytes).bytes;
    if (size == 0) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

}  // namespace sprite::detail::seeded
