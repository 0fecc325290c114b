# Runs the tests for Windows under Wine. Its arguments are the build folder and the Linux program.
build=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
source "$tests/linux/common.sh" "$2"
linux=$program

# A Chinese user, with a Wine of their own that downloads nothing and writes no menus.
export USER=小明 WINEPREFIX=$scratch/wine WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=d"
start_display
trap 'wineserver --kill; kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
wine wineboot --init >/dev/null 2>&1
wineserver --persistent 2>/dev/null || true

for part in command_line installed_game; do
    echo "== $part"
    source "$tests/windows/$part.sh"
done

echo "== unit tests"
# GoogleTest cannot keep its own files under a Chinese name.
wine reg add 'HKCU\Environment' /v TMP /d 'C:\windows\temp' /f >/dev/null
export RC_PARAMS=seed=1 GTEST_TOTAL_SHARDS=2 GTEST_BRIEF=1
GTEST_SHARD_INDEX=0 wine "$build/catmaze_tests.exe" >first.log 2>&1 &
first=$!
GTEST_SHARD_INDEX=1 wine "$build/catmaze_tests.exe" >second.log 2>&1 || status=$?
wait "$first" || status=$?
grep -hv '^Using configuration\|^OK, passed' first.log second.log
((${status:-0} == 0)) || fail "the unit tests"
echo "Everything passed under Wine"
