// Some typing mistakes, such as "[.a]", break the parser's assertions on their way to a proper error. So
// those must neither abort nor, as they would under NDEBUG, become assumptions for the optimizer.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)

#ifdef __EMSCRIPTEN__
// It would read numbers through a stream, which is slow and links all of the locale code.
#include <fast_float/fast_float.h>

#include <charconv>

#if _LIBCPP_VERSION < 200000
namespace std {
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const auto [end, error] = fast_float::from_chars(first, last, value);
  // A stream takes a number that is too small for a double as zero.
  return {end, error == errc::result_out_of_range && value == 0 ? errc{} : error};
}
}  // namespace std
#endif

#define TOML_FLOAT_CHARCONV 1
#define TOML_INT_CHARCONV 1
#endif

#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
