#!/bin/sh
# The pictures of docs/tutorial.md.
set -eu

root=$PWD
PATH=$(dirname "$(realpath "$SPRITE")"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
"$root/tests/format/follow_tutorial.sh" >/dev/null
for picture in *.png; do cp "$picture" "$root/docs/pictures/tutorial-$picture"; done
