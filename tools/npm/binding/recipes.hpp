#pragma once

#include <sprite/character.hpp>

#include "value.hpp"

// In JavaScript, a character and a look are recipes: they say how to make one. What was made of them lately
// is kept here, within bounds, and the rest is made again when it is needed. So nobody has to free them.

namespace sprite::js {

/// From a `Character` and a `Look` of JavaScript.
Character character_of(const Value& character);
Look look_of(const Value& look);

/// Takes what was made by other means for the recipe with that id.
void adopt_character(std::uint64_t id, const Character& character);

/// Sets what reads the SVG files of the recipe that is being made, for as long as it lasts.
class SvgSource {
 public:
  explicit SvgSource(const Value& source) : outer_(std::exchange(current(), source)) {}
  SvgSource(const SvgSource&) = delete;
  SvgSource& operator=(const SvgSource&) = delete;
  ~SvgSource() { current() = outer_; }

  static Value& current();

 private:
  Value outer_;
};

}  // namespace sprite::js
