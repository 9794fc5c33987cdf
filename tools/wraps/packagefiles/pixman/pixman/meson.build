c = meson.get_compiler('c')
msvc = c.get_argument_syntax() == 'msvc'
x86_64 = host_machine.cpu_family() == 'x86_64'

config = configuration_data({'PACKAGE': 'pixman', 'SIZEOF_LONG': c.sizeof('long')})
config.set('USE_SSE2', x86_64)
config.set('WORDS_BIGENDIAN', host_machine.endian() == 'big')
foreach name : ['HAVE_BUILTIN_CLZ', 'HAVE_GCC_VECTOR_EXTENSIONS', 'TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR']
  config.set(name, not msvc)
endforeach
config.set('TLS', msvc ? '__declspec(thread)' : '__thread')
configure_file(output: 'pixman-config.h', configuration: config)
configure_file(
  input: 'pixman-version.h.in',
  output: 'pixman-version.h',
  configuration: {'PIXMAN_VERSION_MAJOR': 0, 'PIXMAN_VERSION_MINOR': 44, 'PIXMAN_VERSION_MICRO': 0},
)

sources = []
foreach name : '''
  access access-accessors arm bits-image combine-float combine32 conical-gradient edge edge-accessors fast-path filter
  general glyph gradient-walker image implementation linear-gradient matrix mips noop ppc radial-gradient region16
  region32 riscv solid-fill timer trap utils x86
'''.split()
  sources += 'pixman-' + name + '.c'
endforeach
archive = static_library(
  'pixman-1',
  ['pixman.c', sources, x86_64 ? 'pixman-sse2.c' : []],
  c_args: ['-DHAVE_CONFIG_H', msvc ? [] : '-fno-strict-aliasing'],
  dependencies: c.find_library('m', required: false),
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('pixman-1', declare_dependency(link_with: archive, include_directories: '.'))
