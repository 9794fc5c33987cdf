sprite_bench = executable(
  'sprite-bench',
  'bake.cpp',
  'bench.cpp',
  'budget.cpp',
  'cache.cpp',
  'crowd.cpp',
  'draw.cpp',
  'heap.cpp',
  'main.cpp',
  dependencies: [sprite_dep, arguments_dep, fmt, json],
  install: true,
  install_rpath: installed_rpath,
)
