project('giflib', 'c', version: '5.2.2', license: 'MIT',
        default_options: ['warning_level=0', 'werror=false'])

sources = []
foreach name : '''
  dgif_lib egif_lib gif_err gif_hash gifalloc openbsd-reallocarray
'''.split()
  sources += name + '.c'
endforeach
archive = static_library(
  'gif',
  sources,
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('libgif', declare_dependency(link_with: archive, include_directories: '.'))
