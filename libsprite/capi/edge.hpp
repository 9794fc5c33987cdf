#pragma once

#include <sprite/sprite.h>

#include <cstring>
#include <span>
#include <stdexcept>
#include <string>

// The edge that no exception crosses, and the checks on what C passes over it.

namespace sprite::capi {

struct BadArgument : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

struct Stopped : std::runtime_error {
  Stopped() : std::runtime_error("the progress function stopped the work") {}
};

/// The status for the exception that is being handled. Keeps its message for `sprite_last_error`.
sprite_status failure() noexcept;

template <class Pointee>
Pointee* not_null(Pointee* pointer, const char* name) {
  if (pointer == nullptr) [[unlikely]]
    throw BadArgument(std::string(name) + " is null");
  return pointer;
}

template <class Item>
std::span<const Item> array_of(const Item* first, std::size_t count, const char* name) {
  return {count == 0 ? first : not_null(first, name), count};
}

/// `size`, if a struct that begins with its size can have it.
std::size_t checked_size(std::size_t size, const char* name);

/// Copies a caller's struct over ours, of which it may be an earlier or a later release.
void copy_sized(void* ours, std::size_t our_size, const void* theirs, const char* name);

/// The caller's struct, with `usual` for the fields that it lacks, or for all if it is null.
template <class Sized>
Sized read_sized(const Sized* given, const char* name, Sized usual = {}) {
  if (given == nullptr) return usual;
  std::size_t size = 0;
  std::memcpy(&size, static_cast<const void*>(given), sizeof size);
  if (size == sizeof(Sized)) [[likely]]
    return *given;
  copy_sized(&usual, sizeof usual, given, name);
  return usual;
}

/// Calls `visit` with each of an array of such structs, and its position. They lie `size` bytes apart.
template <class Sized, class Visit>
void each_sized(const Sized* first, std::size_t count, const char* name, const Sized& usual, Visit visit) {
  if (count == 0) return;
  const auto* bytes = reinterpret_cast<const std::byte*>(not_null(first, name));
  std::size_t stride = 0;
  std::memcpy(&stride, bytes, sizeof stride);
  for (std::size_t i = 0; i < count; ++i, bytes += stride) {
    if (std::memcmp(bytes, &stride, sizeof stride) != 0) [[unlikely]]
      throw BadArgument(std::string(name) + "[" + std::to_string(i) + "] has another size than the first");
    visit(read_sized(reinterpret_cast<const Sized*>(bytes), name, usual), i);
  }
}

/// Fills a caller's struct of `size` bytes from ours. The fields that we lack become zero.
void fill_sized(void* theirs, std::size_t size, const void* ours, std::size_t our_size);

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

/// The same for a struct that begins with its size.
template <class Sized, class Compute>
sprite_status sized_result(Sized* out, Compute compute) noexcept {
  return guarded([&] {
    std::size_t size = 0;
    std::memcpy(&size, static_cast<const void*>(not_null(out, "out")), sizeof size);
    checked_size(size, "out");
    const Sized value = compute();
    fill_sized(out, size, &value, sizeof value);
  });
}

/// Sets `*out` to a new `Owner` of what `make` returns, or to null.
template <class Owner, class Handle, class Make>
sprite_status create_as(Handle** out, Make make) {
  return guarded([&] {
    *not_null(out, "out") = nullptr;
    *out = new Owner{make()};
  });
}

template <class Handle, class Make>
sprite_status create(Handle** out, Make make) {
  return create_as<Handle>(out, make);
}

}  // namespace sprite::capi
