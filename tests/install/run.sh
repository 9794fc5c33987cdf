#!/usr/bin/env bash
# Installs the last commit the ways that users do, and builds programs against it, outside the checkout.
# The library is built unoptimized, which halves the time. Usage: tests/install/run.sh BUILD_DIR
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
dist=$(realpath -m "$1")
here=$root/tests/install
hello=$root/samples/small/hello.cpp
hello_c=$root/samples/small/hello_c.c
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Shows a command's output only if it fails.
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" && false; }; }

# check_cli PREFIX
check_cli() {
  rm -rf sheet
  quietly "$1/bin/sprite" sheet cat --clip run -o sheet
  grep -q cat/run/0000 sheet/cat.json
}

# check_hello PROGRAM shared|static
check_hello() {
  rm -f hello*.png
  LD_LIBRARY_PATH=$work/prefix/lib quietly "$1"
  [[ -s hello.png || -s hello_c.png ]]
  [[ $(readelf -d "$1" | grep -c 'libsprite\.so') == "$([[ $2 == shared ]] && echo 1 || echo 0)" ]]
}

echo "From an archive"
[[ -f $dist/build.ninja ]] || quietly meson setup "$dist" "$root" -Dtests=disabled
quietly meson dist -C "$dist" --no-tests --allow-dirty
tar xf "$dist"/meson-dist/libsprite-*.tar.xz
quietly meson setup build libsprite-*/ --prefix "$work/prefix" --libdir lib -Doptimization=0 -Dtests=disabled \
  -Ddefault_library=both
quietly meson install -C build
# The same build, cut down to the runtime. Only the modules that the options touch are compiled again.
quietly meson configure build --prefix "$work/runtime" -D{export,generator,wardrobe,pictures,stage,tools,threads}=false
quietly meson install -C build
rm -rf build libsprite-*/
check_cli prefix
quietly prefix/bin/sprite-bench --help
quietly prefix/bin/sprite-viewer --help
export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
read -ra cflags <<<"$(pkg-config --cflags sprite)"
read -ra libs <<<"$(pkg-config --libs sprite)"
read -ra static_libs <<<"$(pkg-config --static --libs sprite | sed 's/-lsprite /-l:libsprite.a /')"

echo "The shared library is versioned, and exports only the public API"
readelf -d prefix/lib/libsprite.so | grep -E 'SONAME.*libsprite\.so\.[0-9]' >/dev/null
nm -DC --defined-only prefix/lib/libsprite.so | cut -d ' ' -f 3- >symbols
grep -q '^sprite::Renderer::draw' symbols
if sed -E 's/^(typeinfo name|typeinfo|vtable) for //; s/^sprite::detail::Store/sprite::Store/' symbols |
  grep -P '^(?!sprite(::|_))|^sprite::(detail|capi)::'; then false; fi

echo "Each header compiles alone"
printf '%s\n' prefix/include/sprite/*.hpp |
  xargs -n 1 -P "$(nproc)" g++ -std=c++20 -Wall -Wextra -Wpedantic -Werror -fsyntax-only "${cflags[@]}" \
    -x c++ /dev/null -include

echo "Through pkg-config"
for compiler in g++ clang++-19; do
  "$compiler" -std=c++20 -Wall -Wextra -Werror "${cflags[@]}" -c "$hello" -o hello.o
  "$compiler" hello.o "${libs[@]}" -o shared
  check_hello ./shared shared
  "$compiler" hello.o "${static_libs[@]}" -o static
  check_hello ./static static
done
gcc -std=c99 -Wall -Wextra -Wpedantic -Werror "${cflags[@]}" -c "$hello_c" -o hello_c.o
gcc hello_c.o "${libs[@]}" -o shared
check_hello ./shared shared
gcc hello_c.o "${static_libs[@]}" -o static
check_hello ./static static

echo "Through CMake"
# configure_cmake FOLDER C|CXX VERSION [OPTION...]
configure_cmake() {
  env -u PKG_CONFIG_PATH cmake -S "$here/cmake" -B "$1" -DCMAKE_PREFIX_PATH="$work/prefix" -DLANGUAGE="$2" \
    -DHELLO="$([[ $2 == C ]] && echo "$hello_c" || echo "$hello")" -DWANTED="$3" "${@:4}"
}
for language in C CXX; do
  for kind in shared static; do
    quietly configure_cmake "cmake-$language-$kind" "$language" 0.1 \
      -Dsprite_USE_STATIC_LIBS="$([[ $kind == static ]] && echo ON || echo OFF)"
    quietly cmake --build "cmake-$language-$kind"
    check_hello "cmake-$language-$kind/hello" "$kind"
  done
done
version=$(pkg-config --modversion sprite)
for wanted in "" "$version" "$version;EXACT" "0.1...$version" "0.1...<99"; do
  quietly configure_cmake cmake-versions C "$wanted"
done
for wanted in "$version.1" 99 "0.0.1;EXACT" "0.0.1...<$version"; do
  if configure_cmake cmake-versions C "$wanted" >log 2>&1 || ! grep -Fq "version: $version" log; then
    echo "find_package(sprite $wanted) did not refuse version $version" && cat log && false
  fi
done

echo "The runtime alone draws, and needs none of the other modules' libraries"
runtime_flags() { PKG_CONFIG_PATH=$work/runtime/lib/pkgconfig pkg-config "$@" sprite; }
[[ $(runtime_flags --variable modules) == runtime && ! -e runtime/bin && ! -e runtime/include/sprite/scene.hpp ]]
if { readelf -d runtime/lib/libsprite.so && cat runtime/lib/pkgconfig/sprite.pc; } |
  grep -E 'deflate|exif|gif|jpeg|json|pango|webp'; then false; fi
read -ra flags <<<"$(runtime_flags --cflags --static --libs | sed 's/-lsprite /-l:libsprite.a /')"
g++ -std=c++20 -Wall -Wextra -Werror "$here/runtime.cpp" "${flags[@]}" -o runtime-game
./runtime-game
read -ra flags <<<"$(runtime_flags --libs)"
gcc hello_c.o "${flags[@]}" -o runtime-export
if LD_LIBRARY_PATH=$work/runtime/lib ./runtime-export >log 2>&1; then false; fi
grep -Fq -- -Dexport=true log
for kind in runtime prefix; do strip -o "$kind.so" "$kind/lib/libsprite.so"; done
echo "  unoptimized and stripped, it is $(($(stat -c %s runtime.so) / 1000)) kB, and the whole library" \
  "$(($(stat -c %s prefix.so) / 1000)) kB"

echo "From Python"
python3 "$here/ctypes_test.py" "$work/prefix/lib/libsprite.so"

echo "From a git URL, as a meson subproject"
unset PKG_CONFIG_PATH
mkdir -p game/subprojects
cp "$here/meson/meson.build" "$hello" game
cat >game/subprojects/libsprite.wrap <<EOF
[wrap-git]
url = file://$root
revision = $(git -C "$root" rev-parse HEAD)

[provide]
dependency_names = sprite
EOF
quietly meson setup game/build game --prefix "$work/game/prefix" --force-fallback-for sprite -Ddebug=false \
  -Ddefault_library=static -Dunity=on -Dunity_size=32
quietly meson install -C game/build
check_hello game/build/hello static
check_cli game/prefix
