project('libdeflate', 'c', version: '1.23', license: 'MIT',
        default_options: ['warning_level=0', 'werror=false'])

sources = []
foreach name : '''
  adler32 arm/cpu_features crc32 deflate_compress deflate_decompress utils x86/cpu_features zlib_compress
  zlib_decompress
'''.split()
  sources += 'lib/' + name + '.c'
endforeach
# GCC bug 54412: on Windows it spills AVX registers with aligned moves to a stack that it does not align.
c = meson.get_compiler('c')
mingw = host_machine.system() == 'windows' and c.get_id() == 'gcc'
archive = static_library(
  'deflate',
  sources,
  c_args: mingw ? c.get_supported_arguments('-Wa,-muse-unaligned-vector-move') : [],
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('libdeflate', declare_dependency(link_with: archive, include_directories: '.'))
