#pragma once

// What differs between the releases of Dear ImGui that distributions ship, from 1.86 on. The rest of the
// viewer uses only what they have in common.

#include <imgui.h>

#include <functional>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace sprite::viewer::imgui {

/// The pointer and the modifier keys, as the events so far have left them.
struct InputState {
  ImVec2 pointer;
  bool left_button = false;
  bool right_button = false;
  bool control = false;
  bool shift = false;
};

#if IMGUI_VERSION_NUM >= 19140
constexpr ImGuiCol focus_color = ImGuiCol_NavCursor;
#else
constexpr ImGuiCol focus_color = ImGuiCol_NavHighlight;
#endif

/// Makes the next frame see this state, whatever the backend has polled. Call it just before `NewFrame`.
void set_input(const InputState& state);
bool escape_pressed();

/// Between frames, replaces all fonts with those that `add_fonts` adds. FreeType draws them.
void replace_fonts(const std::function<void()>& add_fonts);
ImFontConfig lightly_hinted();
/// The size that the font was added with, in pixels.
float size_of(const ImFont* font);
void push_font(ImFont* font);

ImTextureID texture_id(unsigned opengl_name);

}  // namespace sprite::viewer::imgui
