#pragma once

#include "picture/svg_file.hpp"
#include "picture/svg_xml.hpp"

namespace sprite::detail {

/// Embeds what an `image` or an `feImage` shows, in a form that librsvg reads. Throws `Error` if that cannot
/// be done, and the element then shows nothing.
void embed_image(xmlNode* node, const SvgResources& resources);

}  // namespace sprite::detail
