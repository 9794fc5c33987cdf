suites += {'format': files('docs_test.cpp', 'inheriting_test.cpp', 'keys_test.cpp', 'names_test.cpp', 'parts_test.cpp', 'problems_test.cpp', 'spelling_test.cpp', 'views_test.cpp', 'moves_test.cpp')}
