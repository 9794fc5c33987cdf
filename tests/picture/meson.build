suites += {'picture': files('images_test.cpp', 'starter_test.cpp', 'svg_effects_test.cpp')}
