suites += {'modules': files('modules_test.cpp')}
