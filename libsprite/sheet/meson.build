sources += files(
  'animation.cpp',
  'apng.cpp',
  'atlases.cpp',
  'build.cpp',
  'css.cpp',
  'export.cpp',
  'footage.cpp',
  'godot.cpp',
  'json.cpp',
  'line_up.cpp',
  'love.cpp',
  'packing.cpp',
  'png.cpp',
  'text.cpp',
)
sources += custom_target(
  input: [
    'players/preview-body.html',
    'players/preview.js',
    'players/sprite-pixi.js',
    'players/sprite_player.lua',
  ],
  output: 'players.cpp',
  command: [embed, '@OUTPUT@', '@INPUT@'],
)

giflib = cpp.find_library('gif', has_headers: 'gif_lib.h', required: get_option('gif'))
libwebp = dependency('libwebp', required: get_option('webp'), include_type: 'system')
libwebpmux = dependency('libwebpmux', required: get_option('webp'), include_type: 'system')
has_webp = libwebp.found() and libwebpmux.found()
if giflib.found()
  sources += files('gif.cpp')
  private_deps += giflib
endif
if has_webp
  sources += files('webp.cpp')
  private_deps += [libwebp, libwebpmux]
endif
configure_file(
  output: 'features.hpp',
  configuration: {'SPRITE_HAS_GIF': giflib.found().to_int(), 'SPRITE_HAS_WEBP': has_webp.to_int()},
)
