character_files = files(
  'cat.toml',
  'roach.toml',
  'slime.toml',
)
