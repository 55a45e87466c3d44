"""Train the network for cage sums or for cage outlines. A stopped run resumes."""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from cells import CLIP, LABELS, posed
from network import POSES, convolution, export, restored
from torch import Tensor, nn
from torch.nn import functional

BATCH = 192
WARM_UP_STEPS = 200
# The rate holds until this share of the steps is left, then falls to nothing.
COOL_DOWN = 0.6
RATE = 4e-3
# A network that is trained further has this rate, and so many patches set its normalisations.
FURTHER_RATE, SAMPLES = 2.5e-3, 1500
STEPS_PER_CHECKPOINT = 1000
# A corner's outputs, in order, before its poses: nothing, a sum or a target; the tens; the ones.
KINDS, DIGITS = 3, 10
SUM = 1
# This share of the corners is turned or mirrored, to teach which way is up.
POSED_SHARE = 0.12
POSE_WEIGHT = 0.4
# A patch that proved easy is drawn this much less often than one with the second loss.
EASY_WEIGHT, HARD_LOSS = 0.2, 0.05


def head(channels: int, hidden: int, outputs: int) -> list[nn.Module]:
    return [
        nn.Flatten(),
        nn.Linear(channels * 4 * 4, hidden, bias=False),
        nn.BatchNorm1d(hidden),
        nn.ReLU(inplace=True),
        nn.Linear(hidden, outputs),
    ]


def sums_network() -> nn.Module:
    return nn.Sequential(
        convolution(1, 16, 5, 2),
        convolution(16, 48, 3, 2),
        convolution(48, 48, 3, 1),
        convolution(48, 64, 5, 3),
        convolution(64, 64, 3, 1),
        *head(64, 128, KINDS + 2 * DIGITS + POSES),
    )


def outlines_network() -> nn.Module:
    return nn.Sequential(
        convolution(1, 16, 5, 2),
        convolution(16, 32, 3, 2),
        convolution(32, 32, 3, 2),
        *head(32, 48, 1),
    )


def sum_losses(model: nn.Module, pixels: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """Each corner's loss, and whether it is read wrong. A posed one teaches no digits."""
    kinds, tens, ones = labels.unbind(1)
    poses = torch.randint(1, POSES, kinds.shape) * (torch.rand(kinds.shape) < POSED_SHARE)
    poses *= model.training
    for pose in range(1, POSES):
        pixels[poses == pose] = posed(pixels[poses == pose], pose)
    parts = model(pixels).float().split([KINDS, DIGITS, DIGITS, POSES], 1)
    has_digits = (kinds == SUM) & (poses == 0)
    weights = (torch.ones(kinds.shape), has_digits, has_digits, (kinds > 0) * POSE_WEIGHT)
    heads = list(zip(parts, (kinds, tens, ones, poses), weights, strict=True))
    losses = [functional.cross_entropy(it, truth, reduction="none") * w for it, truth, w in heads]
    wrong = [(it.argmax(1) != truth) & (w > 0) for it, truth, w in heads[:-1]]
    return torch.stack(losses).sum(0), torch.stack(wrong).any(0)


def outline_losses(model: nn.Module, pixels: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    odds = model(posed(pixels, int(torch.randint(4, ())))).float()[:, 0]
    truth = labels[:, 0].float()
    each = functional.binary_cross_entropy_with_logits(odds, truth, reduction="none")
    return each, (odds > 0) != truth


@dataclass
class Task:
    side: int
    network: Callable[[], nn.Module]
    losses: Callable[[nn.Module, Tensor, Tensor], tuple[Tensor, Tensor]]

    def load(self, paths: list[Path]) -> Tensor:
        records = np.concatenate([np.fromfile(path, np.uint8) for path in paths])
        return torch.from_numpy(records.reshape(-1, LABELS + self.side**2))

    def unpack(self, records: Tensor) -> tuple[Tensor, Tensor]:
        pixels = records[:, LABELS:].contiguous().view(torch.int8).float() * (CLIP / 127)
        return pixels.view(-1, 1, self.side, self.side), records[:, :LABELS].long()


TASKS = {
    "sums": Task(48, sums_network, sum_losses),
    "outlines": Task(32, outlines_network, outline_losses),
}


def varied(pixels: Tensor) -> Tensor:
    """Warp half of the patches a little, and dim them all, so that none is seen twice."""
    half, side = len(pixels) // 2, pixels.shape[-1]
    reach = torch.tensor([[0.12, 0.06, 0.08], [0.04, 0.1, 0.08]])
    warp = torch.eye(2, 3) + reach * (2 * torch.rand(half, 2, 3) - 1)
    grid = functional.affine_grid(warp, [half, 1, side, side], False)
    pixels[:half] = functional.grid_sample(
        pixels[:half], grid, padding_mode="border", align_corners=False
    )
    return pixels * (0.6 + 0.6 * torch.rand(len(pixels), 1, 1, 1))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("--rendered", type=Path, nargs="+", required=True)
    parser.add_argument("--check", type=Path, nargs="+", required=True, help="held-out patches")
    parser.add_argument("--start-from", type=Path, help="an ONNX file to train further")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    return parser.parse_args()


def main() -> None:
    args = arguments()
    torch.manual_seed(args.steps)
    torch.set_flush_denormal(True)
    task = TASKS[args.task]
    records, check, model = task.load(args.rendered), task.load(args.check), task.network()
    if args.start_from:
        samples, _ = task.unpack(records[:: len(records) // SAMPLES])
        restored(model, args.start_from, samples).train()
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    chances, done = torch.ones(len(records)), 0
    if args.checkpoint.exists():
        weights, moments, done = torch.load(args.checkpoint)
        model.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    has_bfloat16, started = torch.cpu._is_avx512_bf16_supported(), time.monotonic()

    for step in range(done + 1, args.steps + 1):
        share = min(step / WARM_UP_STEPS, 1.0, (1 - step / args.steps) / COOL_DOWN)
        optimiser.param_groups[0]["lr"] = (FURTHER_RATE if args.start_from else RATE) * share
        offered = torch.randint(len(records), (8 * BATCH,))
        drawn = offered[torch.multinomial(chances[offered], BATCH)]
        pixels, labels = task.unpack(records[drawn])
        pixels = varied(pixels)
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            each, _ = task.losses(model, pixels, labels)
        chances[drawn] = (each.detach() / HARD_LOSS).clamp(EASY_WEIGHT, 1.0)
        optimiser.zero_grad()
        torch.autograd.backward(each.mean())
        optimiser.step()
        if step % STEPS_PER_CHECKPOINT == 0 or step == args.steps:
            partial = args.checkpoint.with_suffix(".partial")
            torch.save((model.state_dict(), optimiser.state_dict(), step), partial)
            partial.replace(args.checkpoint)
            export(model, args.out, task.side)
            with torch.no_grad():
                parts = [task.losses(model, *task.unpack(it))[1] for it in check.split(BATCH)]
            wrong, seconds = torch.cat(parts).float().mean(), time.monotonic() - started
            print(f"step {step}, {seconds:.0f} s, {100 * wrong:.2f}% wrong", flush=True)
            model.train()


if __name__ == "__main__":
    main()
