#pragma once

// The whole C++ interface. Each header also stands alone.

#include <sprite/animator.hpp>
#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/character.hpp>
#include <sprite/clip.hpp>
#include <sprite/color.hpp>
#include <sprite/decor.hpp>
#include <sprite/definition.hpp>
#include <sprite/dirty_region.hpp>
#include <sprite/draw.hpp>
#include <sprite/easing.hpp>
#include <sprite/error.hpp>
#include <sprite/files.hpp>
#include <sprite/fixed_step.hpp>
#include <sprite/frame.hpp>
#include <sprite/frame_pacing.hpp>
#include <sprite/generate.hpp>
#include <sprite/geometry.hpp>
#include <sprite/instance.hpp>
#include <sprite/label.hpp>
#include <sprite/limits.hpp>
#include <sprite/node.hpp>
#include <sprite/overlay.hpp>
#include <sprite/particles.hpp>
#include <sprite/path.hpp>
#include <sprite/plan.hpp>
#include <sprite/png.hpp>
#include <sprite/pointer_input.hpp>
#include <sprite/pose.hpp>
#include <sprite/renderer.hpp>
#include <sprite/scene.hpp>
#include <sprite/sheet.hpp>
#include <sprite/store.hpp>
#include <sprite/viewport.hpp>
