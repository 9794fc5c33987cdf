// Stands in for the module under -Dpictures=false.

#include <sprite/error.hpp>
#include <sprite/tracing.hpp>

#include "core/built_without.hpp"

namespace sprite {
namespace {

[[noreturn]] void refuse() { throw Error(detail::without_pictures()); }

}  // namespace

Tracing trace_drawing(std::string_view, const TraceOptions&) { refuse(); }
Tracing trace_layers(std::span<const LayerFile>, const TraceOptions&) { refuse(); }
std::string tracing_overlay(const Tracing&) { refuse(); }

}  // namespace sprite
