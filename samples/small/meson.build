small_samples = {}
foreach name : ['hello', 'star', 'ball', 'badge', 'yard']
  small_samples += {name: executable(name, name + '.cpp', dependencies: sprite_dep)}
endforeach

add_languages('c', native: false)
small_samples += {'hello_c': executable('hello_c', 'hello_c.c', dependencies: sprite_dep)}

if sdl2.found()
  small_samples += {'gpu_crowd': executable('gpu_crowd', 'gpu_crowd.cpp', dependencies: [sprite_dep, sdl2])}
endif
