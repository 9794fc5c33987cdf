suites += {'tracing': files('cutting_test.cpp', 'guessing_test.cpp', 'layers_test.cpp', 'reading_test.cpp', 'skeleton_test.cpp')}
