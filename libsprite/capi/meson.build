sources += files('characters.cpp', 'drawing.cpp', 'export.cpp', 'facings.cpp', 'handles.cpp', 'tracing.cpp')
