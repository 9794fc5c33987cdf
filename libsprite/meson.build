common_deps = [
  fmt,
  highway,
  dependency('boost', include_type: 'system'),
  dependency('tomlplusplus', include_type: 'system'),
]
private_args = ['-DSPRITE_VERSION="@0@"'.format(meson.project_version())]
private_args += cpp.get_supported_arguments('-fno-math-errno', wasm ? [] : '-fno-semantic-interposition')
if windows and get_option('default_library') != 'static'
  private_args += '-DSPRITE_BUILDING_DLL'
endif

# A web page downloads its code, so what runs once for each character or frame is made small, and the kernels fast.
for_size = wasm ? {'raster-kernels': '-O2'} : {}
foreach name : wasm ? ['rig', 'pixel', 'picture', 'format', 'cast'] : []
  for_size += {name: '-Oz'}
endforeach

# The fuzzers steer by the modules that read a file and pose it. Comparisons, which are slow to trace, help only in reading.
for_fuzzing = {}
foreach name : get_option('fuzz') ? ['core', 'motion', 'format', 'cast', 'rig'] : []
  for_fuzzing += {name: ['-fsanitize=fuzzer-no-link', name == 'rig' ? '-fno-sanitize-coverage=trace-cmp' : []]}
endforeach

public_include = include_directories('include')
private_include = include_directories('.')

# A module that is left out compiles only its absent.cpp, whose functions throw an error that names the option.
# One archive for each module, so that a unity build joins only that module's files. The tests link the archives,
# to reach what the library hides.
archives = []
objects = []
absent_headers = []
library_deps = common_deps
foreach module : [
  'core', 'cache', 'motion', 'raster', 'rig', 'pixel', 'picture', 'tracing', 'format',
  'cast', 'render', 'sheet', 'stage', 'capi',
]
  sources = []
  kernels = []  # Files that cannot be joined, as when Highway includes one once for each instruction set.
  # A module adds what only it needs, so that an option rebuilds little. The C interface sees all of them.
  private_deps = module == 'capi' ? library_deps : common_deps
  subdir(module)
  library_deps += private_deps
  foreach name, members : {module: sources, module + '-kernels': kernels}
    if members.length() == 0
      continue
    endif
    # Meson 1.0 asks for one object too many when the files fill the last unit exactly.
    unit = get_option('unity_size') + (members.length() % get_option('unity_size') == 0 ? 1 : 0)
    archives += static_library(
      'sprite-' + name,
      members,
      include_directories: [public_include, private_include],
      dependencies: [cairo, private_deps],
      cpp_args: [private_args, for_size.get(name, []), for_fuzzing.get(name, [])],
      gnu_symbol_visibility: 'inlineshidden',
      pic: not wasm,
      override_options: name == module ? ['unity_size=@0@'.format(unit)] : ['unity=off'],
    )
    objects += archives[-1].extract_all_objects(recursive: false)
  endforeach
endforeach
internals_dep = declare_dependency(
  link_with: archives,
  include_directories: [public_include, private_include],
  dependencies: [cairo, library_deps],
)

libsprite = library(
  'sprite',
  objects: objects,
  dependencies: [own_cairo ? cairo.as_link_whole() : cairo, library_deps],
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
public_deps = own_cairo ? cairo.partial_dependency(includes: true) : cairo
sprite_dep = declare_dependency(link_with: libsprite, include_directories: public_include, dependencies: public_deps)
# Windows has no run path, so where there is a choice the programs carry the library within them.
program_dep = sprite_dep
if windows and get_option('default_library') == 'both'
  program_dep = declare_dependency(
    link_with: libsprite.get_static_lib(),
    include_directories: public_include,
    dependencies: public_deps,
  )
endif
meson.override_dependency('sprite', sprite_dep)

install_subdir('include/sprite', install_dir: get_option('includedir'), exclude_files: absent_headers)
cmake_dir = get_option('libdir') / 'cmake/sprite'
install_data('sprite-config.cmake', install_dir: cmake_dir)
configure_file(
  input: 'sprite-config-version.cmake.in',
  output: 'sprite-config-version.cmake',
  configuration: {'VERSION': meson.project_version(), 'POINTER_SIZE': cpp.sizeof('void*')},
  install_dir: cmake_dir,
)

# A C compiler links neither of these by itself, and the static library needs both.
runtime_libs = [libcxx ? '-lc++' : '-lstdc++', '-lm']
import('pkgconfig').generate(
  libsprite,
  name: 'sprite',
  description: 'Procedural sprite animation',
  requires: own_cairo ? [] : 'cairo',
  subdirs: own_cairo ? ['.', 'sprite/cairo'] : '.',
  libraries_private: runtime_libs,
  unescaped_variables: {'modules': ' '.join(['runtime'] + modules_on)},
)
