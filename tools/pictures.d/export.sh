#!/usr/bin/env bash
# The picture in docs/export.md.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
"$SPRITE" sheet slime -o "$scratch" --clip run,attack --layout grid --fps 16 --scale 0.75 --quiet
cp "$scratch/slime.png" docs/pictures/export-grid.png
