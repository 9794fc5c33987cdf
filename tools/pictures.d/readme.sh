#!/bin/sh
# The README's cast, and the pictures of docs/library.md and docs/facings.md.
set -eu

"$SPRITE" anim --force cat knight dog witch slime dragon robot minotaur ghost baker crab skeleton bird elder goblin bee \
  --columns 8 --padding 0 --scale 1.1 --mix --clip run,walk,run,victory,walk,walk,talk --seconds 1.2 --fps 25 \
  --shadow --background '#fdf6e8' -o docs/pictures/cast.gif
"$SPRITE" anim --force knight dog dragon witch --columns 4 --clip walk --directions 8 --scale 1.6 --fps 16 \
  --shadow --background '#fdf6e8' -o docs/pictures/turning.gif

scratch=$(mktemp -d)
for name in star ball badge yard; do
  (cd "$scratch" && "$BUILD/samples/small/$name")
  mv "$scratch/$name.png" "docs/pictures/sample-$name.png"
done
rmdir "$scratch"
