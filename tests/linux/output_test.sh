# A closed pipe and a full disk end cleanly, and -o never destroys the old file.
source "$(dirname "$0")/common.sh"

"$program" generate --size 500 --seed 1 2>error | head -n 1 >/dev/null
[[ ! -s error ]] || fail "a closed pipe was reported: $(cat error)"

expect_status 2 "$program" generate --size 3 >/dev/full 2>error
grep -q "disk is full" error || fail "a full disk was not named"

mkdir out
echo old >out/maze.txt
(
    ulimit -f 8
    expect_status 2 "$program" generate --size 200 -o out/maze.txt 2>error
)
[[ $(cat out/maze.txt) == old && $(ls -A out) == maze.txt ]] || fail "-o left a mess"

"$program" generate --size 9 --seed 1 2>/dev/null | "$program" solve - --json >piped
"$program" solve backtracker-9x9-1 --json | cmp - piped
