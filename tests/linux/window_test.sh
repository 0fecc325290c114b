# The real window, with real key presses.
source "$(dirname "$0")/common.sh"
save=.local/share/catmaze/save.json

expect_status 2 "$program" 2>error
grep -q display error || fail "no word of the missing display"

start_display
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw start_game
eventually title_is "Cat Maze"
xdotool key Right Return
eventually title_is "Level 1"
xdotool key a
eventually title_is "You Win!"
xdotool key Return
eventually title_is "Level 2"
[[ $(tr -d '\0' <sound.raw | wc -c) -gt 1000 ]] || fail "the game made no sound"

# The cat starts anywhere, and one of these ways is open.
xdotool key Right Down Left Up
eventually grep -q '"commands": "0[RDLU]' $save
walked=$(sed -n 's/.*"commands": "\(.*\)".*/\1/p' $save)
code=$(grep '"code"' $save)
kill -KILL "$game"

SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=muted.raw start_game play --mute
eventually title_is "Level 2"
xdotool key z
eventually grep -q "\"commands\": \"$walked.*Z" $save
[[ $(grep '"code"' $save) == "$code" ]] || fail "another maze after SIGKILL"
[[ ! -e muted.raw ]] || fail "--mute opened the sound device"
kill -TERM "$game"
expect_status 0 wait "$game"
