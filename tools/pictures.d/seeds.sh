#!/bin/sh
# The picture of docs/seeds.md.
set -eu

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
set --
for seed in $(seq 30); do
  "$SPRITE" new --seed "$seed" -o "$folder/$seed.toml" >/dev/null
  set -- "$@" "$folder/$seed.toml"
done
"$SPRITE" gallery --force "$@" --scale 1.3 --columns 10 -o docs/pictures/seeds.png
