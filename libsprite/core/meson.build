sources += files(
  'color.cpp',
  'easing.cpp',
  'error.cpp',
  'facing.cpp',
  'file_lock.cpp',
  'file_steps.cpp',
  'files.cpp',
  'names.cpp',
  'palette_file.cpp',
  'path.cpp',
  'path_data.cpp',
  'report.cpp',
  'version.cpp',
  'workers.cpp',
)

kernels += files('platform_windows.cpp')
if not windows
  sources += files('platform_posix.cpp')
endif

embed = find_program('embed.py')
