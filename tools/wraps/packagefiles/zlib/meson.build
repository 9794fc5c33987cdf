project('zlib', 'c', version: '1.3.1', license: 'Zlib',
        default_options: ['warning_level=0', 'werror=false'])

sources = []
foreach name : '''
  adler32 compress crc32 deflate inffast inflate inftrees trees zutil
'''.split()
  sources += name + '.c'
endforeach
archive = static_library(
  'z',
  sources,
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('zlib', declare_dependency(link_with: archive, include_directories: '.'))
