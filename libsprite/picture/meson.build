sources += files('artwork.cpp', 'bitmap.cpp', 'picture_file.cpp', 'svg_passes.cpp')

librsvg = dependency('librsvg-2.0', version: '>=2.52', required: get_option('svg'), include_type: 'system')
libxml = dependency('libxml-2.0', required: get_option('svg'), include_type: 'system')
if librsvg.found() and libxml.found()
  sources += files('svg_file.cpp', 'svg_outline.cpp')
  # Only their headers: the libraries are loaded when the first SVG file is read.
  foreach library : [librsvg, libxml]
    private_deps += library.partial_dependency(compile_args: true, includes: true)
  endforeach
  private_deps += dependency('dl')
else
  sources += files('svg_absent.cpp')
endif
