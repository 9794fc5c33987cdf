suites += {'core': files('easing_test.cpp', 'facing_test.cpp', 'files_test.cpp')}
