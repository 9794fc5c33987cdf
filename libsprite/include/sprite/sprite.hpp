#pragma once

// The whole C++ interface. Each header also stands alone.

#include <sprite/animation.hpp>
#include <sprite/animator.hpp>
#include <sprite/api.hpp>
#include <sprite/cairo.hpp>
#include <sprite/character.hpp>
#include <sprite/clip.hpp>
#include <sprite/color.hpp>
#include <sprite/console.hpp>
#include <sprite/definition.hpp>
#include <sprite/draw.hpp>
#include <sprite/easing.hpp>
#include <sprite/error.hpp>
#include <sprite/facing.hpp>
#include <sprite/files.hpp>
#include <sprite/frame.hpp>
#include <sprite/generate.hpp>
#include <sprite/geometry.hpp>
#include <sprite/instance.hpp>
#include <sprite/limits.hpp>
#include <sprite/overlay.hpp>
#include <sprite/path.hpp>
#include <sprite/picture.hpp>
#include <sprite/plan.hpp>
#include <sprite/png.hpp>
#include <sprite/pose.hpp>
#include <sprite/renderer.hpp>
#include <sprite/sheet.hpp>
#include <sprite/starter.hpp>
#include <sprite/still.hpp>
#include <sprite/store.hpp>
#include <sprite/texture_atlas.hpp>
#include <sprite/tracing.hpp>

// A library that was built without the stage is installed without these.
#if __has_include(<sprite/scene.hpp>)
#include <sprite/decor.hpp>
#include <sprite/dirty_region.hpp>
#include <sprite/fixed_step.hpp>
#include <sprite/frame_pacing.hpp>
#include <sprite/label.hpp>
#include <sprite/node.hpp>
#include <sprite/particles.hpp>
#include <sprite/pointer_input.hpp>
#include <sprite/scene.hpp>
#include <sprite/viewport.hpp>
#endif
