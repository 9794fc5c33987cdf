#!/bin/sh
# The picture of docs/maker.md. It needs Chromium, and the site from tools/dev maker.
set -eu

node tools/maker/scripts/photograph.js "$BUILD/maker" docs/pictures/maker.png
