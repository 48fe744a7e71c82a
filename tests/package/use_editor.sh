#!/usr/bin/env bash
# Works an unpacked archive as a user does, on an empty X display: saves a preset as fire.json in the current folder,
# and exports its sheet.
# usage: use_editor.sh PICTURE_PREFIX ARCHIVE_FOLDER LAUNCHER...
set -euo pipefail

pictures=$1
suffix=
[[ $3 != wine ]] || suffix=.exe
editor=("${@:3}" "$2/driftless-editor$suffix")
driftless=("${@:3}" "$2/driftless$suffix")

finish() {
    local status=$?
    ((status == 0)) || import -window root "$pictures-failed.png"
    jobs -p | xargs -r kill
}
trap finish EXIT

await() {
    local deadline=$((SECONDS + 120))
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || { echo "Gave up waiting for: $*" >&2; return 1; }
        sleep 0.5
    done
}

# Under wine, the editor does not get the focus back from a dialog of the system.
activate() {
    xdotool search --onlyvisible --name "^$1" windowactivate && [[ $(xdotool getactivewindow getwindowname) == $1* ]]
}

# The pause lets the window fill, and take keys.
await_window() {
    await activate "$1"
    sleep 3
}

openbox &
await xdotool get_num_desktops
"${editor[@]}" --preset campfire --time 2 &
editor_job=$!
await_window Campfire
xdotool key ctrl+s
await_window "Save Effect As"
xdotool key Home shift+End
xdotool type fire.json
import -window root "$pictures-save.png"
xdotool key Return
await_window fire.json
import -window root "$pictures-editor.png"
xdotool key ctrl+e
await_window Export
xdotool key Return
await test -f fire-sheet.json
sleep 1
import -window root "$pictures-export.png"
xdotool key Escape
await_window fire.json
xdotool key alt+F4
wait "$editor_job"

"${editor[@]}" fire.json --language zh_CN --time 2 --screenshot chinese.png
mv chinese.png "$pictures-chinese.png"

# The command line gives the editor's sheet, which shows something, and it has the web player.
"${driftless[@]}" export fire.json --sheet again.png
cmp again.png fire-sheet.png
(($(identify -format %k fire-sheet.png) > 1000))
"${driftless[@]}" export fire.json --html fire.html
