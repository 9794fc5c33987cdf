#include "core/embedded.hpp"

namespace sprite::detail {

// A character with a mannequin and pieces of its own still loads.
std::span<const EmbeddedFile> embedded_wardrobe() { return {}; }

}  // namespace sprite::detail
