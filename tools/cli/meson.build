# The benchmark and the viewer parse their command lines with this too.
arguments_dep = declare_dependency(
  link_with: static_library(
    'arguments',
    'arguments.cpp',
    dependencies: [program_dep, dependency('CLI11', include_type: 'system')],
  ),
  include_directories: '.',
)

sprite_cli = executable(
  'sprite',
  'anim.cpp',
  'check.cpp',
  'frame.cpp',
  'gallery.cpp',
  'list.cpp',
  'look_arguments.cpp',
  'main.cpp',
  'new.cpp',
  'plan.cpp',
  'progress.cpp',
  'sheet.cpp',
  dependencies: [program_dep, arguments_dep, fmt, json],
  install: true,
  install_rpath: installed_rpath,
)
