project('doctest', version: '2.4.11', license: 'MIT')

meson.override_dependency('doctest', declare_dependency(include_directories: '.'))
