sources += files(
  'body_parts.cpp',
  'colors.cpp',
  'draft.cpp',
  'ears_and_crowns.cpp',
  'generate.cpp',
  'geometry.cpp',
  'head.cpp',
  'kinds.cpp',
  'long_bodies.cpp',
  'upright_bodies.cpp',
)
