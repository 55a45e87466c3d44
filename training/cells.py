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


def draw(sources: list[tuple[Tensor, int]]) -> Batch:
    """A shuffled, varied batch with so many cells from each source."""
    parts = [cells[torch.randint(len(cells), (count,))] for cells, count in sources]
    records = torch.cat(parts)
    return varied(unpack(records[torch.randperm(len(records))]))
