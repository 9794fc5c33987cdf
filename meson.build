project(
  'libsprite',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  subproject_dir: 'tools/wraps',
  default_options: [
    'cpp_std=c++20',
    'optimization=2',
    'debug=false',
    'warning_level=2',
    'unity=on',  # Less than half the build time.
    'unity_size=32',
  ],
)

cpp = meson.get_compiler('cpp')

if cpp.get_id() == 'gcc' and cpp.version().version_compare('<13')
  # GCC bug 105329: a false warning from inside std::string's operator+.
  add_project_arguments('-Wno-restrict', language: 'cpp')
endif

if cpp.get_id() == 'gcc' and get_option('unity') != 'off'
  # A unity build includes source files, and GCC then takes them for headers.
  add_project_arguments('-Wno-subobject-linkage', language: 'cpp')
endif

if cpp.get_id() == 'clang'
  # Clang 19 warns of what libstdc++ 12 itself calls inside std::stable_sort.
  add_project_arguments('-Wno-deprecated-declarations', language: 'cpp')
endif

wasm = host_machine.system() == 'emscripten'
windows = host_machine.system() == 'windows'
libcxx = cpp.get_define('_LIBCPP_VERSION', prefix: '#include <cstddef>') != ''
if libcxx and not wasm
  # Boost 1.74 does not know that libc++ has dropped std::unary_function.
  add_project_arguments('-DBOOST_NO_CXX98_FUNCTION_BASE=', language: 'cpp')
endif
if cpp.get_argument_syntax() == 'msvc'
  # The warnings are of standard types in exported classes, and of GCC's pragmas and attributes.
  add_project_arguments('/utf-8', '/bigobj', '/wd4251', '/wd4275', '/wd4068', '/wd5030', language: 'cpp')
  add_project_arguments('-DNOMINMAX', '-D_CRT_SECURE_NO_WARNINGS', language: 'cpp')
elif windows
  # GCC bug 54412: on Windows it spills AVX registers with aligned moves to a stack that it does not align.
  add_project_arguments(cpp.get_supported_arguments('-Wa,-mbig-obj', '-Wa,-muse-unaligned-vector-move'), language: 'cpp')
endif

# Only some processors can fuse a multiply and an add, and pixels must be the same on all.
add_project_arguments(cpp.get_supported_arguments('-ffp-contract=off'), language: 'cpp')

if host_machine.cpu_family() == 'aarch64'
  # The kernels keep vectors in structs, which SVE's cannot be, so they use NEON.
  add_project_arguments('-DHWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)', language: 'cpp')
endif

if get_option('fuzz')
  assert(cpp.get_id() == 'clang', '-Dfuzz=true needs Clang, for libFuzzer')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'cpp')
endif

cairo = dependency('cairo', version: '>=1.16', include_type: 'system')
# A process must have one Cairo only. So one that comes from our wrap goes whole into the library, which exports it,
# and the system's librsvg and Pango cannot be used.
own_cairo = cairo.type_name() == 'internal' and cairo.get_variable('for_libsprite', default_value: '') != ''
fmt = dependency('fmt', version: '>=9', include_type: 'system')
highway = dependency('libhwy', include_type: 'system')
json = get_option('export') ? dependency('nlohmann_json', include_type: 'system') : []
threads = get_option('threads') ? dependency('threads') : []

# What a build can leave out.
modules_on = []
modules_off = []
foreach name : ['export', 'generator', 'wardrobe', 'pictures', 'stage', 'threads']
  modules_on += get_option(name) ? name : []
  modules_off += get_option(name) ? [] : name
endforeach
has_cli = get_option('tools') and get_option('export')
# The benchmark, the samples and most tests use all of the library, but need no threads.
has_everything = has_cli and modules_off in [[], ['threads']]
has_samples = get_option('samples') and has_everything and not meson.is_subproject()

subdir('libsprite')
if has_cli
  subdir('tools')
endif
if wasm and has_cli and not meson.is_subproject()
  subdir('tools/npm')
endif
# A project that takes this one in wants neither its samples nor its tests, unless it asks for the tests.
if has_samples
  subdir('samples')
endif
if get_option('tests').enabled() or (get_option('tests').auto() and not meson.is_subproject())
  subdir('tests')
endif

summary({'Built': modules_on, 'Left out': modules_off, 'sprite command': has_cli, 'Samples': has_samples}, list_sep: ', ', bool_yn: true)
