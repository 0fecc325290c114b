# Autoplay is on the key marked A on AZERTY, and on the key in A's place on a Russian keyboard.
source "$(dirname "$0")/common.sh"

start_display
for layout_and_keycode in fr:24 ru:38; do
    setxkbmap "${layout_and_keycode%:*}"
    start_game play prim-2x2-1
    eventually title_is prim-2x2-1
    xdotool key "${layout_and_keycode#*:}"
    eventually title_is "You Win!"
    kill "$game"
    wait "$game"
done

# On AZERTY, "." shares a key with the semicolon, and "-" with the 6. Both set autoplay's speed here.
setxkbmap fr
save=.local/share/catmaze/save.json
start_game play --level 1
eventually test -e $save
kill "$game"
wait "$game"
[[ $(stat -c %a .local/share/catmaze) == 700 ]] || fail "others can read the data folder"

echo '{"format": "catmaze-save", "version": 1, "settings": {"autoplay_speed": 15, "keys": {"slower": "-"}}}' >$save
rm .local/share/catmaze/save.backup.json
start_game play --level 1
eventually grep -q '"classic"' $save
speed_is_not() {
    ! grep -q "\"autoplay_speed\": $1," $save
}
xdotool key 59
eventually speed_is_not 15
xdotool key 15
eventually grep -q '"autoplay_speed": 15,' $save
kill "$game"
wait "$game"
