# Installed programs find the library beside them, whatever the prefix.
installed_rpath = get_option('prefix') / get_option('libdir')

subdir('cli')
if has_everything
  subdir('bench')
endif
