character_files = files(
  'bird.toml',
  'cat.toml',
  'dog.toml',
  'roach.toml',
  'slime.toml',
)
