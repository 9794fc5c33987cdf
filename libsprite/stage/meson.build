if not get_option('stage')
  # No file and no C function can ask for the stage, so its headers go with it.
  absent_headers += [
    'decor.hpp', 'dirty_region.hpp', 'fixed_step.hpp', 'frame_pacing.hpp', 'label.hpp',
    'node.hpp', 'particles.hpp', 'pointer_input.hpp', 'scene.hpp', 'viewport.hpp',
  ]
  subdir_done()
endif

labels = get_option('labels').require(not own_cairo, error_message: 'Pango needs the system\'s Cairo')
pango = dependency('pangocairo', required: labels, include_type: 'system')
private_deps += pango

sources += files(
  'board.cpp',
  'bursts.cpp',
  'compositor.cpp',
  'decor.cpp',
  'dirty_region.cpp',
  'fixed_step.cpp',
  'frame_pacing.cpp',
  pango.found() ? 'label.cpp' : 'no_label.cpp',
  'layout.cpp',
  'layout_content.cpp',
  'node.cpp',
  'particles.cpp',
  'pointer_input.cpp',
  'scene.cpp',
  'viewport.cpp',
)
