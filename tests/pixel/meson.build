suites += {'pixel': files('art_test.cpp', 'export_test.cpp', 'magnifying_test.cpp', 'palette_test.cpp')}
