suites += {'core': files('easing_test.cpp')}
