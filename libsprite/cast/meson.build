subdir('characters')
subdir('accessories')
subdir('moves')
subdir('generator')

sources += files(
  'cast.cpp',
  'kind_names.cpp',
  'moves.cpp',
  'starter.cpp',
  'starter_text.cpp',
  'stock_pieces.cpp',
)
kernels += files('builtin_files.cpp')
sources += custom_target(
  input: [character_files, accessory_files, move_files],
  output: 'embedded.cpp',
  command: [embed, '@OUTPUT@', '@INPUT@'],
)
if get_option('wardrobe')
  # Every file in the folder is a part of the wardrobe. It is compiled apart, so that new art builds quickly.
  kernels += custom_target(
    output: 'embedded_wardrobe.cpp',
    depfile: 'embedded_wardrobe.d',
    command: [embed, '@OUTPUT@', meson.current_source_dir() / 'wardrobe', '@DEPFILE@'],
  )
else
  sources += files('wardrobe_absent.cpp')
endif
