project('stb', 'c', version: '2024.11.09', license: 'MIT',
        default_options: ['warning_level=0', 'werror=false'])

# The library takes only a header. The tests read its pictures back with this.
archive = static_library('stb', 'stb_image.c', override_options: 'unity=off', build_by_default: false)
meson.override_dependency('stb', declare_dependency(link_with: archive, include_directories: '.'))
