suites += {'allocations': files('allocations_test.cpp')}
if not windows
  # Skipped where memory cannot be measured, as under a sanitizer.
  suites += {'memory': files('gauge.cpp', 'growth_test.cpp', 'memory_test.cpp')}
endif
