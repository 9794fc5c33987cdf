#!/bin/sh
# The pictures of docs/animation.md.
set -eu

for clip in run attack; do
  "$SPRITE" gallery --force knight dog roach bird slime --clip "$clip" --scale 0.9 --no-labels \
    -o "docs/pictures/animation-$clip.png"
done

set --
for name in witch dog minotaur; do
  set -- "$@" "$name" "$name" "$name" "$name" "$name" "$name" "$name"
done
"$SPRITE" anim --force "$@" --portrait --columns 7 --padding 6 --scale 1.6 --background '#fdf6e8' --mix --fps 0.4 \
  --clip neutral,happy,angry,sad,surprised,worried,pained \
  -o docs/pictures/animation-portraits.png
