#!/bin/sh
# The picture of docs/stage.md: a moment of the recorded playthrough.
set -eu

orders=$(mktemp)
trap 'rm -f "$orders"' EXIT
awk -v last=762 '$1 < last; END { print last, "quit" }' tests/game/playthrough.txt >"$orders"
"$BUILD/samples/game/sprite-game" --replay "$orders" --screenshot docs/pictures/game.png >/dev/null
