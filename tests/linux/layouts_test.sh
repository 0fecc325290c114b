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
