suites += {'cast': files('drawing_test.cpp', 'fighting_test.cpp', 'gallery_test.cpp', 'loading_test.cpp', 'moving_test.cpp', 'portrait_test.cpp', 'turning_test.cpp')}
