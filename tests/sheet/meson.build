suites += {
  'sheet': files(
    'animation_test.cpp',
    'cell_formats_test.cpp',
    'decoders.cpp',
    'directions_test.cpp',
    'events_test.cpp',
    'files_test.cpp',
    'formats_test.cpp',
    'gear_test.cpp',
    'memory_test.cpp',
    'moves_test.cpp',
    'options_test.cpp',
    'page_image_test.cpp',
    'readers.cpp',
    'replacing_test.cpp',
    'sticker_test.cpp',
    'still_test.cpp',
    'subjects.cpp',
  ),
}
test_deps += dependency('stb', include_type: 'system')
if has_webp
  test_deps += dependency('libwebpdemux', include_type: 'system')
endif
