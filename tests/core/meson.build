suites += {'core': files('easing_test.cpp', 'files_test.cpp')}
