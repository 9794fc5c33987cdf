python = find_program('python3')

foreach name : ['dev', 'layers', 'portability']
  test(name, python, args: files(name + '_test.py'), suite: 'project', timeout: hang_seconds)
endforeach

test(
  'clashes',
  python,
  args: [files('clashes_test.py'), meson.global_build_root()],
  suite: 'project',
  timeout: hang_seconds,
)

if get_option('default_library') != 'static'
  built_out = []
  foreach feature, present : {
    'gif': giflib.found(),
    'labels': pango.found(),
    'svg': librsvg.found() and libxml.found(),
    'webp': has_webp,
  }
    built_out += present ? [] : feature
  endforeach
  test(
    'docs',
    python,
    args: [files('docs_test.py'), libsprite.full_path(), cpp.cmd_array()],
    env: test_env + {'SPRITE_BUILT_OUT': ' '.join(built_out)},
    depends: sprite_cli,
    suite: 'project',
    timeout: hang_seconds,
  )
endif
