#!/bin/sh
# The picture of docs/monsters.md: a column for each family, and a row for each body.
set -eu

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
set --
for row in biped:boss quadruped:elite crawler:elite flyer:soldier blob:soldier; do
  for family in undead demon beast insect golem horror; do
    file="$folder/$family-${row%:*}.toml"
    "$SPRITE" new --seed "$family $row" --kind monster --body "${row%:*}" --set "family=$family" \
      --set "rank=${row#*:}" -o "$file" >/dev/null
    set -- "$@" "$file"
  done
done
"$SPRITE" gallery --force "$@" --scale 1.1 --columns 6 -o docs/pictures/monsters.png
