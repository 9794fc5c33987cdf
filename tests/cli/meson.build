suites += {'cli': files('cli_test.cpp')}
