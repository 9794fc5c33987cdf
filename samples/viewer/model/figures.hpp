#pragma once

#include <string>

// Numbers as people read them.

namespace sprite::viewer {

/// "1,234,567".
std::string grouped(double count);
/// "9,870", "45.6 k", "32 M".
std::string brief(double count);
/// "640 kB", "12.5 MB".
std::string byte_size(double bytes);
/// "42 µs", "3.5 ms", "1.25 s".
std::string duration(double milliseconds);

}  // namespace sprite::viewer
