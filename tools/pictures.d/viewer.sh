#!/bin/sh
# The pictures of docs/viewer.md. They need Xvfb, and the fonts in tools/packages/view.txt.
set -eu

# On a screen this size, the pointer rests on a card of the gallery.
shoot() {
  xvfb-run -a -s '-screen 0 1440x900x24' "$BUILD/samples/viewer/sprite-viewer" --ui-scale 1 "$@"
}

shoot --quit-after 241 --screenshot docs/pictures/viewer.png
shoot dragon --view studio --clip run --quit-after 166 --screenshot docs/pictures/viewer-studio.png
