#pragma once

#include <vector>

#include <sprite/instance.hpp>

namespace sprite::bench {

/// Six kinds, on all five bodies. The first is the subject.
std::vector<Character> six_kinds(const Character& subject);

/// Those kinds, walking and running all over a 1080p screen at one scale, back to front. Half are flipped.
std::vector<Instance> crowd_of_kinds(const Character& subject, int count, double scale);

/// A crowd as games have them: the same at scales from 0.6 to 1.8, with 30% tinted and 10% flashing.
std::vector<Instance> mixed_crowd(const Character& subject, int count);

}  // namespace sprite::bench
