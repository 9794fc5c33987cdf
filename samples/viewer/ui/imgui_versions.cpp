#include "ui/imgui_versions.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui_freetype.h>

#include <cstdint>

namespace sprite::viewer::imgui {

// 1.87 replaced the arrays of keys and buttons with a queue of events.
#if IMGUI_VERSION_NUM >= 18700

void set_input(const InputState& state) {
  ImGuiIO& io = ImGui::GetIO();
  // The backend has queued the buttons and keys as they came. The frame takes the whole queue, so this
  // position replaces the one that the backend polled.
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(state.pointer.x, state.pointer.y);
}

bool escape_pressed() { return ImGui::IsKeyPressed(ImGuiKey_Escape); }

#else

void set_input(const InputState& state) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = state.pointer;
  io.MouseDown[ImGuiMouseButton_Left] = state.left_button;
  io.MouseDown[ImGuiMouseButton_Right] = state.right_button;
  io.KeyCtrl = state.control;
  io.KeyShift = state.shift;
}

bool escape_pressed() { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape)); }

#endif

// 1.92 draws each letter when it is first shown, at any size, and updates the texture itself.
#if IMGUI_VERSION_NUM >= 19200

void replace_fonts(const std::function<void()>& add_fonts) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.SetFontLoader(ImGuiFreeType::GetFontLoader());
  add_fonts();
}

ImFontConfig lightly_hinted() {
  ImFontConfig config;
  config.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
  return config;
}

float size_of(const ImFont* font) { return font->LegacySize; }

void push_font(ImFont* font) { ImGui::PushFont(font, size_of(font)); }

#else

void replace_fonts(const std::function<void()>& add_fonts) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  add_fonts();
  // Only the texture is replaced: once its buffers are destroyed, the 1.86 backend draws nothing.
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  atlas.ClearInputData();
}

ImFontConfig lightly_hinted() {
  ImFontConfig config;
  config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  return config;
}

float size_of(const ImFont* font) { return font->FontSize; }

void push_font(ImFont* font) { ImGui::PushFont(font); }

#endif

ImTextureID texture_id(unsigned opengl_name) {
#if IMGUI_VERSION_NUM >= 19140
  return opengl_name;
#else
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the OpenGL backend takes a texture's name as a pointer.
  return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(opengl_name));
#endif
}

}  // namespace sprite::viewer::imgui
