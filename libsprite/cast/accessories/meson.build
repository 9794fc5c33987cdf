accessory_files = files(
  'scarf.toml',
)
