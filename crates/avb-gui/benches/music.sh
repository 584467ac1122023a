#!/usr/bin/env bash
# Records each country's theme as the program plays it, through ALSA's file plugin. Prints its level
# and the step at its loop point, and leaves a spectrogram in FOLDER.
#
# Usage: music.sh AVB-GUI FOLDER    (needs xvfb, xauth, software GL, libasound2 and sox)
set -euo pipefail
gui=$1 out=$(realpath "$2")
[[ -n ${AVB_MUSIC_DISPLAY:-} ]] || AVB_MUSIC_DISPLAY=1 exec xvfb-run -a "$0" "$@"

# A country, and the samples in its loop.
for theme in meadow:2540160 quarry:2794176 marsh:2667168 orchard:2286144; do
    name=${theme%:*} length=${theme#*:}
    raw=$out/$name.raw
    echo "scenery = '$name'" >"$out/level.toml"
    echo "pcm.!default { type file; slave.pcm { type null }; file \"$raw\"; format raw }" >"$out/alsa"
    : >"$raw"
    AVB_HOME=$out/home ALSA_CONFIG_PATH=$out/alsa "$gui" --level "$out/level.toml" &
    until (($(wc -c <"$raw") > 2 * length + 500000)); do kill -0 $! && sleep 1; done
    kill $!
    read_it() { sox -t raw -r 44100 -e signed -b 16 -c 1 "$raw" -n "$@" 2>&1; }
    read_it rate 12k spectrogram -z 80 -Z -20 -t "$name" -o "$out/$name.png"
    echo "$name"
    read_it trim 2 "${length}s" stats | grep -E '^(Pk|RMS) lev'
    echo "in all: $(read_it stat | grep 'Maximum delta')"
    echo "at the loop: $(read_it trim $((length - 20))s 600s stat | grep 'Maximum delta')"
done
