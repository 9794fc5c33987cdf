project('fast_float', version: '8.0.0', license: 'MIT')

meson.override_dependency('FastFloat', declare_dependency(include_directories: 'include'))
