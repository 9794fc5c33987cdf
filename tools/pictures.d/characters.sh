#!/bin/sh
# The pictures of docs/cast.md.
set -eu

"$SPRITE" gallery --force --scale 1.6 --columns 8 -o docs/pictures/characters.png
"$SPRITE" gallery --force cat knight dog roach bee slime --wear crown,glasses,cape --scale 1.8 --columns 6 --no-labels \
  -o docs/pictures/characters-dressed.png
