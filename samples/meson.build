sdl2 = dependency('sdl2', required: get_option('sdl'), include_type: 'system')

subdir('small')
subdir('viewer')
subdir('game')
