doctest = dependency('doctest', method: 'pkg-config', required: false, include_type: 'system')
if not doctest.found() and not cpp.has_header('doctest/doctest.h')
  doctest = dependency('doctest', required: get_option('tests'), include_type: 'system')
  if not doctest.found()
    subdir_done()
  endif
endif

sanitized = get_option('b_sanitize') != 'none'
test_deps = [
  doctest,
  internals_dep,
  declare_dependency(
    link_with: static_library(
      'test-support',
      'support/main.cpp',
      'support/pictures.cpp',
      'support/scratch_folder.cpp',
      dependencies: [doctest, internals_dep],
    ),
    include_directories: '.',
    compile_args: [
      '-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS',
      '-DSPRITE_SWEEP_STEP=@0@'.format(sanitized or meson.is_cross_build() ? 7 : 1),
    ],
  ),
]
# Tests spend their time in the library, so they are compiled for a quick build.
test_options = [windows or sanitized ? 'optimization=0' : 'optimization=1']
# No test has a time limit of its own. This only ends one that hangs, and is far beyond what a slow machine needs.
hang_seconds = 3600
test_env = {
  'SPRITE_CLI': has_cli ? sprite_cli.full_path() : '',
  'SPRITE_MODULES_OFF': ' '.join(modules_off),
  'SPRITE_SOURCE_DIR': meson.project_source_root(),
}

# One program for each folder, each named after it. A folder's meson.build adds to this table.
suites = {}
subdir('cache')
subdir('core')
subdir('modules')
subdir('motion')
subdir('raster')
if has_everything
  subdir('bending')
  subdir('capi')
  subdir('cast')
  subdir('cli')
  subdir('format')
  subdir('game')
  subdir('generator')
  subdir('memory')
  subdir('picture')
  subdir('pixel')
  subdir('project')
  subdir('released')
  subdir('render')
  subdir('rig')
  subdir('samples')
  subdir('sheet')
  subdir('stage')
  subdir('tracing')
  subdir('viewer')
  subdir('wardrobe')
endif

foreach name, suite_sources : suites
  program = executable(
    'test-' + name,
    suite_sources,
    dependencies: [test_deps, name in ['allocations', 'memory', 'stage'] ? heap_dep : []],
    override_options: test_options,
  )
  # Meson has the C library write over what is freed, which would bring back the pages that a frame gave up.
  env = test_env + (name == 'memory' ? {'MALLOC_PERTURB_': '0'} : {})
  # The longest start first, so that none is left to run alone at the end.
  priority = name in ['cast', 'generator', 'memory', 'sheet', 'wardrobe'] ? 1 : 0
  test(name, program, env: env, depends: has_cli ? sprite_cli : [], timeout: hang_seconds, priority: priority)
endforeach

if get_option('fuzz')
  subdir('fuzz')
endif
