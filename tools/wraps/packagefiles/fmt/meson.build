project('fmt', 'cpp', version: '10.1.1', license: 'MIT',
        default_options: ['warning_level=0', 'werror=false'])

cpp = meson.get_compiler('cpp')
# From version 20, Clang refuses this release's way of checking format strings as it compiles.
unchecked = cpp.get_define('__clang_major__') != '' and cpp.get_define('__clang_major__').to_int() >= 20
args = unchecked ? ['-DFMT_CONSTEVAL='] : []

archive = static_library(
  'fmt',
  'src/format.cc',
  include_directories: 'include',
  cpp_args: [args, cpp.get_supported_arguments('/utf-8')],
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('fmt', declare_dependency(link_with: archive, include_directories: 'include', compile_args: args))
