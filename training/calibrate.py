"""Measure the temperatures at which the model's probabilities come true.

The results belong in `src/classify/model.rs`.
"""

import argparse
from pathlib import Path

import cells
import torch
from network import heads, network
from torch import Tensor
from torch.nn import functional

TEMPERATURES = [step / 20 for step in range(10, 61)]
BANDS = ((0.0, 0.9), (0.9, 0.99), (0.99, 0.999), (0.999, 1.001))


def report(name: str, logits: Tensor, labels: Tensor) -> None:
    best = min(TEMPERATURES, key=lambda t: functional.cross_entropy(logits / t, labels).item())
    confidence, choice = (logits / best).softmax(1).max(1)
    print(f"{name}: temperature {best}")
    for low, high in BANDS:
        band = (low <= confidence) & (confidence < high)
        expected, wrong = (1 - confidence[band]).sum(), (choice != labels)[band].sum()
        print(f"  from {low}: {band.sum()} cells, {expected:.1f} errors expected, {wrong} made")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("cells", type=Path, nargs="+", help="cells that were not trained on")
    args = parser.parse_args()
    model = network().eval()
    model.load_state_dict(torch.load(args.checkpoint)["model"])
    batch = cells.unpack(cells.load(args.cells))
    with torch.no_grad():
        symbols, inks, _ = heads(torch.cat([model(part) for part in batch.pixels.split(256)]))
    filled = batch.symbols != cells.NO_SYMBOL
    report("symbols", symbols[filled], batch.symbols[filled])
    report("inks", inks, batch.inks)


if __name__ == "__main__":
    main()
