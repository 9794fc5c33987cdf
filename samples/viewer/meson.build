viewer_deps = []
foreach name : ['sdl2', 'imgui', 'gl', 'freetype2', 'fontconfig'] + (host_machine.system() == 'darwin' ? [] : ['x11'])
  dep = dependency(name, version: name == 'imgui' ? '>=1.86' : [], required: get_option('viewer'), include_type: 'system')
  if not dep.found()
    subdir_done()
  endif
  viewer_deps += dep
endforeach

# All but the window. It leaves the library to be linked by its user, since the tests link their own copy.
viewer_model_dep = declare_dependency(
  link_with: static_library(
    'viewer-model',
    'model/cache_watch.cpp',
    'model/cast.cpp',
    'model/clip_menu.cpp',
    'model/crowd.cpp',
    'model/export.cpp',
    'model/gallery.cpp',
    'model/model.cpp',
    'model/numbers.cpp',
    'model/painting.cpp',
    'model/report.cpp',
    'model/studio.cpp',
    include_directories: public_include,
    dependencies: [cairo, fmt, json, threads],
  ),
  include_directories: '.',
)

sprite_viewer = executable(
  'sprite-viewer',
  'main.cpp',
  'ui/clip_picker.cpp',
  'ui/crowd_view.cpp',
  'ui/facing_picker.cpp',
  'ui/gallery_view.cpp',
  'ui/icons.cpp',
  'ui/imgui_versions.cpp',
  'ui/inspector.cpp',
  'ui/shell.cpp',
  'ui/studio_panel.cpp',
  'ui/studio_view.cpp',
  'ui/theme.cpp',
  'ui/widgets.cpp',
  'ui/window.cpp',
  'ui/x11.cpp',
  dependencies: [viewer_model_dep, sprite_dep, arguments_dep, fmt, viewer_deps],
  install: true,
  install_rpath: installed_rpath,
)
