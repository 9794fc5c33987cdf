#pragma once

#include <imgui.h>

#include <cstdint>

namespace sprite::viewer {

enum class Icon : std::uint8_t { none, play, pause, step_back, step_on, dice, undo, chevron, sidebar };

/// Draws an icon 16 units across into the current window. `behind` is the colour around it.
void draw_icon(Icon icon, ImVec2 centre, float density, ImU32 color, ImU32 behind);

}  // namespace sprite::viewer
