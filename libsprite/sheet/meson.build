sources += files(
  'png.cpp',
  'sheet.cpp',
)
