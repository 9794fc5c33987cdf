# Images, recordings, PNG and SVG output. Text is in Windows' fonts there, and elsewhere in Cairo's built-in one.
c = meson.get_compiler('c')
msvc = c.get_argument_syntax() == 'msvc'
windows = host_machine.system() == 'windows'
posix = not windows and host_machine.system() != 'emscripten'
deps = [dependency('pixman-1'), dependency('libpng'), dependency('zlib'), c.find_library('m', required: false)]

config = configuration_data({'HAVE_STDINT_H': 1, 'HAVE_UINT64_T': 1, 'SIZEOF_VOID_P': c.sizeof('void*')})
config.set10('HAVE_CXX11_ATOMIC_PRIMITIVES', not msvc)
config.set10('HAVE___UINT128_T', not msvc and config.get('SIZEOF_VOID_P') == 8)
config.set10('CAIRO_HAS_PTHREAD', posix)
config.set10('CAIRO_NO_MUTEX', not posix and not windows)
foreach name : ['HAVE_ALLOCA_H', 'HAVE_CTIME_R', 'HAVE_GMTIME_R', 'HAVE_LOCALTIME_R', 'HAVE_STRNDUP', 'HAVE_UNISTD_H']
  config.set(name, windows ? false : 1)
endforeach
foreach name : ['WORDS_BIGENDIAN', 'FLOAT_WORDS_BIGENDIAN']
  config.set(name, host_machine.endian() == 'big' ? 1 : false)
endforeach
if windows
  config.set('WIN32_LEAN_AND_MEAN', 1)
endif
configure_file(output: 'config.h', configuration: config)

sources = []
foreach name : '''
  analysis-surface arc array atomic base64-stream base85-stream bentley-ottmann bentley-ottmann-rectangular
  bentley-ottmann-rectilinear botor-scan-converter boxes boxes-intersect cache cff-subset clip clip-boxes clip-polygon
  clip-region clip-surface clip-tor-scan-converter color composite-rectangles compositor contour damage debug
  default-context deflate-stream device error fallback-compositor fixed font-face font-face-twin font-face-twin-data
  font-options freed-pool freelist gstate hash hull image-compositor image-info image-source image-surface line lzw
  mask-compositor matrix mempool mesh-pattern-rasterizer misc mono-scan-converter mutex no-compositor observer
  output-stream paginated-surface path path-bounds path-fill path-fixed path-in-fill path-stroke path-stroke-boxes
  path-stroke-polygon path-stroke-traps path-stroke-tristrip pattern pdf-operators pdf-shading pen polygon
  polygon-intersect polygon-reduce raster-source-pattern recording-surface rectangle rectangular-scan-converter region
  rtree scaled-font scaled-font-subsets shape-mask-compositor slope spans spans-compositor spline stroke-dash
  stroke-style surface surface-clipper surface-fallback surface-observer surface-offset surface-snapshot
  surface-subsurface surface-wrapper svg-surface tag-attributes tag-stack time tor-scan-converter tor22-scan-converter
  toy-font-face traps traps-compositor tristrip truetype-subset type1-fallback type1-glyph-names type1-subset
  type3-glyph-surface unicode user-font version wideint png
'''.split()
  sources += 'cairo-' + name + '.c'
endforeach
headers = ['cairo.h', 'cairo-deprecated.h', 'cairo-svg.h', 'cairo-version.h']
if windows
  foreach name : 'debug device display-surface font gdi-compositor printing-surface surface system'.split()
    sources += 'win32/cairo-win32-' + name + '.c'
  endforeach
  headers += 'cairo-win32.h'
  deps += [c.find_library('gdi32'), c.find_library('msimg32')]
elif posix
  deps += dependency('threads')
endif

# libsprite takes this archive in whole and exports its functions, so the headers are installed among its own.
header_folder = get_option('includedir') / 'sprite/cairo'
install_headers(headers, install_dir: header_folder)
configure_file(input: 'cairo-features.h.in', output: 'cairo-features.h', copy: true, install_dir: header_folder)

archive = static_library(
  'cairo',
  ['cairo.c', sources],
  c_args: ['-DCAIRO_COMPILATION', '-D_GNU_SOURCE', msvc ? [] : ['-fno-strict-aliasing', '-w']],
  dependencies: deps,
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency(
  'cairo',
  declare_dependency(link_with: archive, include_directories: '.', variables: {'for_libsprite': 'true'}),
)
