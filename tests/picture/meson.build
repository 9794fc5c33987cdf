suites += {'picture': files('images_test.cpp', 'starter_test.cpp')}
