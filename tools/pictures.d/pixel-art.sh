#!/bin/sh
# The pictures of docs/pixel-art.md.
set -eu

"$SPRITE" gallery --force knight witch cat goblin robot elder ghost dog --pixel --height 32 --zoom 3 --columns 8 --no-labels \
  -o docs/pictures/pixel-art-32.png
"$SPRITE" gallery --force knight witch cat goblin robot --pixel --height 64 --zoom 3 --columns 5 --no-labels \
  -o docs/pictures/pixel-art-64.png
