project('libexif', 'c', version: '0.6.25', license: 'LGPL-2.1-or-later',
        default_options: ['warning_level=0', 'werror=false'])

config = configuration_data({'GETTEXT_PACKAGE': '"libexif"', 'NO_VERBOSE_TAG_STRINGS': 1})
if meson.get_compiler('c').get_argument_syntax() == 'msvc'
  config.set('ssize_t', 'intptr_t')
endif
configure_file(output: 'config.h', configuration: config)

sources = []
foreach name : '''
  exif-byte-order exif-content exif-data exif-entry exif-format exif-gps-ifd exif-ifd exif-loader exif-log exif-mem
  exif-mnote-data exif-tag exif-utils apple/exif-mnote-data-apple apple/mnote-apple-entry apple/mnote-apple-tag
  canon/exif-mnote-data-canon canon/mnote-canon-entry canon/mnote-canon-tag fuji/exif-mnote-data-fuji
  fuji/mnote-fuji-entry fuji/mnote-fuji-tag olympus/exif-mnote-data-olympus olympus/mnote-olympus-entry
  olympus/mnote-olympus-tag pentax/exif-mnote-data-pentax pentax/mnote-pentax-entry pentax/mnote-pentax-tag
'''.split()
  sources += 'libexif/' + name + '.c'
endforeach
archive = static_library(
  'exif',
  sources,
  dependencies: meson.get_compiler('c').find_library('m', required: false),
  gnu_symbol_visibility: 'hidden',
  override_options: 'unity=off',
  build_by_default: false,
)
meson.override_dependency('libexif', declare_dependency(link_with: archive, include_directories: '.'))
