sources += files(
  'store.cpp',
)
