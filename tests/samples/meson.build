if not is_variable('small_samples')
  subdir_done()
endif

samples_args = ['-DSAMPLES_DIR="@0@"'.format(meson.project_build_root() / 'samples/small')]
if sdl2.found()
  samples_args += '-DWITH_SDL'
endif
small_programs = []
foreach name, program : small_samples
  small_programs += program
endforeach

test(
  'samples',
  executable(
    'test-samples',
    'samples_test.cpp',
    cpp_args: samples_args,
    dependencies: test_deps,
    override_options: test_options,
  ),
  env: test_env,
  depends: small_programs,
  timeout: hang_seconds,
)
