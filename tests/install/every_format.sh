#!/usr/bin/env bash
# A build from the wraps writes and reads every kind of picture but SVG, with paths in any script.
# Usage: tests/install/every_format.sh SPRITE
set -euo pipefail

sprite=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/Игра ゲーム 🎮"
cd "$work/Игра ゲーム 🎮"

# starts FILE TEXT
starts() { head -c 16 "$1" | grep -aq "$2"; }

"$sprite" anim cat --clip walk -o 'кот/猫🐈.gif' >/dev/null
starts 'кот/猫🐈.gif' GIF89a
"$sprite" anim cat --clip walk -o 'кот/猫🐈.webp' >/dev/null
starts 'кот/猫🐈.webp' WEBP
"$sprite" frame cat -o 'кот/猫🐈.svg' >/dev/null
grep -q '<path' 'кот/猫🐈.svg'
"$sprite" gallery cat -o галерея.png >/dev/null
starts галерея.png PNG

"$sprite" frame knight --scale 3 -o '騎士🛡.png' >/dev/null
"$sprite" frame knight --scale 3 -o '騎士🛡.jpg' >/dev/null
"$sprite" anim knight --scale 3 --clip hurt --fps 1 -o '騎士🛡.webp' >/dev/null
for kind in png jpg webp; do
  "$sprite" new --from "騎士🛡.$kind" -o "герой-$kind.toml" >/dev/null 2>&1
  "$sprite" sheet "герой-$kind.toml" --clip walk -o 'листы 🗂' | grep -q "^листы 🗂.герой-$kind.png$"
  starts "листы 🗂/герой-$kind.png" PNG
done
grep -q '騎士🛡.png' герой-png.toml

# fails_saying TEXT ARGUMENT...
fails_saying() {
  if "$sprite" "${@:2}" 2>error; then return 1; fi
  grep -qF "$1" error
}
fails_saying "did you mean 'герой-png.toml'" check герой-pgn.toml
fails_saying 'as a PNG' new --from 'кот/猫🐈.svg' -o вектор.toml
echo "GIF, WebP, JPEG and PNG work, with paths in any script"
