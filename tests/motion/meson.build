suites += {'motion': files('clips_test.cpp', 'timing_test.cpp')}
