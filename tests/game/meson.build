if not has_samples
  subdir_done()
endif

test(
  'game',
  executable(
    'test-game',
    'game_test.cpp',
    include_directories: '../../samples',
    link_with: game_core,
    dependencies: test_deps,
    override_options: test_options,
  ),
  env: test_env,
  timeout: hang_seconds,
)

if sdl2.found()
  test('game-window', find_program('play_in_window.sh'), args: sprite_game, timeout: hang_seconds)
endif
