sources += files(
  'color.cpp',
  'decimal.cpp',
  'easing.cpp',
  'error.cpp',
  'facing.cpp',
  'file_lock.cpp',
  'file_steps.cpp',
  'files.cpp',
  'names.cpp',
  'palette_file.cpp',
  'path.cpp',
  'path_data.cpp',
  'report.cpp',
  'version.cpp',
  'workers.cpp',
)

kernels += files('platform_windows.cpp')
if not windows
  sources += files('platform_posix.cpp')
elif cpp.get_define('__GLIBCXX__', prefix: '#include <cstddef>') != ''
  private_deps += declare_dependency(link_args: ['-Wl,--wrap=mbrtowc', '-Wl,--undefined=__wrap_mbrtowc'])
endif

private_deps += threads
configure_file(output: 'threading.hpp', configuration: {'SPRITE_HAS_THREADS': get_option('threads').to_int()})

# libc++ has no std::from_chars for a double.
if not cpp.has_header_symbol('charconv', '__cpp_lib_to_chars')
  fast_float = dependency('FastFloat', required: false, include_type: 'system')
  if not fast_float.found() and not cpp.has_header('fast_float/fast_float.h')
    fast_float = dependency('FastFloat', include_type: 'system')
  endif
  private_deps += fast_float
endif

embed = find_program('embed.py')
