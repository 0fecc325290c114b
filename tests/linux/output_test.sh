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

# -o keeps what is not its to replace, and refuses before it works.
chmod a-w out/maze.txt
expect_status 2 "$program" generate -o out/maze.txt 2>error
grep -q read-only error && [[ $(cat out/maze.txt) == old ]] || fail "a read-only file was replaced"

echo first >log
"$program" generate --size 1 -o /dev/stdout >>log 2>/dev/null
"$program" generate --size 1 -o /dev/fd/3 3>>log 2>/dev/null
[[ $(head -n 1 log) == first && $(wc -l <log) == 7 ]] || fail "a redirected stream was cut"

ln -s later.txt link.txt
"$program" generate --size 1 -o link.txt 2>/dev/null
[[ -L link.txt && -s later.txt ]] || fail "a dangling link was replaced"

# The limit on memory would stop these if they began to work.
for file in huge.svg missing/huge.txt; do
    (
        ulimit -v 400000
        expect_status 2 "$program" generate --size 8192 --algorithm kruskal -o $file 2>error
    )
    grep -q "at most 2049\|cannot write" error || fail "$file: $(cat error)"
done

mkdir stopped
"$program" generate --size 6000 --algorithm binary-tree -o stopped/maze.csv 2>/dev/null &
writing() {
    find "/proc/$1/fd" -lname '*/stopped/*' | grep -q . && [[ $(awk '/^wchar/ {print $2}' "/proc/$1/io") -gt 0 ]]
}
eventually writing $!
kill $!
wait $! || true
[[ $(ls -A stopped) != *.part* ]] || fail "an interrupted write left a file"

"$program" generate --size 500 --seed 1 -o large.svg 2>/dev/null
(($(wc -L <large.svg) < 1000000)) || fail "the SVG has a path that viewers refuse"

"$program" generate --size 2 -o ./-dashed.txt 2>/dev/null
"$program" solve -- -dashed.txt >/dev/null || fail "-- was refused"
expect_status 2 "$program" print --size 3 --scenario x -o a.pdf 2>error
grep -q "'--scenario' is not understood" error || fail "the wrong flag was blamed: $(cat error)"
"$program" --lang zh print -o chinese.pdf 2>/dev/null
pdftotext chinese.pdf - | grep -q 迷宫 || fail "--lang before print was ignored"
expect_status 2 "$program" print --title שלום -o a.pdf 2>error
grep -q "right to left" error || fail "a title was printed backwards"
