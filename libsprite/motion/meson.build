sources += files(
  'animator.cpp',
  'body_clips.cpp',
  'channels.cpp',
  'clip.cpp',
  'clip_data.cpp',
  'frame_timing.cpp',
  'pose.cpp',
  'stock_clips.cpp',
)
