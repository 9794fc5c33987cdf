python = find_program('python3')

test('layers', python, args: files('layers_test.py'), suite: 'project')
if get_option('default_library') != 'static'
  test(
    'docs',
    python,
    args: [files('docs_test.py'), libsprite.full_path(), cpp.cmd_array()],
    env: test_env,
    depends: sprite_cli,
    suite: 'project',
    timeout: 600,
  )
endif
