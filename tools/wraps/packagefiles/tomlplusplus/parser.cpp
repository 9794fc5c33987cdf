// Some typing mistakes, such as "[.a]", break the parser's assertions on their way to a proper error. So
// those must neither abort nor, as they would under NDEBUG, become assumptions for the optimizer.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
