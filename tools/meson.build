# Installed programs find the library by its way from their own folder, so the prefix can be moved.
if get_option('bindir').startswith('/')
  installed_rpath = get_option('prefix')
else
  installed_rpath = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
  foreach step : get_option('bindir').split('/')
    installed_rpath += step in ['', '.'] ? '' : '/..'
  endforeach
endif
installed_rpath = installed_rpath / get_option('libdir')

subdir('cli')
if has_everything
  subdir('bench')
endif
