#!/usr/bin/env bash
# Makes the files of models/. It trains the networks that are there further or, with
# --from-nothing, makes them anew. --fit-only leaves them be, and fits the other files to them.
# A stopped run goes on where it was.
# Needs Rust, npm and micromamba. docs/training.md describes DATA.
set -euo pipefail
mode=
case ${1-} in --from-nothing | --fit-only) mode=$1 && shift ;; esac
data=$(realpath "${1:?usage: training/run.sh [--from-nothing | --fit-only] DATA}")
cd "$(dirname "$0")/.."
stocks=target/training
work=$stocks/run
mkdir -p $work

[ -d $stocks/env ] || micromamba create --yes --prefix "$PWD/$stocks/env" --file training/environment.yml
python=$stocks/env/bin/python
tools=$work/tools
build() { cargo build --release --locked --example tools && cp target/release/examples/tools $tools; }

# Runs a command, unless it has run to its end before under this name.
once() {
    local done=$work/$1.done
    shift
    [ -e "$done" ] || { "$@" && touch "$done"; }
}

# Cuts the cells for a network: from photos, from held-out pages and from so many others.
cut() {
    once "$1-photos" $tools photo-cells "$1" $work "$data"/photos/{news,filled,hand}-train
    once "$1-check" $tools rendered-cells "$1" $stocks/held-out "$work/$1-check.bin" --first-seed 1000000 --pages 200
    once "$1-pages" $tools rendered-cells "$1" $stocks/train "$work/$1.bin" --pages "$2"
}

train() {
    local network=$1
    shift
    once "$network-training" $python training/train.py --rendered "$work/$network.bin" \
        --real "$work/$network-real.bin" --check "$work/$network"-*check.bin \
        --checkpoint "$work/$network.pt" --out "$work/$network.onnx" "$@"
}

networks() {
    if [[ $mode == --from-nothing ]]; then
        cut cells 20000
        cut hands 14000
        train cells --damaged $work/cells-damaged.bin --steps 64000 --easy-weight 0.1
        train hands --hands $stocks/train/mnist.bin --steps 24000 --easy-weight 0.06 --start-from $work/cells.onnx
        cp $work/hands.onnx models/hands.onnx
        marked_from=cells
    else
        cut cells 9000
        train cells --damaged $work/cells-damaged.bin --steps 22000 --easy-weight 0.1 --rate 0.0012 \
            --start-from models/cells.onnx
        marked_from=marked
    fi
    once calibration $python training/calibrate.py $work/cells.pt models/cells.onnx \
        $work/cells-{real-,damaged-,}check.bin

    once marks-check $tools rendered-marks $stocks/held-out $work/check --first-seed 1000000 --pages 120
    once marks-pages $tools rendered-marks $stocks/train $work/marks --pages 7000
    once marked-training $python training/train.py --rendered $work/marks.marked.bin \
        --check $work/check.marked.bin --checkpoint $work/marked.pt --out models/marked.onnx \
        --steps 6000 --easy-weight 0.1 --rate 0.0012 --start-from models/$marked_from.onnx
    for task in outlines:sides:8000 sums:corners:14000; do
        IFS=: read -r network patches steps <<<"$task"
        start=(--start-from "models/$network.onnx")
        if [[ $mode == --from-nothing ]]; then start=() steps=$((2 * steps)); fi
        once "$network-training" $python training/marks.py "$network" --steps "$steps" "${start[@]}" \
            --rendered "$work/marks.$patches.bin" --check "$work/check.$patches.bin" \
            --checkpoint "$work/$network.pt" --out "models/$network.onnx"
    done
    $python training/reference.py
}

once build build
once gather $python training/gather.py "$data/handwriting/unipen-digits.jsonl.gz" $stocks
if [[ $mode != --fit-only ]]; then networks; fi

# The tools are built again with each new file, as the next is fitted to what it does.
build
once temperature $tools hand-temperature $stocks/held-out models/hand-temperature.txt

# The rest learns how the networks err on type that is new to them, so its pages are held out.
once score-pages $tools rendered-set $stocks/held-out $work/pages --first-seed 2000000 --pages 3000
once score-photos $tools damaged-set $work/photos "$data"/photos/{news,filled,hand}-train --copies 4
once check-pages $tools rendered-set $stocks/held-out $work/check --first-seed 3000000 --pages 600
once glimpse-photos $tools damaged-set $work/covered "$data"/photos/news-train --copies 20
once glimpses $tools fit-glimpses models/glimpses.json $work/covered

build
once evidence $tools evidence $work/evidence.jsonl $work/pages $work/photos
once check-evidence $tools evidence $work/check.jsonl $work/check
$tools fit-score models/score.json $work/evidence.jsonl
$tools calibration models/score.json $work/check.jsonl
