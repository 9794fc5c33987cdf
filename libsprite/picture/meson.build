if not get_option('pictures')
  sources += files('absent.cpp', 'linked_files.cpp')
  subdir_done()
endif

sources += files(
  'artwork.cpp',
  'backdrop.cpp',
  'bitmap.cpp',
  'decoding.cpp',
  'linked_files.cpp',
  'picture_file.cpp',
  'svg_extent.cpp',
  'svg_passes.cpp',
)

svg = get_option('svg').require(not own_cairo, error_message: 'librsvg needs the system\'s Cairo')
svg = svg.require(not windows, error_message: 'librsvg is loaded with dlopen, which Windows lacks')
librsvg = dependency('librsvg-2.0', version: '>=2.52', required: svg, include_type: 'system')
libxml = dependency('libxml-2.0', required: svg, include_type: 'system')
if librsvg.found() and libxml.found()
  sources += files(
    'svg_file.cpp',
    'svg_images.cpp',
    'svg_outline.cpp',
    'svg_styles.cpp',
    'svg_support.cpp',
    'svg_variants.cpp',
    'svg_xml.cpp',
  )
  # Only their headers: the libraries are loaded when the first SVG file is read.
  foreach library : [librsvg, libxml]
    private_deps += library.partial_dependency(compile_args: true, includes: true)
  endforeach
  private_deps += dependency('dl')
else
  sources += files('svg_absent.cpp')
endif

turbojpeg = dependency('libturbojpeg', version: '>=2.1', required: get_option('jpeg'), include_type: 'system')
libexif = dependency('libexif', required: get_option('jpeg'), include_type: 'system')
if turbojpeg.found() and libexif.found()
  sources += files('jpeg_decoder.cpp')
  private_deps += [turbojpeg, libexif]
endif
webp_decoder = dependency('libwebp', required: get_option('webp'), include_type: 'system')
if webp_decoder.found()
  sources += files('webp_decoder.cpp')
  private_deps += webp_decoder
endif
configure_file(
  output: 'decoders.hpp',
  configuration: {
    'SPRITE_READS_JPEG': (turbojpeg.found() and libexif.found()).to_int(),
    'SPRITE_READS_WEBP': webp_decoder.found().to_int(),
  },
)
