sources += files(
  'breathing.cpp',
  'cells.cpp',
  'features.cpp',
  'glyphs.cpp',
  'lines.cpp',
  'marks.cpp',
  'part_painter.cpp',
  'picture_cells.cpp',
  'pixel_bake.cpp',
  'stencil.cpp',
  'swatches.cpp',
  'tones.cpp',
)
