if not get_option('generator')
  sources += files('absent.cpp')
  subdir_done()
endif

sources += files(
  'body_parts.cpp',
  'colors.cpp',
  'draft.cpp',
  'dressed.cpp',
  'ears_and_crowns.cpp',
  'generate.cpp',
  'geometry.cpp',
  'head.cpp',
  'kinds.cpp',
  'long_bodies.cpp',
  'turned_heads.cpp',
  'turned_long_bodies.cpp',
  'turned_tails_and_wings.cpp',
  'turned_upright_bodies.cpp',
  'turning.cpp',
  'upright_bodies.cpp',
  'view_draft.cpp',
)
