#include "ui/icons.hpp"

#include <array>
#include <cmath>

namespace sprite::viewer {

void draw_icon(Icon icon, ImVec2 centre, float density, ImU32 color, ImU32 behind) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto at = [&](float x, float y) {
    return ImVec2(std::round(centre.x) + x * density, std::round(centre.y) + y * density);
  };
  const auto stroke = [&](std::initializer_list<ImVec2> points) {
    list.AddPolyline(points.begin(), static_cast<int>(points.size()), color, 0, 1.6F * density);
  };
  switch (icon) {
    case Icon::play:
      list.AddTriangleFilled(at(-4, -6), at(6, 0), at(-4, 6), color);
      break;
    case Icon::pause:
      list.AddRectFilled(at(-5, -6), at(-1, 6), color, density);
      list.AddRectFilled(at(1, -6), at(5, 6), color, density);
      break;
    case Icon::step_back:
      list.AddTriangleFilled(at(5, -5), at(5, 5), at(-3, 0), color);
      list.AddRectFilled(at(-5, -5), at(-3, 5), color);
      break;
    case Icon::step_on:
      list.AddTriangleFilled(at(-5, -5), at(3, 0), at(-5, 5), color);
      list.AddRectFilled(at(3, -5), at(5, 5), color);
      break;
    case Icon::dice:
      list.AddRectFilled(at(-8, -8), at(8, 8), color, 3.5F * density);
      for (const ImVec2 pip : {at(-4, -4), at(4, -4), at(0, 0), at(-4, 4), at(4, 4)})
        list.AddCircleFilled(pip, 1.6F * density, behind, 10);
      break;
    case Icon::undo:
      stroke({at(-2, -6), at(-6, -2), at(-2, 2)});
      stroke({at(-6, -2), at(2, -2), at(4.5, -1), at(5.5, 1.5), at(4.5, 4), at(2, 5), at(0, 5)});
      break;
    case Icon::chevron:
      stroke({at(-4, -2), at(0, 2), at(4, -2)});
      break;
    case Icon::sidebar:
      list.AddRect(at(-7, -6), at(7, 6), color, 2 * density, 0, 1.3F * density);
      list.AddRectFilled(at(2, -5), at(6, 5), color);
      break;
    case Icon::none:
      break;
  }
}

}  // namespace sprite::viewer
