#pragma once

#include <librsvg/rsvg.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

#include <memory>

namespace sprite::detail {

/// What we call in librsvg, and in the libraries that it brings with it. They are loaded on first use, as
/// linking them would slow the start of every program, whether it reads an SVG file or not.
class SvgLibrary {
  [[nodiscard]] void* find(const char* name) const;

  void* handle_;

 public:
  SvgLibrary();

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a declarator.
#define SPRITE_IMPORT(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(#name))
  SPRITE_IMPORT(g_base64_decode_inplace);
  SPRITE_IMPORT(g_base64_encode);
  SPRITE_IMPORT(g_clear_error);
  SPRITE_IMPORT(g_free);
  SPRITE_IMPORT(g_object_unref);
  SPRITE_IMPORT(g_signal_connect_data);
  SPRITE_IMPORT(gdk_pixbuf_loader_close);
  SPRITE_IMPORT(gdk_pixbuf_loader_new);
  SPRITE_IMPORT(gdk_pixbuf_loader_set_size);
  SPRITE_IMPORT(gdk_pixbuf_loader_write);
  SPRITE_IMPORT(rsvg_handle_get_geometry_for_layer);
  SPRITE_IMPORT(rsvg_handle_get_intrinsic_dimensions);
  SPRITE_IMPORT(rsvg_handle_get_intrinsic_size_in_pixels);
  SPRITE_IMPORT(rsvg_handle_new_from_data);
  SPRITE_IMPORT(rsvg_handle_render_layer);
  SPRITE_IMPORT(rsvg_handle_set_dpi);
  SPRITE_IMPORT(xmlAddChild);
  SPRITE_IMPORT(xmlAddNextSibling);
  SPRITE_IMPORT(xmlAddPrevSibling);
  SPRITE_IMPORT(xmlCtxtGetLastError);
  SPRITE_IMPORT(xmlCtxtReadMemory);
  SPRITE_IMPORT(xmlDocDumpMemoryEnc);
  SPRITE_IMPORT(xmlDocGetRootElement);
  SPRITE_IMPORT(xmlDocSetRootElement);
  SPRITE_IMPORT(xmlFree);  ///< A variable that holds the function.
  SPRITE_IMPORT(xmlFreeDoc);
  SPRITE_IMPORT(xmlFreeParserCtxt);
  SPRITE_IMPORT(xmlInitParser);
  SPRITE_IMPORT(xmlNewDocNode);
  SPRITE_IMPORT(xmlNewParserCtxt);
  SPRITE_IMPORT(xmlNodeListGetString);
  SPRITE_IMPORT(xmlNodeSetName);
  SPRITE_IMPORT(xmlRemoveProp);
  SPRITE_IMPORT(xmlSetProp);
  SPRITE_IMPORT(xmlUnlinkNode);
#undef SPRITE_IMPORT
};

/// Throws `Error` if librsvg is not installed. Safe on any thread.
const SvgLibrary& svg_library();

struct GlibRelease {
  void operator()(void* object) const { svg_library().g_object_unref(object); }
};

template <class Object>
using GlibPtr = std::unique_ptr<Object, GlibRelease>;

}  // namespace sprite::detail
