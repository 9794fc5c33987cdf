sources += files(
  'blit.cpp',
  'cairo.cpp',
  'canvas.cpp',
  'crowd.cpp',
  'destination.cpp',
  'drawing.cpp',
  'frame.cpp',
  'outline.cpp',
  'plain_painter.cpp',
  'polygon.cpp',
  'recording.cpp',
  'scratch.cpp',
  'straight_alpha.cpp',
  'sources.cpp',
)
kernels += files(
  'blit_kernels.cpp',
  'outline_kernels.cpp',
  'paint_kernels.cpp',
  'silhouette.cpp',
  'simd.cpp',
  'trim.cpp',
)
