sources += files(
  'character_file.cpp',
  'clip_reader.cpp',
  'document.cpp',
  'field.cpp',
  'folder.cpp',
  'image_reader.cpp',
  'inheritance.cpp',
  'part_reader.cpp',
)
