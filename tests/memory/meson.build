suites += {'memory': files('memory_test.cpp')}
