heap_dep = declare_dependency(link_whole: static_library('heap', 'heap.cpp'), include_directories: '.')

sprite_bench = executable(
  'sprite-bench',
  'bake.cpp',
  'bench.cpp',
  'budget.cpp',
  'cache.cpp',
  'crowd.cpp',
  'draw.cpp',
    'drawing.cpp',
  'export.cpp',
  'facing.cpp',
  'main.cpp',
  'scene.cpp',
  'width.cpp',
  dependencies: [sprite_dep, arguments_dep, heap_dep, fmt, json],
  install: true,
  install_rpath: installed_rpath,
)
