#include <sprite/error.hpp>
#include <sprite/picture.hpp>

#include "picture/svg_file.hpp"

namespace sprite {

bool reads_svg() { return false; }

std::shared_ptr<const detail::SvgFile> detail::parse_svg(std::string_view /*bytes*/,
                                                         std::int64_t& /*pixel_budget*/) {
  throw Error(
      "this libsprite was built without SVG pictures; install librsvg and configure with -Dsvg=enabled");
}

}  // namespace sprite
