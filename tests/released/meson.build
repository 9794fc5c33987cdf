suites += {'released': files('released_test.cpp')}
