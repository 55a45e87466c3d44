"""Labelled cells, as `training/tools` writes them, and the batches drawn from them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from network import POSES, SIDE
from torch import Tensor
from torch.nn import functional

NO_SYMBOL = 255
# The crop value that a stored byte of 127 stands for.
CLIP = 2.0
# This share of each batch is turned or mirrored, to teach which way is up.
POSED_SHARE = 0.14
# A cell with this loss keeps its full chance of being drawn.
HARD_LOSS = 0.05


@dataclass
class Batch:
    pixels: Tensor
    symbols: Tensor
    inks: Tensor
    poses: Tensor


def load(paths: list[Path]) -> Tensor:
    records = np.concatenate([np.fromfile(path, np.uint8) for path in paths])
    return torch.from_numpy(records.reshape(-1, 2 + SIDE * SIDE))


def unpack(records: Tensor) -> Batch:
    pixels = records[:, 2:].contiguous().view(torch.int8).float() * (CLIP / 127)
    symbols, inks = records[:, 0].long(), records[:, 1].long()
    return Batch(pixels.view(-1, 1, SIDE, SIDE), symbols, inks, torch.zeros_like(inks))


def posed(pixels: Tensor, pose: int) -> Tensor:
    """The same arrangement as `Pose::arrange`."""
    if pose & 4:
        pixels = pixels.transpose(2, 3)
    return pixels.flip([axis for axis, bit in ((3, 1), (2, 2)) if pose & bit])


def varied(batch: Batch) -> Batch:
    """Warp and dim each cell a little, so that no cell is seen twice, and pose a few."""
    count = len(batch.inks)
    reach = torch.tensor([[0.08, 0.07, 0.07], [0.05, 0.06, 0.07]])
    warp = torch.eye(2, 3) + reach * (2 * torch.rand(count, 2, 3) - 1)
    # Warping softens, and the product's crops are not warped: leave half as they are.
    half = count // 2
    grid = functional.affine_grid(warp[:half], [half, 1, SIDE, SIDE], False)
    pixels = batch.pixels
    pixels[:half] = functional.grid_sample(
        pixels[:half], grid, padding_mode="border", align_corners=False
    )
    pixels *= 0.8 + 0.4 * torch.rand(count, 1, 1, 1)
    turned = torch.rand(count) < POSED_SHARE
    poses = torch.randint(1, POSES, (count,)) * (turned & (batch.symbols != NO_SYMBOL))
    for pose in range(1, POSES):
        pixels[poses == pose] = posed(pixels[poses == pose], pose)
    return Batch(pixels, batch.symbols, batch.inks, poses)


class Pool:
    """Sets of cells to draw batches from. A cell that proved easy is drawn less often."""

    def __init__(self, sets: list[tuple[Tensor, int]], easy_weight: float) -> None:
        """Each set comes with the number of its cells in a batch."""
        self.easy_weight = easy_weight
        self.records = torch.cat([records for records, _ in sets])
        self.parts = [(len(records), count) for records, count in sets]
        self.weights = torch.ones(len(self.records))
        self.drawn = torch.zeros(0, dtype=torch.long)

    def draw(self) -> Batch:
        chosen, start = [], 0
        for size, count in self.parts:
            offered = start + torch.randint(size, (16 * count,))
            chosen.append(offered[torch.multinomial(self.weights[offered], count)])
            start += size
        drawn = torch.cat(chosen)
        self.drawn = drawn[torch.randperm(len(drawn))]
        return varied(unpack(self.records[self.drawn]))

    def note(self, losses: Tensor) -> None:
        """Take note of how hard each cell of the last batch was."""
        self.weights[self.drawn] = (losses / HARD_LOSS).clamp(self.easy_weight, 1.0)
