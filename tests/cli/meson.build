suites += {'cli': files('cli_test.cpp', 'gear_test.cpp', 'moves_test.cpp')}
