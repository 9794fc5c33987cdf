suites += {
  'render': files(
    'animator_test.cpp',
    'atlas_test.cpp',
    'facing_test.cpp',
    'guard_test.cpp',
    'holding_test.cpp',
    'plan_test.cpp',
    'renderer_test.cpp',
    'scheduling_test.cpp',
  ),
}
