#!/usr/bin/env bash
# Uses the Windows zip under Wine as its README says: the command, and the DLL from C and from C++.
# Usage: tests/install/windows_zip.sh ZIP NATIVE_SPRITE    (tools/ports/check-windows starts Wine and calls this)
set -euo pipefail

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
native=$(realpath "$2")
target=x86_64-w64-mingw32
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unzip -q "$1" -d "$work"
cd "$work"/libsprite-*

# Nothing is needed but Windows' own libraries.
diff /dev/null <("$target-objdump" -p bin/* | sed -n 's/.*DLL Name: //p' |
  grep -Evix '(advapi32|gdi32|kernel32|msimg32|msvcrt|shell32|user32)\.dll')
test -s licences/cairo/COPYING-MPL-1.1

mkdir "$work/alone"
export SPRITE_CLI=$work/alone/sprite.exe
mv bin/sprite.exe "$SPRITE_CLI"
sprite=$tests/../support/wine/sprite
"$tests/same_sheets.sh" "$native" "$sprite"
"$tests/every_format.sh" "$sprite"
cmp <("$native" list --json) <("$sprite" list --json)

# Windows' shells leave patterns to the program.
"$sprite" new -o 'art/один.toml' >/dev/null
echo 'format = =' >'art/два.toml'
{ "$sprite" check 'art\*.toml' 2>&1 || true; } | grep -q '^art.два.toml:1:'

"$target-gcc-posix" -Wall -Werror hello_c.c -Iinclude -Llib -lsprite -o bin/hello.exe
wine bin/hello.exe
test -s hello_c.png

# The import library that the list of exports gives does as well.
"$target-dlltool" --input-def lib/sprite.def --output-lib lib/sprite.lib
"$target-gcc-posix" -Wall -Werror "$tests/windows_paths.c" -Iinclude lib/sprite.lib -o bin/paths.exe
mkdir 'герои🦸'
"$native" frame slime -o 'герои🦸/絵.png' >/dev/null
"$native" new --from 'герои🦸/絵.png' -o 'герои🦸/勇者.toml' >/dev/null 2>&1
wine bin/paths.exe
"$native" sheet 'герои🦸/勇者.toml' -o expected >/dev/null
cmp 'листы🗂/勇者.png' 'expected/勇者.png'

"$target-g++-posix" -std=c++20 -Wall -Werror "$tests/windows_game.cpp" -Iinclude -Llib -lsprite -static-libgcc \
  -Wl,-Bstatic -lstdc++ -lpthread -o bin/game.exe
wine bin/game.exe
echo "The zip works from C and C++"
