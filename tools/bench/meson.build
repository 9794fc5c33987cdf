heap_dep = declare_dependency(link_whole: static_library('heap', 'heap.cpp'), include_directories: '.')

blend2d = dependency('blend2d', required: false, include_type: 'system')
dl = blend2d.found() ? dependency('dl') : []

sprite_bench = executable(
  'sprite-bench',
  'bake.cpp',
  'bench.cpp',
  'blend2d_bakes.cpp',
  'blend2d_draws.cpp',
  'budget.cpp',
  'cache.cpp',
  'crowd.cpp',
  'draw.cpp',
  'drawing.cpp',
  'export.cpp',
  'facing.cpp',
  'main.cpp',
  'mixed_crowd.cpp',
  'people.cpp',
  'scene.cpp',
  'width.cpp',
  cpp_args: blend2d.found() ? '-DSPRITE_BLEND2D' : [],
  dependencies: [program_dep, arguments_dep, heap_dep, blend2d, dl, fmt, json],
  install: true,
  install_rpath: installed_rpath,
)
