# All of the game but its window, which the tests play too.
game_core = static_library(
  'game',
  files('art.cpp', 'game.cpp', 'rules.cpp', 'view.cpp'),
  dependencies: sprite_dep.partial_dependency(compile_args: true, includes: true),
)

if sdl2.found()
  sprite_game = executable('sprite-game', 'main.cpp', link_with: game_core, dependencies: [sprite_dep, sdl2])
endif
