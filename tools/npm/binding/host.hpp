#pragma once

#include <cstddef>

// What the binding gives to JavaScript, and what it takes from there. src/native.ts is the other side.

#ifdef __EMSCRIPTEN__
/// A name that starts with `extra_` is loaded on demand, with all that only it reaches.
#define SPRITE_TO_JS(name) extern "C" __attribute__((used, export_name(#name))) auto name
#define SPRITE_FROM_JS(name) \
  extern "C" __attribute__((import_module("host"), import_name(#name))) auto host_##name
#else
#define SPRITE_TO_JS(name) extern "C" auto name
#define SPRITE_FROM_JS(name) extern "C" auto host_##name
#endif

namespace sprite::js {

/// Stands for a JavaScript value until the call from JavaScript returns. 0 is `undefined` or `null`.
using Handle = int;

enum class Type : unsigned char { none, flag, number, text, bytes, list, record, function };

// A `key` is a string literal: JavaScript remembers it by its address.
SPRITE_FROM_JS(type)(Handle value)->int;
SPRITE_FROM_JS(field)(Handle record, const char* key)->Handle;
SPRITE_FROM_JS(keys)(Handle record)->Handle;
SPRITE_FROM_JS(values)(Handle record)->Handle;
SPRITE_FROM_JS(item)(Handle list, std::size_t index)->Handle;
SPRITE_FROM_JS(number)(Handle value)->double;
/// The items of a list, or the bytes of anything else.
SPRITE_FROM_JS(size)(Handle value)->std::size_t;
SPRITE_FROM_JS(copy)(Handle value, void* to)->void;

/// Of a flag, a number, or an empty list or record.
SPRITE_FROM_JS(make)(int type, double number)->Handle;
/// Of text or bytes.
SPRITE_FROM_JS(make_copy)(int type, const void* from, std::size_t size)->Handle;
SPRITE_FROM_JS(set)(Handle record, const char* key, Handle value)->void;
SPRITE_FROM_JS(set_named)(Handle record, Handle name, Handle value)->void;
SPRITE_FROM_JS(push)(Handle list, Handle value)->void;

/// Gives -1 if the function threw. That exception is then the one that the caller of the binding gets.
SPRITE_FROM_JS(call)(Handle function, Handle argument)->Handle;
/// The next handle to be given out, and the release of all from there on.
SPRITE_FROM_JS(mark)()->Handle;
SPRITE_FROM_JS(release)(Handle mark)->void;
/// Holds a value from one call to another, under a ticket.
SPRITE_FROM_JS(keep)(Handle value)->int;
SPRITE_FROM_JS(recall)(int ticket)->Handle;
SPRITE_FROM_JS(let_go)(int ticket)->void;

/// Makes a new folder in memory the current one, with these files in it; and removes the latest such folder.
SPRITE_FROM_JS(open_folder)(Handle files)->void;
SPRITE_FROM_JS(close_folder)()->void;

/// The names of the built-in characters, and the file of one, or 0 if it has not been fetched.
SPRITE_FROM_JS(cast_names)()->Handle;
SPRITE_FROM_JS(cast_text)(std::size_t index)->Handle;

/// Fails the call, with a list of problems or, for 0, for want of the extras or of a built-in.
SPRITE_FROM_JS(fail)(Handle problems)->void;

}  // namespace sprite::js
