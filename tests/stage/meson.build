suites += {
  'stage': files('decor_test.cpp', 'loop_test.cpp', 'particles_test.cpp', 'repaint_test.cpp', 'scene_test.cpp'),
}
