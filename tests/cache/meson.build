suites += {'cache': files('store_test.cpp')}
