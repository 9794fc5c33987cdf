suites += {'capi': files('capi_test.cpp')}
