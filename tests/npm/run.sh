#!/usr/bin/env bash
# Installs the npm package in an empty project, and runs the given tests of this folder against it, or all.
# Usage: tests/npm/run.sh TARBALL NATIVE_SPRITE [ARGUMENTS OF node --test]    (tools/dev npm --test calls this)
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
tarball=$(realpath "$1")
SPRITE_CLI=$(realpath "$2")
shift 2
[[ $* == *.test.js* ]] || set -- "$@" "$here"/*.test.js

SPRITE_PROJECT=$(mktemp -d)
trap 'rm -rf "$SPRITE_PROJECT"' EXIT
export SPRITE_PROJECT SPRITE_CLI

echo '{ "private": true, "type": "module" }' >"$SPRITE_PROJECT/package.json"
echo 'export const load = (name) => import(name);' >"$SPRITE_PROJECT/load.js"
npm install --prefix "$SPRITE_PROJECT" --offline --no-audit --no-fund --loglevel error "$tarball" >&2
ln -s "$here"/../engines/node_modules/* "$SPRITE_PROJECT/node_modules"

node --test --test-reporter spec "$@"
