project('libdeflate', 'c', version: '1.23', license: 'MIT',
        default_options: ['warning_level=0', 'werror=false'])

sources = []
foreach name : '''
  adler32 arm/cpu_features crc32 deflate_compress deflate_decompress utils x86/cpu_features zlib_compress
  zlib_decompress
'''.split()
  sources += 'lib/' + name + '.c'
endforeach
archive = static_library(
  'deflate',
  sources,
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('libdeflate', declare_dependency(link_with: archive, include_directories: '.'))
