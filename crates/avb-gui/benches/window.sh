#!/usr/bin/env bash
# Measures the window at 1280 by 720 under Xvfb and Mesa's software GL.
# Usage: crates/avb-gui/benches/window.sh target/release/avb-gui [waiting]
# With `waiting`, it measures only the pages that wait for the player, which takes two minutes.
set -euo pipefail
[[ -n ${AVB_WINDOW_DISPLAY:-} ]] ||
    AVB_WINDOW_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1280x720x24 -noreset' "$0" "$@"

program=$1 work=$(mktemp -d) pid=
trap 'kill $pid 2>/dev/null; rm -rf "$work"' EXIT
export AVB_HOME=$work/home LIBGL_ALWAYS_SOFTWARE=1
# Mesa then writes the length of each frame, in milliseconds, to a file.
export GALLIUM_HUD=frametime GALLIUM_HUD_PERIOD=0 GALLIUM_HUD_VISIBLE=false GALLIUM_HUD_DUMP_DIR=$work

now() { date +%s%3N; }
frames() { wc -l <"$work/frametime_(ms)"; }
ticks() { awk '{ print $14 + $15 }' "/proc/$pid/stat"; }
megabytes() { awk -v key="$1:" '$1 == key { print int($2 / 1024) }' "/proc/$pid/status"; }
is_blank() { [[ $(import -silent -window root -crop 1x1+160+14 -depth 8 txt:-) == *'#000000'* ]]; }

open() {
    [[ -z $pid ]] || { kill "$pid" && wait "$pid" || true; }
    until is_blank; do sleep 0.1; done
    local start
    start=$(now)
    "$program" "$@" &
    pid=$!
    while is_blank; do sleep 0.02; done
    opened_in=$(($(now) - start))
    xdotool search --name '^Ants versus Bees$' windowfocus
}

# What the program takes of the processor, on all its threads, over ten seconds.
watch() {
    local used drawn time
    used=$(ticks) drawn=$(frames) time=$(now)
    sleep 10
    used=$((1000 * ($(ticks) - used) / $(getconf CLK_TCK))) drawn=$(($(frames) - drawn)) time=$(($(now) - time))
    awk -v what="$1" -v used=$used -v drawn=$drawn -v time=$time 'BEGIN {
        printf "%s: %.0f%% of a core, %.0f frames a second, %.1f ms each\n",
            what, 100 * used / time, 1000 * drawn / time, used / (drawn ? drawn : 1)
    }'
}

# waiting WHAT KEY...: the page that the keys lead to, once it has arrived.
waiting() {
    local key
    for key in "${@:2}"; do xdotool key "$key" sleep 1; done
    xdotool mousemove 5 5 mousemove 1 1 sleep 2
    watch "$1"
}

left_alone() {
    xdotool mousemove 5 5 mousemove 700 300
    sleep 120
    watch "$1, two minutes later"
    xdotool mousemove 5 5 windowfocus "$(xdotool search --maxdepth 0 --name '')" sleep 2
    watch "$1, without the focus"
}

# Fills the board with the bot's ants, then counts the frames of three turns.
busy() {
    open "${@:2}"
    for _ in 1 2 3; do xdotool key F2 sleep 1.5 key F2 space; done
    sleep 1
    local count=0 time=0 before start
    for _ in 1 2 3; do
        before=$(frames) start=$(now)
        xdotool key space sleep 1.3
        count=$((count + $(frames) - before)) time=$((time + $(now) - start))
        sleep 0.5
    done
    echo "$1: $((1000 * count / time)) frames a second, $(megabytes VmHWM) MB at most"
}

printf 'food = 40\nbees = 500\nwave = [12, 16]\nants = ["harvester", "thrower", "skunk"]' >"$work/busy.toml"
printf 'size = 26\nfood = 1500\nbees = 9000\nwave = [200, 300]\nants = ["harvester", "thrower", "skunk"]' >"$work/huge.toml"

open
waiting "the title"
waiting "the campaign's map" Return
open --seed 1
waiting "a battle's first turn"
waiting "how to play" F1
open --level "$work/busy.toml" --seed 1
waiting "a crowded battle" F2 F2 space F2 F2 space F2 F2 space
until compgen -G "$AVB_HOME/finished/*" >/dev/null; do xdotool key space sleep 0.2; done
waiting "the ending of a lost battle" Shift_L Shift_L
[[ ${2:-} != waiting ]] || exit 0

open
echo "first frame of the title: $opened_in ms"
open --seed 1
echo "first frame of a game: $opened_in ms"
left_alone "an untimed turn"

busy "a turn of hard" --level hard --food 30 --seed 1
busy "a turn with waves of 12 to 16" --level "$work/busy.toml" --seed 1
busy "a turn on 26 by 26 with waves of 200 to 300" --level "$work/huge.toml" --seed 1

open --seed 1
for game in {1..40}; do
    until (($(find "$AVB_HOME" -path '*/finished/standard*' | wc -l) == game)); do
        xdotool key space sleep 0.1
    done
    xdotool key space sleep 1 key Return
    case $game in 1 | 10 | 20 | 30 | 40) echo "after game $game: $(megabytes VmRSS) MB" ;; esac
done
