sources += files('characters.cpp', 'drawing.cpp', 'facings.cpp', 'handles.cpp')
