suites += {'motion': files('clips_test.cpp', 'events_test.cpp', 'timing_test.cpp')}
