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
