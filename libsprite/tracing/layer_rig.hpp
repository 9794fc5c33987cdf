#pragma once

#include "tracing/layer_stack.hpp"
#include "tracing/limbs.hpp"

namespace sprite::detail {

/// The body that the layers' names imply, if any.
std::optional<Body> body_by_names(const LayerStack& stack);

/// Each layer with no name goes with the named layer that most of its ink is nearest to. One that spreads
/// over several parts, or lies on a limb that only the silhouette's `outline` shows, is bent as a flat
/// picture is.
void attach_nameless(LayerStack& stack, const DrawnSkeleton& outline);

/// Gives layers to joints. Where named layers show a part, their joints replace those that the silhouette
/// gave. Returns the joints that an editor's pivot placed.
std::vector<std::string> rig_layers(LayerStack& stack, DrawnSkeleton& skeleton, bool facing_given);

}  // namespace sprite::detail
