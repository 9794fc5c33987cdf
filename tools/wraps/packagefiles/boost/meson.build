project('boost', version: '1.88.0', license: 'BSL-1.0')

folders = []
foreach name : ['assert', 'config', 'container', 'container_hash', 'describe', 'intrusive', 'move', 'mp11']
  folders += include_directories('libs' / name / 'include')
endforeach
meson.override_dependency('boost', declare_dependency(include_directories: folders))
