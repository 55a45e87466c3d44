"""Train a network, and write it as ONNX. A stopped run resumes from its checkpoint."""

import argparse
import time
from pathlib import Path

import cells
import digits
import torch
from network import export, heads, network
from torch import Tensor, nn
from torch.nn import functional

BATCH = 256
# Real cells in each batch. There are few of them, so more would only be learnt by heart.
REAL_IN_BATCH = 24
# Plain digits in each batch, for the network that reads handwriting.
DIGITS_IN_BATCH = 104
# This share of each batch is turned or mirrored, to teach which way is up.
POSED_SHARE = 0.14
WARM_UP_STEPS = 200
# The rate holds until this share of the steps is left, then falls to nothing.
COOL_DOWN = 0.6
POSE_WEIGHT = 0.3
STEPS_PER_CHECKPOINT = 1000
INK_NAMES = ("blank", "printed", "written", "notes", "scribble", "foreign")


def losses(logits: Tensor, batch: cells.Batch) -> Tensor:
    """Each cell's loss. A posed cell teaches only its pose."""
    symbols, inks, poses = heads(logits)
    has_symbol, upright = batch.symbols != cells.NO_SYMBOL, batch.poses == 0
    readable = has_symbol & upright

    def cost(part: Tensor, labels: Tensor, chosen: Tensor) -> Tensor:
        return functional.cross_entropy(part, labels * chosen, reduction="none") * chosen

    return (
        cost(symbols, batch.symbols, readable)
        + cost(inks, batch.inks, upright)
        + cost(poses, batch.poses, has_symbol) * POSE_WEIGHT
    )


def symbol_losses(logits: Tensor, batch: cells.Batch) -> Tensor:
    return functional.cross_entropy(heads(logits)[0], batch.symbols, reduction="none")


def errors(model: nn.Module, records: Tensor) -> str:
    """For each kind of ink, the percentages with a wrong ink and with a wrong symbol."""
    batch = cells.unpack(records)
    model.eval()
    with torch.no_grad():
        symbols, inks, _ = heads(torch.cat([model(part) for part in batch.pixels.split(BATCH)]))
    model.train()
    wrong_ink = inks.argmax(1) != batch.inks
    wrong_symbol = (symbols.argmax(1) != batch.symbols) & (batch.symbols != cells.NO_SYMBOL)
    return " ".join(
        f"{name} {100 * wrong_ink[of_ink].float().mean():.2f}"
        f"/{100 * wrong_symbol[of_ink].float().mean():.2f}"
        for index, name in enumerate(INK_NAMES)
        if (of_ink := batch.inks == index).any()
    )


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rendered", type=Path, nargs="+", required=True)
    parser.add_argument("--real", type=Path, nargs="*", default=[])
    parser.add_argument("--hands", type=Path, help="mnist.bin: learn written symbols alone")
    parser.add_argument("--check", type=Path, nargs="*", default=[], help="held-out cells")
    parser.add_argument("--start-from", type=Path, help="an earlier stage's checkpoint")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--easy-weight", type=float, default=0.25, help="an easy cell's chance")
    return parser.parse_args()


def sources(args: argparse.Namespace) -> list[cells.Source]:
    chosen = [cells.Source(cells.load(args.real), REAL_IN_BATCH)] if args.real else []
    if args.hands:
        chosen.append(cells.Source(digits.load(args.hands), DIGITS_IN_BATCH, digits.photographed))
    rest = BATCH - sum(source.in_batch for source in chosen)
    return [cells.Source(cells.load(args.rendered), rest), *chosen]


def main() -> None:
    args = arguments()
    torch.manual_seed(args.steps)
    torch.set_flush_denormal(True)
    pool = cells.Pool(sources(args), args.easy_weight)
    loss, posed_share = (symbol_losses, 0.0) if args.hands else (losses, POSED_SHARE)
    checks = {path.stem: cells.load([path]) for path in args.check}

    model = network()
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    done = 0
    if args.checkpoint.exists():
        state = torch.load(args.checkpoint)
        model.load_state_dict(state["model"])
        optimiser.load_state_dict(state["optimiser"])
        torch.set_rng_state(state["random"])
        pool.weights, done = state["weights"], state["step"]
    elif args.start_from:
        model.load_state_dict(torch.load(args.start_from)["model"])

    started, total = time.monotonic(), 0.0
    for step in range(done + 1, args.steps + 1):
        share = min(step / WARM_UP_STEPS, 1.0, (1 - step / args.steps) / COOL_DOWN)
        optimiser.param_groups[0]["lr"] = args.rate * share
        batch = cells.varied(pool.draw(), posed_share)
        each = loss(model(batch.pixels), batch)
        pool.note(each.detach())
        cost = each.mean()
        optimiser.zero_grad()
        torch.autograd.backward(cost)
        optimiser.step()
        total += cost.item()
        if step % STEPS_PER_CHECKPOINT == 0 or step == args.steps:
            state = {
                "model": model.state_dict(),
                "optimiser": optimiser.state_dict(),
                "random": torch.get_rng_state(),
                "weights": pool.weights,
                "step": step,
            }
            torch.save(state, args.checkpoint.with_suffix(".partial"))
            args.checkpoint.with_suffix(".partial").replace(args.checkpoint)
            export(model, args.out)
            model.train()
            seconds, mean = time.monotonic() - started, total / STEPS_PER_CHECKPOINT
            print(f"step {step}, {seconds:.0f} s, loss {mean:.4f}", flush=True)
            for name, records in checks.items():
                print(f"  {name}: {errors(model, records)}", flush=True)
            total = 0.0


if __name__ == "__main__":
    main()
