suites += {
  'wardrobe': files(
    'faults_test.cpp',
    'known_seeds_test.cpp',
    'looks_test.cpp',
    'mannequin_test.cpp',
    'monsters_test.cpp',
    'pieces_test.cpp',
    'seeds_test.cpp',
    'sweep_test.cpp',
    'variety_test.cpp',
  ),
}
