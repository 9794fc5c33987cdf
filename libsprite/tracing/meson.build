if not get_option('pictures')
  sources += files('absent.cpp')
  subdir_done()
endif

sources += files(
  'biped.cpp',
  'cutout.cpp',
  'drawn_joints.cpp',
  'facing.cpp',
  'figure_mask.cpp',
  'grid.cpp',
  'held_things.cpp',
  'layer_folder.cpp',
  'layer_names.cpp',
  'layer_pairs.cpp',
  'layer_rig.cpp',
  'layer_stack.cpp',
  'limbs.cpp',
  'nameless_layers.cpp',
  'notes.cpp',
  'paper.cpp',
  'pixel_art.cpp',
  'previews.cpp',
  'quadruped.cpp',
  'seams.cpp',
  'silhouette.cpp',
  'tracing.cpp',
  'upright.cpp',
)
