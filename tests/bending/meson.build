suites += {'bending': files('bending_test.cpp', 'drawing_file_test.cpp')}
