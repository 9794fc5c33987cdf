suites += {
  'capi': files('atlas_test.cpp', 'characters_test.cpp', 'drawing_test.cpp', 'edge_test.cpp', 'export_test.cpp'),
}

add_languages('c', native: false)
foreach name, headers : {'binary': include_directories('released'), 'source': public_include}
  program = executable(
    'test-capi-released-' + name,
    'released/program.c',
    include_directories: headers,
    dependencies: cairo,
    link_with: libsprite,
  )
  test('capi-released-' + name, program, args: meson.current_build_dir() / name, timeout: hang_seconds)
endforeach
