# Shared by the tests that run the real program, whose path is their first argument.
set -euo pipefail

program=$1
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_DATA_HOME XDG_RUNTIME_DIR LANGUAGE
export HOME=$scratch LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command again and again until it succeeds.
eventually() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.05
    done
    fail "never true: $*"
}

expect_status() {
    local expected=$1 status=0
    "${@:2}" || status=$?
    ((status == expected)) || fail "exit $status, not $expected: ${*:2}"
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1366x900x24 -nolisten tcp -noreset 3>display 2>/dev/null &
    started+=($!)
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

find_window() {
    window=$(xdotool search --onlyvisible --pid "$game")
}

start_game() {
    "$program" "$@" --renderer software &
    game=$!
    started+=("$game")
    eventually find_window
    xdotool windowfocus --sync "$window"
}

title_is() {
    [[ $(xdotool getwindowname "$window") == "$1"* ]]
}
