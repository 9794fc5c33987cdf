suites += {'rig': files('anatomy_test.cpp', 'look_test.cpp', 'turning_test.cpp')}
