foreach name : ['path', 'loader']
  target = executable('fuzz-' + name, name + '_fuzzer.cpp', dependencies: internals_dep, link_args: '-fsanitize=fuzzer')
  test('fuzz-' + name, find_program('run.py'), args: [name, target], suite: 'fuzz', timeout: hang_seconds)
endforeach
