#include <sprite/starter.hpp>
#include <sprite/tracing.hpp>

#include "capi/handles.hpp"

struct sprite_tracing {
  sprite::Tracing value;
  std::string source{};   ///< The last that was asked for.
  std::string overlay{};  ///< Made when it is first asked for.
};

namespace sprite::capi {
namespace {

TraceOptions trace_options_of(const sprite_trace_options* given) {
  TraceOptions options;
  if (given == nullptr) return options;
  if (given->body != nullptr) options.body = body_named(given->body);
  if (given->faces != nullptr) options.faces = facing_named(given->faces);
  for (const sprite_drawn_joint& joint : array_of(given->joints, given->joint_count, "joints"))
    options.joints.push_back({not_null(joint.name, "a joint's name"), {joint.at.x, joint.at.y}});
  if (const sprite_box* crop = given->crop) options.crop = Rect{crop->x, crop->y, crop->width, crop->height};
  return options;
}

sprite_bytes bytes_in(const std::string& text) { return {text.data(), text.size()}; }

}  // namespace
}  // namespace sprite::capi

using namespace sprite::capi;

sprite_status sprite_trace(const void* bytes, size_t size, const sprite_trace_options* options,
                           sprite_tracing** out) {
  return create(out, [&] {
    return sprite::trace_drawing({static_cast<const char*>(not_null(bytes, "bytes")), size},
                                 trace_options_of(options));
  });
}

sprite_status sprite_trace_to_file(const char* picture, const char* file, bool overwrite,
                                   const sprite_trace_options* options, sprite_tracing** out) {
  return create(out, [&] {
    sprite::TraceOptions given = trace_options_of(options);
    if (*not_null(picture, "picture") == 0) throw sprite::Error("the picture needs a name");
    sprite::Tracing found;
    sprite::write_starter(not_null(file, "file"),
                          {.from = picture,
                           .overwrite = overwrite,
                           .trace = std::move(given),
                           .on_traced = [&](const sprite::Tracing& tracing) { found = tracing; }});
    return found;
  });
}

void sprite_tracing_free(sprite_tracing* tracing) { delete tracing; }

sprite_status sprite_tracing_get_info(const sprite_tracing* tracing, sprite_tracing_info* out) {
  return result(out, [&] {
    const sprite::Tracing& value = not_null(tracing, "tracing")->value;
    const sprite::Rect& area = value.figure.bounds;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the names of bodies are literals.
    return sprite_tracing_info{sprite::body_name(value.body).data(),
                               static_cast<sprite_facing>(value.faces),
                               value.pixel_art,
                               value.joints.size(),
                               {area.x, area.y, area.width, area.height},
                               bytes_in(value.cutout)};
  });
}

sprite_status sprite_tracing_joint(const sprite_tracing* tracing, size_t index, sprite_drawn_joint* out) {
  return result(out, [&] {
    const std::vector<sprite::DrawnJoint>& joints = not_null(tracing, "tracing")->value.joints;
    if (index >= joints.size()) throw sprite::Error("there is no joint " + std::to_string(index));
    return sprite_drawn_joint{joints[index].name.c_str(), {joints[index].at.x, joints[index].at.y}};
  });
}

const char* sprite_tracing_note(const sprite_tracing* tracing, size_t index) {
  return tracing != nullptr && index < tracing->value.notes.size() ? tracing->value.notes[index].c_str()
                                                                   : nullptr;
}

sprite_status sprite_tracing_overlay(sprite_tracing* tracing, sprite_bytes* out) {
  return result(out, [&] {
    if (not_null(tracing, "tracing")->overlay.empty())
      tracing->overlay = sprite::tracing_overlay(tracing->value);
    return bytes_in(tracing->overlay);
  });
}

sprite_status sprite_tracing_source(sprite_tracing* tracing, const char* name, const char* picture,
                                    const char** out) {
  return result(out, [&] {
    not_null(tracing, "tracing")->source =
        sprite::drawing_source(tracing->value, not_null(name, "name"), not_null(picture, "picture"));
    return tracing->source.c_str();
  });
}
