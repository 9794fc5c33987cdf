#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include <sprite/error.hpp>
#include <sprite/path.hpp>

namespace {

using sprite::Path;

std::string written(const Path& path) {
  std::string text;
  const sprite::Point* point = path.points().data();
  for (const Path::Verb verb : path.verbs()) {
    text += "MLCZ"[static_cast<int>(verb)];
    const int count = verb == Path::Verb::cubic ? 3 : (verb == Path::Verb::close ? 0 : 1);
    for (int i = 0; i < count; ++i, ++point) text += fmt::format("{} {} ", point->x, point->y);
  }
  return text;
}

}  // namespace

/// Any text is refused, or gives finite points that are read back the same once written out.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  Path path;
  try {
    path = sprite::parse_path({data, size});
  } catch (const sprite::Error&) {
    return 0;
  }
  for (const sprite::Point point : path.points()) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) std::abort();
  }
  const auto writable = [](sprite::Point point) { return length(point) < 1e9; };
  if (!std::ranges::all_of(path.points(), writable)) return 0;
  const Path again = sprite::parse_path(written(path));
  if (!std::ranges::equal(again.verbs(), path.verbs()) || !std::ranges::equal(again.points(), path.points()))
    std::abort();
  return 0;
}
