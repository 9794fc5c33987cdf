#!/bin/sh
# The pictures of docs/animation.md.
set -eu

for clip in run attack; do
  "$SPRITE" gallery --force knight dog roach bird slime --clip "$clip" --scale 0.9 --no-labels \
    -o "docs/pictures/animation-$clip.png"
done
