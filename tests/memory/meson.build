suites += {'allocations': files('allocations_test.cpp')}
# Under an emulator, the process that would be measured is the emulator.
if not windows and not meson.is_cross_build()
  # Skipped where memory cannot be measured, as under a sanitizer.
  suites += {'memory': files('gauge.cpp', 'growth_test.cpp', 'memory_test.cpp')}
endif
