#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <sprite/color.hpp>
#include <sprite/facing.hpp>

#include "capi/edge.hpp"

// Plain values, from C's forms to C++'s and back. What is no such value throws.

namespace sprite::capi {

using Strings = std::vector<std::string>;

inline std::string text_of(const char* given) { return given == nullptr ? "" : given; }
Strings strings_of(const char* const* first, std::size_t count, const char* name);
std::vector<std::pair<std::string, std::string>> colors_of(const sprite_color_override* first,
                                                           std::size_t count, const char* name);
/// From 0xAARRGGBB.
Color color_of(std::uint32_t argb);
Facing facing_of(sprite_facing given);
std::filesystem::path path_of(const char* utf8, const char* name);
Strings utf8_of(std::span<const std::filesystem::path> paths);

/// Where `given` is among `names`. The `Error` calls it a `what`, and lists them.
std::size_t position_of(std::string_view given, const Strings& names, const char* what);

/// Lists by name, each made only when it is asked for.
using Listings = std::vector<std::pair<std::string, std::function<Strings()>>>;
Strings listing_named(const char* what, const Listings& listings);

template <class Value, class Field>
void set_if_given(Field& field, const Value* given) {
  if (given != nullptr) field = *given;
}

/// A name that the library keeps as a string literal, which therefore ends with a null.
inline const char* literal(std::string_view name) {
  return name.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
}

/// A list with the strings that it points to.
class OwnedList : public sprite_list {
 public:
  explicit OwnedList(Strings strings);
  OwnedList(const OwnedList&) = delete;
  OwnedList& operator=(const OwnedList&) = delete;

 private:
  Strings strings_;
  std::vector<const char*> pointers_;
};

class OwnedBuffer : public sprite_buffer {
 public:
  explicit OwnedBuffer(std::string bytes) : sprite_buffer{}, bytes_(std::move(bytes)) {
    data = bytes_.c_str();
    length = bytes_.size();
  }
  OwnedBuffer(const OwnedBuffer&) = delete;
  OwnedBuffer& operator=(const OwnedBuffer&) = delete;

 private:
  std::string bytes_;
};

}  // namespace sprite::capi
