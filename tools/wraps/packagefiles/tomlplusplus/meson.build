project('tomlplusplus', 'cpp', version: '3.4.0', license: 'MIT',
        default_options: ['warning_level=0', 'werror=false'])

args = ['-DTOML_HEADER_ONLY=0']
archive = static_library(
  'tomlplusplus',
  'parser.cpp',
  include_directories: 'include',
  cpp_args: args,
  dependencies: host_machine.system() == 'emscripten' ? dependency('FastFloat') : [],
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('tomlplusplus', declare_dependency(link_with: archive, include_directories: 'include', compile_args: args))
