#!/usr/bin/env bash
# Makes models/cells.onnx from nothing. A stopped run goes on where it was.
# Needs Rust, npm and micromamba. docs/training.md describes DATA.
set -euo pipefail
data=$(realpath "${1:?usage: training/run.sh DATA}")
cd "$(dirname "$0")/.."
work=target/training
mkdir -p $work

[ -d $work/env ] || micromamba create --yes --prefix "$PWD/$work/env" --file training/environment.yml
python=$work/env/bin/python
cargo build --release --locked --example tools
tools=target/release/examples/tools

if [ ! -e $work/cells.done ]; then
    $python training/gather.py "$data/handwriting/unipen-digits.jsonl.gz" $work
    $tools photo-cells $work/real.bin $work/real-check.bin "$data"/photos/{news,filled,hand}-train
    $tools rendered-cells $work/held-out $work/check.bin --first-seed 1000000 --pages 100
    $tools rendered-cells $work/train $work/first.bin --pages 7000
    $tools rendered-cells $work/train $work/second.bin --first-seed 7000 --pages 6000
    touch $work/cells.done
fi

train() {
    $python training/train.py --real $work/real.bin --check $work/{check,real-check}.bin "$@"
}
train --rendered $work/first.bin --steps 14000 --checkpoint $work/first.pt --out $work/first.onnx
train --rendered $work/{first,second}.bin --steps 28000 --easy-weight 0.1 --start-from $work/first.pt \
    --checkpoint $work/second.pt --out $work/second.onnx
cp $work/second.onnx models/cells.onnx
$python training/calibrate.py $work/second.pt $work/real-check.bin
