#!/usr/bin/env bash
# Makes models/cells.onnx and models/hands.onnx from nothing. A stopped run goes on where it was.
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
    for network in cells hands; do
        $tools photo-cells $network $work/$network-real{,-check}.bin "$data"/photos/{news,filled,hand}-train
        $tools rendered-cells $network $work/held-out $work/$network-check.bin --first-seed 1000000 --pages 200
    done
    $tools rendered-cells cells $work/train $work/first.bin --pages 7000
    $tools rendered-cells cells $work/train $work/second.bin --first-seed 7000 --pages 6000
    $tools rendered-cells hands $work/train $work/hands.bin --first-seed 20000 --pages 12000
    touch $work/cells.done
fi

train() {
    local network=$1 stage=$2
    shift 2
    $python training/train.py --real $work/$network-real.bin --check $work/$network-{check,real-check}.bin \
        --checkpoint $work/$stage.pt --out $work/$stage.onnx "$@"
}
train cells first --rendered $work/first.bin --steps 14000
train cells second --rendered $work/{first,second}.bin --steps 26000 --easy-weight 0.1 --start-from $work/first.pt
train hands hands --rendered $work/hands.bin --hands $work/train/mnist.bin --steps 24000 --easy-weight 0.06 \
    --start-from $work/second.pt
cp $work/second.onnx models/cells.onnx
cp $work/hands.onnx models/hands.onnx
$python training/calibrate.py $work/second.pt $work/cells-real-check.bin
