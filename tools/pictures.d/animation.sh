#!/bin/sh
# The pictures of docs/animation.md.
set -eu

for clip in run attack; do
  "$SPRITE" gallery --force knight dog roach bird slime --clip "$clip" --scale 0.9 --no-labels \
    -o "docs/pictures/animation-$clip.png"
done

"$SPRITE" sheet --force witch knight dog minotaur slime --portrait --atlas faces --layout grid --columns 7 --scale 1.75 \
  --clip neutral,happy,angry,sad,surprised,worried,pained --fps 0.4 --padding 6 --no-preview --quiet -o "$BUILD/faces"
cp "$BUILD/faces/faces.png" docs/pictures/animation-portraits.png
