suites += {'cli': files('cli_test.cpp', 'moves_test.cpp')}
