#!/bin/sh
# The README's cast, and the pictures of docs/library.md and docs/facings.md.
set -eu

"$SPRITE" anim --force cat knight dog witch slime dragon robot minotaur ghost baker crab skeleton bird elder goblin bee \
  --columns 8 --padding 0 --scale 1.1 --mix --clip run,walk,run,victory,walk,walk,talk --seconds 1.2 --fps 25 \
  --shadow --background '#fdf6e8' -o docs/pictures/cast.gif
"$SPRITE" anim --force knight dog dragon witch --columns 4 --clip walk --directions 8 --scale 1.6 --fps 16 \
  --shadow --background '#fdf6e8' -o docs/pictures/turning.gif

scratch=$(mktemp -d)
for role in farmer guard ranger mage pirate doctor astronaut office_worker; do
  "$SPRITE" new --seed "village $role" --kind person --set "role=$role" -o "$scratch/1-$role.toml"
done
for seed in 1 2 3 4 5 6 7 8; do
  "$SPRITE" new --seed "neighbour $seed" --kind person -o "$scratch/2-$seed.toml"
  "$SPRITE" new --seed "hero $seed" --kind person --set proportions=heroic -o "$scratch/3-$seed.toml"
done
"$SPRITE" gallery --force "$scratch"/*.toml --columns 8 --scale 1.6 --no-labels --background '#fdf6e8' \
  -o docs/pictures/village.png
rm "$scratch"/*.toml
for name in star ball badge yard; do
  (cd "$scratch" && "$BUILD/samples/small/$name")
  mv "$scratch/$name.png" "docs/pictures/sample-$name.png"
done
rm -r "$scratch"
