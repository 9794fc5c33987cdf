project('libpng', 'c', version: '1.6.48', license: 'libpng-2.0',
        default_options: ['warning_level=0', 'werror=false'])

configure_file(input: 'scripts/pnglibconf.h.prebuilt', output: 'pnglibconf.h', copy: true)

sources = []
foreach name : '''
  png pngerror pngget pngmem pngpread pngread pngrio pngrtran pngrutil pngset pngtrans pngwio pngwrite pngwtran
  pngwutil
'''.split()
  sources += name + '.c'
endforeach
archive = static_library(
  'png',
  sources,
  c_args: '-DPNG_ARM_NEON_OPT=0',
  dependencies: [dependency('zlib'), meson.get_compiler('c').find_library('m', required: false)],
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('libpng', declare_dependency(link_with: archive, include_directories: '.'))
