suites += {'raster': files('bake_test.cpp', 'draw_test.cpp', 'outline_test.cpp', 'resample_test.cpp', 'simd_test.cpp', 'tint_test.cpp')}
