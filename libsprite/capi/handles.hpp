#pragma once

#include <sprite/sprite.h>

#include <stdexcept>
#include <string>
#include <vector>

#include <sprite/error.hpp>
#include <sprite/instance.hpp>

// What the C handles hold, and the edge that no exception crosses.

struct sprite_character {
  sprite::Character value;
  std::vector<std::string> skins = value.skins();
  std::vector<std::string> clips = value.clip_names();
};

struct sprite_look {
  sprite::Look value;
  sprite::LookOptions options;  ///< That it was made with.
};

struct sprite_clip {
  sprite::Clip value;
};

struct sprite_animator {
  sprite::Animator value;
  std::span<const sprite::Event> events{};
};

namespace sprite::capi {

struct NullArgument : std::invalid_argument {
  explicit NullArgument(const std::string& name) : std::invalid_argument(name + " is null") {}
};

template <class Pointee>
Pointee* not_null(Pointee* pointer, const char* name) {
  if (pointer == nullptr) [[unlikely]]
    throw NullArgument(name);
  return pointer;
}

template <class Item>
std::span<const Item> array_of(const Item* first, std::size_t count, const char* name) {
  return {count == 0 ? first : not_null(first, name), count};
}

std::vector<std::string> strings_of(const char* const* first, std::size_t count, const char* name);

/// Throws `Error` for a value that is no facing.
inline Facing facing_of(sprite_facing given) {
  if (given > SPRITE_FACING_UP_RIGHT) throw Error("a facing is from 0 to 7, not " + std::to_string(given));
  return static_cast<Facing>(given);
}

/// The status for the exception that is being handled. Keeps its message for `sprite_last_error`.
sprite_status failure() noexcept;

template <class Work>
sprite_status guarded(Work work) noexcept {
  try {
    work();
    return SPRITE_OK;
  } catch (...) {
    return failure();
  }
}

/// Sets `*out` to what `compute` returns.
template <class Result, class Compute>
sprite_status result(Result* out, Compute compute) noexcept {
  return guarded([&] { *not_null(out, "out") = compute(); });
}

/// Sets `*out` to a new handle on what `make` returns, or to null.
template <class Handle, class Make>
sprite_status create(Handle** out, Make make) {
  return guarded([&] {
    *not_null(out, "out") = nullptr;
    *out = new Handle{make()};
  });
}

}  // namespace sprite::capi
