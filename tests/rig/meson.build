suites += {'rig': files('acting_test.cpp', 'anatomy_test.cpp', 'look_test.cpp', 'turning_test.cpp')}
