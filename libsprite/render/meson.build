sources += files(
  'bake.cpp',
  'bakery.cpp',
  'frame_cache.cpp',
  'frame_supply.cpp',
  'instance.cpp',
  'ladder.cpp',
  'plan.cpp',
  'look_ledger.cpp',
  'overlay.cpp',
  'renderer.cpp',
  'shelves.cpp',
  'texture_atlas.cpp',
)
