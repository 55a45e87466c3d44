"""Labelled cells, as `training/tools` writes them, and the batches drawn from them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from network import INKS, POSES, SIDE
from torch import Tensor
from torch.nn import functional

NO_SYMBOL = 255
INK_NAMES = ("blank", "printed", "written", "notes", "scribble", "foreign", "hidden")
BLANK, WRITTEN, HIDDEN = 0, 2, 6
# How well a cell can be seen. One that is partly covered is best read, and calling it hidden
# earns this share of the credit.
CLEAR, PARTIAL, UNSEEN = 0, 1, 2
PARTIAL_CREDIT = 0.6
# A record's symbol, ink and sight come before its pixels.
LABELS = 3
# The crop value that a stored byte of 127 stands for.
CLIP = 2.0
# This share of each batch gets a rough surface.
GRAINED_SHARE = 0.12
# A cell with this loss keeps its full chance of being drawn.
HARD_LOSS = 0.05


@dataclass
class Batch:
    pixels: Tensor
    symbols: Tensor
    inks: Tensor
    sights: Tensor
    poses: Tensor


@dataclass
class Source:
    """A set of cells, how many of them go in a batch, and what is done to them first."""

    records: Tensor
    in_batch: int
    prepare: Callable[[Tensor], Tensor] = lambda pixels: pixels


def load(paths: list[Path]) -> Tensor:
    records = np.concatenate([np.fromfile(path, np.uint8) for path in paths])
    return torch.from_numpy(records.reshape(-1, LABELS + SIDE * SIDE))


def unpack(records: Tensor) -> Batch:
    pixels = records[:, LABELS:].contiguous().view(torch.int8).float() * (CLIP / 127)
    symbols, inks, sights = records[:, :LABELS].long().unbind(1)
    inks = inks.masked_fill(sights == UNSEEN, HIDDEN)
    return Batch(pixels.view(-1, 1, SIDE, SIDE), symbols, inks, sights, torch.zeros_like(inks))


def is_clear_hand(inks: Tensor, sights: Tensor) -> Tensor:
    return (inks == WRITTEN) & (sights == CLEAR)


def ink_losses(inks: Tensor, batch: Batch) -> Tensor:
    credits = functional.one_hot(batch.inks, INKS).float()
    credits[:, HIDDEN] += (batch.sights == PARTIAL) * PARTIAL_CREDIT
    return -(inks.log_softmax(1) + credits.log()).logsumexp(1)


def errors(symbols: Tensor, inks: Tensor, batch: Batch) -> str:
    """For each kind of ink, the percentages with a wrong ink and with a wrong symbol."""
    wrong_ink = inks.argmax(1) != batch.inks
    wrong_symbol = (symbols.argmax(1) != batch.symbols) & (batch.symbols != NO_SYMBOL)
    return " ".join(
        f"{name} {100 * wrong_ink[of_ink].float().mean():.2f}"
        f"/{100 * wrong_symbol[of_ink].float().mean():.2f}"
        for index, name in enumerate(INK_NAMES)
        if (of_ink := (batch.inks == index) & (batch.sights != PARTIAL)).any()
    )


def posed(pixels: Tensor, pose: int) -> Tensor:
    """The same arrangement as `Pose::arrange`."""
    if pose & 4:
        pixels = pixels.transpose(2, 3)
    return pixels.flip([axis for axis, bit in ((3, 1), (2, 2)) if pose & bit])


def grain(blank: Tensor) -> Tensor:
    """Paper, halftone or compression, fine or streaky. The slicer's gain makes a blank's coarse."""
    count, size = len(blank), [int(side) for side in torch.randint(8, SIDE + 1, (2,))]
    depth = torch.where(blank, 0.4 * torch.rand(count), 0.35 * torch.rand(count) ** 2)
    noise = functional.interpolate(torch.randn(count, 1, *size), SIDE, mode="bilinear")
    return noise * depth.view(-1, 1, 1, 1)


def varied(batch: Batch, posed_share: float) -> Batch:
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
    grained = torch.rand(count) < GRAINED_SHARE
    pixels[grained] += grain(batch.inks[grained] == BLANK)
    turned = (torch.rand(count) < posed_share) & (batch.sights != UNSEEN)
    poses = torch.randint(1, POSES, (count,)) * (turned & (batch.symbols != NO_SYMBOL))
    for pose in range(1, POSES):
        pixels[poses == pose] = posed(pixels[poses == pose], pose)
    return Batch(pixels, batch.symbols, batch.inks, batch.sights, poses)


class Pool:
    """Sets of cells to draw batches from. A cell that proved easy is drawn less often."""

    def __init__(self, sources: list[Source], easy_weight: float) -> None:
        self.sources, self.easy_weight = sources, easy_weight
        self.weights = torch.ones(sum(len(source.records) for source in sources))
        self.drawn = torch.zeros(0, dtype=torch.long)
        # Clear handwriting is drawn so many times as often as it otherwise would be.
        self.favour = 1.0

    def draw(self) -> Batch:
        chosen, parts, start = [], [], 0
        for source in self.sources:
            offered = torch.randint(len(source.records), (16 * source.in_batch,))
            is_hand = is_clear_hand(source.records[offered, 1], source.records[offered, 2])
            chances = self.weights[start + offered] * torch.where(is_hand, self.favour, 1.0)
            picked = offered[torch.multinomial(chances, source.in_batch)]
            part = unpack(source.records[picked])
            pixels = source.prepare(part.pixels)
            parts.append((pixels, part.symbols, part.inks, part.sights, part.poses))
            chosen.append(start + picked)
            start += len(source.records)
        order = torch.randperm(sum(map(len, chosen)))
        self.drawn = torch.cat(chosen)[order]
        return Batch(*(torch.cat(column)[order] for column in zip(*parts, strict=True)))

    def note(self, losses: Tensor) -> None:
        """Take note of how hard each cell of the last batch was."""
        self.weights[self.drawn] = (losses / HARD_LOSS).clamp(self.easy_weight, 1.0)
