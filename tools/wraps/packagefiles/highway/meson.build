project('highway', 'cpp', version: '1.2.0', license: 'Apache-2.0 OR BSD-3-Clause',
        default_options: ['warning_level=0', 'werror=false'])

args = ['-DHWY_STATIC_DEFINE']
archive = static_library(
  'hwy',
  ['hwy/abort.cc', 'hwy/aligned_allocator.cc', 'hwy/per_target.cc', 'hwy/print.cc', 'hwy/targets.cc'],
  cpp_args: args,
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('libhwy', declare_dependency(link_with: archive, include_directories: '.', compile_args: args))
