# The program from the zip answers as the one for Linux does, byte for byte.
unzip -q "$build"/dist/*.zip -d 解压
[[ -s 解压/licences.txt ]] || fail "the zip has no licences"
if x86_64-w64-mingw32-objdump -p 解压/catmaze.exe | grep -i 'DLL Name: lib'; then
    fail "the program needs a DLL that Windows does not have"
fi

windows() {
    wine 解压/catmaze.exe "$@"
}

same_answer() {
    local here=0 there=0
    "$linux" "$@" >linux.out 2>linux.err </dev/null || here=$?
    windows "$@" >windows.out 2>windows.err </dev/null || there=$?
    ((here == there)) || fail "exit $there, not $here: $*"
    cmp linux.out windows.out || fail "another answer: $*"
    diff linux.err windows.err || fail "another message: $*"
}

cp -r "$tests"/fixtures/* .
mkdir 作业
printf '1 1 1\r\n0 0 0\r\n1 1 1\r\n' | iconv -t UTF-16 >作业/宽.txt
printf '我的迷宫\n#####\nS...E\n#####\n' | iconv -t GBK >作业/国标.txt

same_answer list --json
for generator in backtracker prim kruskal wilson eller division; do
    same_answer generate --algorithm $generator --size 20x15 --seed 42 --loops 30 --mud 20
done
same_answer solve prim-20x15-42-loops50 --json --steps --heuristic euclidean --weight 1.5
for code in hex-wilson-9x7-1-mud20 round-prim-12-1-loops50-ends2 woven-kruskal-9x9-1 hunt-and-kill-30x30-1-paw; do
    same_answer solve $code --json --steps
done
same_answer generate --shape round --size 4 --seed 1
windows print --letters 'Mia 猫' --age 6 --count 2 -o name.pdf || fail "no worksheet of letters"
same_answer solve adventure-5-8
same_answer solve map-orchard --trace --json
same_answer solve maze-2.json --all-goals --moves 8 --json
same_answer solve prim-9x9-1-loops100 --moves 8 --solver jump-points --json
same_answer compare --count 3 --seed 1 --loops 50 --mud 20 --csv
same_answer check maze-1.txt 作业/宽.txt --csv
windows generate --size 500x3 --seed 1 -o wide.png 2>/dev/null
same_answer solve wide.png --json
same_answer stats daily-2027-01-04 --json
for file in maze-1.png maze.gif maze-run-length.bmp maze-arithmetic.jpg maze-1.csv level-1.json 作业/*; do
    same_answer solve "$file" --json
done
for replay in replay-1.json adventure-1.json chase-1.json; do
    same_answer replay --verify $replay
done
same_answer solve 作业
same_answer solve /没有/这个.txt
same_answer generate --size 0

# Pipes carry bytes unchanged, and one that closes early is no error.
windows solve - --json <maze-1.png | cmp - <("$linux" solve maze-1.png --json)
wine 解压/catmaze.com generate --size 9 --seed 1 2>/dev/null | cmp - <("$linux" generate --size 9 --seed 1 2>/dev/null)
expect_status 2 wine 解压/catmaze.com generate --size 0 2>/dev/null
windows generate --size 500 --seed 1 2>error | head -n 1 >/dev/null
[[ ! -s error ]] || fail "a closed pipe was reported: $(cat error)"

# On a console, Chinese is shown as Chinese.
script --quiet --command "wine 解压/catmaze.com solve 没有.txt" console.log >/dev/null </dev/null || true
tr -d ' ' <console.log | grep -q 没有 || fail "the console showed $(cat console.log)"

windows generate --size 5 --seed 1 -o 作业/图.png 2>/dev/null
"$linux" solve 作业/图.png --json | cmp - <("$linux" solve backtracker-5x5-1 --json)
windows print --title 三年级 -o 作业/练习.pdf 2>/dev/null
pdftotext 作业/练习.pdf - | grep -q 三年级 || fail "the worksheet has lost its title"
