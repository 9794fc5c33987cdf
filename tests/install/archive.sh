#!/usr/bin/env bash
# Uses the Linux archive as its users do. .ci/ports runs this in a system that has none of our -dev packages.
# Usage: tests/install/archive.sh ARCHIVE
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
archive=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
tar xf "$archive"
mv libsprite-* moved

echo "The command works, through a link too"
ln -s moved/bin/sprite sprite
./sprite sheet cat --clip run -o sheet >/dev/null
grep -q cat/run/0000 sheet/cat.json
for format in gif webp; do ./sprite anim cat --clip run -o "cat.$format" >/dev/null; done
[[ $(head -c 6 cat.gif) == GIF89a && $(head -c 4 cat.webp) == RIFF ]]
./sprite frame knight --scale 4 -o knight.jpg >/dev/null
./sprite new --from knight.jpg -o drawn.toml >/dev/null
./sprite check drawn.toml >/dev/null

echo "Every library that it holds has its licence"
for library in moved/lib/sprite/*; do
  compgen -G "moved/licences/$(basename "$library" | sed 's/\.so.*//')*.txt" >/dev/null
done
cmp "$root/LICENSE" moved/licences/libsprite.txt

# check_hello PROGRAM
check_hello() {
  rm -f hello*.png
  "$1" >/dev/null
  [[ -s hello.png || -s hello_c.png ]]
}

echo "Through pkg-config"
read -ra flags <<<"$(PKG_CONFIG_PATH=$work/moved/lib/pkgconfig pkg-config --cflags --libs sprite)"
g++ -std=c++20 -Wall -Wextra -Werror "$root/samples/small/hello.cpp" "${flags[@]}" -o hello
check_hello ./hello
gcc -std=c99 -Wall -Wextra -Werror "$root/samples/small/hello_c.c" "${flags[@]}" -o hello
check_hello ./hello

echo "Through CMake"
cmake -S "$root/tests/install/cmake" -B cmake -DCMAKE_PREFIX_PATH="$work/moved" -DLANGUAGE=CXX \
  -DHELLO="$root/samples/small/hello.cpp" -DWANTED=0.1 >/dev/null
cmake --build cmake >/dev/null
check_hello cmake/hello
