if not is_variable('sprite_viewer')
  subdir_done()
endif

# The second needs Xvfb and xdotool, and is skipped without them.
foreach name, suite_sources : {
  'viewer': files('model_test.cpp'),
  'viewer-window': files('desktop.cpp', 'window_test.cpp'),
}
  test(
    name,
    executable('test-' + name, suite_sources, dependencies: [viewer_model_dep, test_deps], override_options: test_options),
    env: test_env + {'SPRITE_VIEWER': sprite_viewer.full_path()},
    depends: [sprite_cli, sprite_viewer],
    timeout: hang_seconds,
  )
endforeach
