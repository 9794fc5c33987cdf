#!/usr/bin/env bash
# Two builds of the command export the same bytes for every built-in character.
# Usage: tests/install/same_sheets.sh SPRITE OTHER_SPRITE
set -euo pipefail

characters=$(dirname "${BASH_SOURCE[0]}")/../../libsprite/cast/characters
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for file in "$characters"/*.toml; do
  "$1" sheet "$(basename "$file" .toml)" -o "$work/first" >/dev/null
  "$2" sheet "$(basename "$file" .toml)" -o "$work/second" >/dev/null
done
diff --recursive --brief "$work/first" "$work/second"
echo "$(find "$work/first" -name '*.png' | wc -l) sheets are the same"
