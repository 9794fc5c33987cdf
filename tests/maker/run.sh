#!/usr/bin/env bash
# Runs the given tests of this folder, or all, against the built character maker.
# Usage: tests/maker/run.sh SITE_FOLDER PACKAGE_FOLDER NATIVE_SPRITE [ARGUMENTS OF node --test]    (tools/dev maker --test calls this)
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SPRITE_MAKER=$(realpath "$1")
SPRITE_PACKAGE=$(realpath "$2")
SPRITE_CLI=$(realpath "$3")
export SPRITE_MAKER SPRITE_PACKAGE SPRITE_CLI SPRITE_NO_WEBGL=1
shift 3
[[ $* == *.test.js* ]] || set -- "$@" "$here"/*.test.js

# A test spends much of its time waiting for the next frame.
node --test --test-concurrency 3 --test-reporter spec "$@"
