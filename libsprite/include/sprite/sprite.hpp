#pragma once

// The whole C++ interface. Each header also stands alone.

#include <sprite/animator.hpp>
#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/character.hpp>
#include <sprite/clip.hpp>
#include <sprite/color.hpp>
#include <sprite/definition.hpp>
#include <sprite/draw.hpp>
#include <sprite/easing.hpp>
#include <sprite/error.hpp>
#include <sprite/files.hpp>
#include <sprite/frame.hpp>
#include <sprite/generate.hpp>
#include <sprite/geometry.hpp>
#include <sprite/instance.hpp>
#include <sprite/limits.hpp>
#include <sprite/overlay.hpp>
#include <sprite/path.hpp>
#include <sprite/plan.hpp>
#include <sprite/png.hpp>
#include <sprite/pose.hpp>
#include <sprite/renderer.hpp>
#include <sprite/sheet.hpp>
#include <sprite/store.hpp>
