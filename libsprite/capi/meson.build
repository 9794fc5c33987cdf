sources += files('characters.cpp', 'drawing.cpp', 'handles.cpp')
