subdir('characters')
subdir('accessories')
subdir('moves')
subdir('generator')

sources += files(
  'cast.cpp',
  'layer_names.cpp',
  'layered_figure.cpp',
  'moves.cpp',
  'starter.cpp',
  'starter_text.cpp',
)
sources += custom_target(
  input: [character_files, accessory_files, move_files],
  output: 'embedded.cpp',
  command: [embed, '@OUTPUT@', '@INPUT@'],
)
