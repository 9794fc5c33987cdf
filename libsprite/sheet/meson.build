if not get_option('export')
  sources += files('absent.cpp')
  subdir_done()
endif

sources += files(
  'animation.cpp',
  'animation_export.cpp',
  'apng.cpp',
  'ase.cpp',
  'atlases.cpp',
  'build.cpp',
  'cell_formats.cpp',
  'clip_choice.cpp',
  'contour.cpp',
  'css.cpp',
  'delivery.cpp',
  'export.cpp',
  'footage.cpp',
  'formats.cpp',
  'gear.cpp',
  'gear_footage.cpp',
  'godot.cpp',
  'indexed.cpp',
  'json.cpp',
  'layer_pictures.cpp',
  'layers.cpp',
  'layout.cpp',
  'ledger.cpp',
  'line_up.cpp',
  'love.cpp',
  'output_folder.cpp',
  'packing.cpp',
  'page_image.cpp',
  'pages.cpp',
  'picture_store.cpp',
  'png_stream.cpp',
  'quantizer.cpp',
  'sheet_options.cpp',
  'spool.cpp',
  'stb_writer.cpp',
  'still.cpp',
  'stipple.cpp',
  'svg.cpp',
  'svg_pictures.cpp',
  'text.cpp',
)
sources += custom_target(
  input: [
    'players/godot_player.gd',
    'players/preview-body.html',
    'players/preview.js',
    'players/sprite-phaser.js',
    'players/sprite-pixi.js',
    'players/sprite_player.lua',
  ],
  output: 'players.cpp',
  command: [embed, '@OUTPUT@', '@INPUT@'],
)

private_deps += [json, dependency('libdeflate', include_type: 'system')]

# Only stb's header is used, and not every system describes it to pkg-config.
stb = dependency('stb', required: false, include_type: 'system')
if not stb.found() and not cpp.has_header('stb_image_write.h')
  stb = dependency('stb', include_type: 'system')
endif
private_deps += stb.partial_dependency(compile_args: true, includes: true).as_system()

# The same goes for giflib.
giflib = dependency('', required: false)
if get_option('gif').allowed()
  giflib = dependency('libgif', required: false, include_type: 'system')
  if not giflib.found()
    giflib = cpp.find_library('gif', has_headers: 'gif_lib.h', required: false)
  endif
  if not giflib.found()
    giflib = dependency('libgif', required: get_option('gif'), include_type: 'system')
  endif
endif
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
