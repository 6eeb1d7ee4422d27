# shellcheck shell=bash
# Sourced by the scripts that drive a real window: a display of their own, no sound device, and a
# scratch folder, all gone when the script ends.

scratch=$(mktemp -d)
program=
Xvfb -displayfd 3 -screen 0 1600x1200x24 -noreset 3>"$scratch/display" 2>/dev/null &
server=$!
# So that no failure is silent.
set -o errtrace
trap 'echo "$0: line $LINENO failed: $BASH_COMMAND" >&2' ERR
trap 'close_window; kill "$server"; rm -rf "$scratch"' EXIT

# wait_for WHAT COMMAND...: runs the command until it succeeds, for a minute at most.
wait_for() {
  local what=$1 deadline=$((SECONDS + 60))
  shift
  until "$@" >/dev/null 2>&1; do
    if [ "$SECONDS" -ge "$deadline" ]; then
      echo "Gave up waiting for $what" >&2
      cat "$scratch/output" >&2
      exit 1
    fi
    sleep "${POLL:-0.1}"
  done
}

# open_window COMMAND...: sets $program and $window. The class fits KDE Naval Battle too.
open_window() {
  "$@" >"$scratch/output" 2>&1 &
  program=$!
  wait_for "the window" xdotool search --onlyvisible --class battle
  window=$(xdotool search --onlyvisible --limit 1 --class battle)
}

close_window() {
  if [ -n "$program" ]; then
    kill "$program" 2>/dev/null || true
    wait "$program" 2>/dev/null || true
  fi
  program=
}

point() { xdotool mousemove --window "$window" "$1" "$2"; }

enter() {
  xdotool windowfocus --sync "$window" type -- "$1"
  xdotool key Return
}

touch "$scratch/output" "$scratch/no-sound.conf"
wait_for "Xvfb" test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY ALSA_CONFIG_PATH=$scratch/no-sound.conf
# No desktop of the user's may lend the window its theme.
export DBUS_SESSION_BUS_ADDRESS=disabled:
unset WAYLAND_DISPLAY
# The window follows the system's language, and the scripts read English.
export LANGUAGE=en
