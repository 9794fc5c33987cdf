#include "capi/values.hpp"

#include <algorithm>

#include <sprite/error.hpp>

namespace sprite::capi {

Strings strings_of(const char* const* first, std::size_t count, const char* name) {
  Strings strings;
  for (const char* string : array_of(first, count, name)) strings.emplace_back(not_null(string, name));
  return strings;
}

std::vector<std::pair<std::string, std::string>> colors_of(const sprite_color_override* first,
                                                           std::size_t count, const char* name) {
  std::vector<std::pair<std::string, std::string>> colors;
  for (const sprite_color_override& color : array_of(first, count, name))
    colors.emplace_back(not_null(color.name, "a colour's name"), not_null(color.value, "a colour's value"));
  return colors;
}

Color color_of(std::uint32_t argb) {
  const auto channel = [&](int shift) { return (argb >> shift & 255) / 255.0; };
  return {channel(16), channel(8), channel(0), channel(24)};
}

Facing facing_of(sprite_facing given) {
  if (given > SPRITE_FACING_UP_RIGHT) throw Error("a facing is from 0 to 7, not " + std::to_string(given));
  return static_cast<Facing>(given);
}

std::filesystem::path path_of(const char* utf8, const char* name) {
  const std::string_view text = not_null(utf8, name);
  return std::u8string(text.begin(), text.end());
}

Strings utf8_of(std::span<const std::filesystem::path> paths) {
  Strings texts;
  texts.reserve(paths.size());
  for (const std::filesystem::path& path : paths) {
    const std::u8string text = path.u8string();
    texts.emplace_back(text.begin(), text.end());
  }
  return texts;
}

std::size_t position_of(std::string_view given, const Strings& names, const char* what) {
  const auto found = std::ranges::find(names, given);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  std::string message = "unknown " + std::string(what) + " '" + std::string(given) + "'; ";
  message += names.empty() ? "there are none" : "choose from:";
  for (const std::string& name : names) message.append(" ").append(name);
  throw Error(message);
}

Strings listing_named(const char* what, const Listings& listings) {
  Strings names;
  names.reserve(listings.size());
  for (const auto& listing : listings) names.push_back(listing.first);
  return listings[position_of(not_null(what, "what"), names, "list")].second();
}

OwnedList::OwnedList(Strings strings) : sprite_list{}, strings_(std::move(strings)) {
  pointers_.reserve(strings_.size());
  for (const std::string& string : strings_) pointers_.push_back(string.c_str());
  items = pointers_.data();
  count = pointers_.size();
}

}  // namespace sprite::capi

void sprite_list_free(sprite_list* list) { delete static_cast<sprite::capi::OwnedList*>(list); }

void sprite_buffer_free(sprite_buffer* buffer) { delete static_cast<sprite::capi::OwnedBuffer*>(buffer); }
