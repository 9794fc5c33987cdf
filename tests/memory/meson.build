suites += {
  'allocations': files('allocations_test.cpp'),
  # Skipped where memory cannot be measured, as under a sanitizer.
  'memory': files('gauge.cpp', 'growth_test.cpp', 'memory_test.cpp'),
}
