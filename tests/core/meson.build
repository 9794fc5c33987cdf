suites += {'core': files('decimal_test.cpp', 'easing_test.cpp', 'facing_test.cpp', 'files_test.cpp', 'platform_test.cpp')}
