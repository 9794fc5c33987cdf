#include <sprite/api.hpp>

namespace sprite {

const char* version() { return SPRITE_VERSION; }

}  // namespace sprite
