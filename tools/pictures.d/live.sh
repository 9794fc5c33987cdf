#!/bin/sh
# The picture of docs/live.md. It needs Chromium, and the package from tools/dev npm.
set -eu

site=$(mktemp -d)
trap 'rm -rf "$site"' EXIT
mkdir "$site/node_modules"
cp samples/web/element.html "$site"
cp -r "$BUILD/npm/package" "$site/node_modules/libsprite"
chromium --headless --no-sandbox --allow-file-access-from-files --hide-scrollbars --force-prefers-reduced-motion \
  --virtual-time-budget=10000 --window-size=960,520 --screenshot=docs/pictures/mascots.png "file://$site/element.html" 2>/dev/null
