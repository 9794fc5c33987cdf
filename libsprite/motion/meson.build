sources += files(
  'animator.cpp',
  'channels.cpp',
  'clip.cpp',
  'clip_data.cpp',
  'clip_names.cpp',
  'frame_timing.cpp',
  'layering.cpp',
  'pose.cpp',
)
