#!/bin/sh
# Plays the game in a real window on an X server of its own, by keyboard and then by mouse.
# Usage: play_in_window.sh GAME
set -eu

game=$(realpath "$1")

if [ $# -eq 1 ]; then
  for tool in Xvfb xvfb-run xauth xdotool; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed"; exit 77; }
  done
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  xvfb-run --auto-servernum --server-args "-screen 0 1152x648x24 -nolisten tcp -fbdir $folder" "$0" "$game" "$folder"
  exit
fi

cd "$2"
export LC_ALL=C.UTF-8 SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
"$game" --record orders.txt >played.txt &
player=$!
trap 'kill "$player" 2>/dev/null || true' EXIT

fail() {
  echo "$1" >&2
  exit 1
}

# Whether anything but this script runs, or waits for a processor or a disk.
machine_is_busy() {
  while read -r name count _; do
    case "$name $count" in
      "procs_running "[01] | "procs_blocked 0") ;;
      procs_*) return 0 ;;
    esac
  done </proc/stat
  return 1
}

# Gives up only once the machine has long had nothing to do, so a slow or busy one gets all the time it needs.
await() {
  idle_looks=0
  while [ "$idle_looks" -lt 600 ]; do
    if "$@"; then return; fi
    kill -0 "$player" || fail "the game ended before: $*"
    sleep 0.1
    machine_is_busy || idle_looks=$((idle_looks + 1))
  done
  fail "this never came: $*"
}

# A count that the game passes through could be missed, so it is a pattern.
title_has() { window=$(xdotool search --onlyvisible --name " $1 fish"); }

# The server keeps its screen in an XWD file: a header of big-endian words, colours, and then the rows.
header() { od -An -tu4 --endian=big -j "$1" -N 4 Xvfb_screen0; }
pixel_is() {
  offset=$(($(header 0) + 12 * $(header 76) + $2 * $(header 48) + 4 * $1))
  od -An -tx4 -j "$offset" -N 4 Xvfb_screen0 | grep -q "$3\$"
}

await title_has 0
await pixel_is 240 62 fff6e3 # the badge
await pixel_is 600 644 379fe0 # the sea
xdotool windowfocus --sync "$window"

xdotool key space keydown Right
await title_has '[3-9]'
xdotool keyup Right key r
await title_has 0

# In a window of half the size, all is half as large.
xdotool windowsize --sync "$window" 576 324
await pixel_is 120 31 fff6e3
xdotool mousemove --window "$window" 200 150 click 1 mousedown 1 mousemove --window "$window" 260 150
await title_has '[3-9]'
xdotool mouseup 1
xdotool key Escape
wait "$player"

cat played.txt
commands=$(cut -d ' ' -f 2 orders.txt | xargs)
case $commands in
  "jump let_go right stop restart jump right "*quit*) ;;
  *) fail "the game recorded: $commands" ;;
esac
"$game" --replay orders.txt --screenshot end.png >replayed.txt
grep -Fqx "$(cat replayed.txt)" played.txt || fail "the replay ended with $(cat replayed.txt)"
