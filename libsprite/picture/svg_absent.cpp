#include <sprite/error.hpp>
#include <sprite/picture.hpp>

#include "picture/svg_file.hpp"

namespace sprite {

bool reads_svg() { return false; }

std::shared_ptr<const detail::SvgFile> detail::parse_svg(std::string_view /*bytes*/,
                                                         const SvgResources& /*resources*/) {
  throw Error(
      "this libsprite was built without SVG pictures; install librsvg and configure with -Dsvg=enabled");
}

}  // namespace sprite
