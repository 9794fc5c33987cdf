sources += files(
  'character_file.cpp',
  'clip_reader.cpp',
  'document.cpp',
  'field.cpp',
  'fitting_reader.cpp',
  'folder.cpp',
  'image_reader.cpp',
  'inheritance.cpp',
  'inherited_views.cpp',
  'part_edits.cpp',
  'part_reader.cpp',
  'view_reader.cpp',
)
