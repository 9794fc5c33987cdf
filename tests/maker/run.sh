#!/usr/bin/env bash
# Runs the given tests of this folder, or all, against the built character maker.
# Usage: tests/maker/run.sh SITE_FOLDER NATIVE_SPRITE [ARGUMENTS OF node --test]    (tools/dev maker --test calls this)
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SPRITE_MAKER=$(realpath "$1")
SPRITE_CLI=$(realpath "$2")
export SPRITE_MAKER SPRITE_CLI
shift 2
[[ $* == *.test.js* ]] || set -- "$@" "$here"/*.test.js

node --test --test-reporter spec "$@"
