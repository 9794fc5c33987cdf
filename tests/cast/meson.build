suites += {'cast': files('drawing_test.cpp', 'moving_test.cpp')}
