sources = []
private_deps = [
  fmt,
  highway,
  json,
  threads,
  dependency('boost', include_type: 'system'),
  dependency('libdeflate', include_type: 'system'),
  dependency('tomlplusplus', include_type: 'system'),
]
private_args = ['-DSPRITE_VERSION="@0@"'.format(meson.project_version())]
private_args += cpp.get_supported_arguments('-fno-math-errno', '-fno-semantic-interposition')

subdir('core')
subdir('cache')
subdir('motion')
subdir('raster')
subdir('rig')
subdir('picture')
subdir('format')
subdir('cast')
subdir('render')
subdir('sheet')
subdir('stage')
subdir('capi')

public_include = include_directories('include')
private_include = include_directories('.')

# Compiled once. The tests link this archive, to reach what the library hides.
internals = static_library(
  'sprite-internals',
  sources,
  include_directories: [public_include, private_include],
  dependencies: [cairo, private_deps],
  cpp_args: private_args,
  gnu_symbol_visibility: 'inlineshidden',
  pic: true,
)
internals_dep = declare_dependency(
  link_with: internals,
  include_directories: [public_include, private_include],
  dependencies: [cairo, private_deps],
)

libsprite = library(
  'sprite',
  objects: internals.extract_all_objects(recursive: false),
  dependencies: [cairo, private_deps],
  link_args: cpp.get_supported_link_arguments(
    '-Wl,-Bsymbolic-functions',
    '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
  ),
  link_depends: 'exports.map',
  # Clang leaves its instrumentation's symbols for the program to define.
  override_options: get_option('fuzz') ? ['b_lundef=false'] : [],
  version: meson.project_version(),
  install: true,
)
sprite_dep = declare_dependency(link_with: libsprite, include_directories: public_include, dependencies: cairo)
meson.override_dependency('sprite', sprite_dep)

install_subdir('include/sprite', install_dir: get_option('includedir'))
install_data('sprite-config.cmake', install_dir: get_option('libdir') / 'cmake/sprite')
import('pkgconfig').generate(
  libsprite,
  name: 'sprite',
  description: 'Procedural sprite animation',
  requires: 'cairo',
)
