#!/bin/sh
# Does in the current folder what docs/tutorial.md says: adds each "toml FILE" block to its file, and runs
# each "sh" block. `sprite` must be on the PATH.
set -eu

docs=$(dirname "$0")/../../docs
cp "$docs"/tutorial/* .
awk '
  /^```toml ./ { print "cat >>" $2 " <<\047END\047"; closing = "\nEND"; inside = 1; next }
  /^```sh$/ { closing = ""; inside = 1; next }
  /^```/ { if (inside) print closing; inside = 0 }
  inside
' "$docs/tutorial.md" | sh -eu
