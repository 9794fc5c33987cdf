suites += {'generator': files('figure_test.cpp', 'source_test.cpp')}
