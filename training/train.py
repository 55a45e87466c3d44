"""Train a network, and write it as ONNX. A stopped run resumes from its checkpoint."""

import argparse
import copy
import time
from pathlib import Path

import cells
import digits
import torch
from network import export, heads, network, restored
from torch import Tensor, nn
from torch.nn import functional

BATCH = 256
# Real cells in each batch. There are few of them, so more would only be learnt by heart.
REAL_IN_BATCH = 24
DAMAGED_IN_BATCH = 20
# Plain digits in each batch, for the network that reads handwriting.
DIGITS_IN_BATCH = 104
# This share of each batch is turned or mirrored, to teach which way is up.
POSED_SHARE = 0.14
WARM_UP_STEPS = 200
# The rate holds until this share of the steps is left, then falls to nothing.
COOL_DOWN = 0.6
POSE_WEIGHT = 0.3
HIDDEN_SYMBOL_WEIGHT = 0.15
# So many batches set the normalisations of a network that is trained further.
SAMPLE_BATCHES = 8
# A network that is trained further forgets handwriting. So in this last share of the steps it
# sees that so many times as often, and also learns the old network's softened opinion of it.
REVISION_SHARE = 0.25
REVISION_FAVOUR = 2.0
TEACHER_TEMPERATURE = 3.0
TEACHER_WEIGHT = 0.5
STEPS_PER_CHECKPOINT = 2000


def losses(logits: Tensor, batch: cells.Batch, favour: float) -> tuple[Tensor, Tensor]:
    """Each cell's loss, and the part of it that can be learnt away.

    A posed cell teaches only its pose. A hidden one also teaches its symbol a little, so that
    the guess at what lies beneath stays as unsure as it should be.
    """
    symbols, inks, poses = heads(logits)
    has_symbol, upright = batch.symbols != cells.NO_SYMBOL, batch.poses == 0
    seen = batch.sights != cells.UNSEEN

    def cost(part: Tensor, labels: Tensor, chosen: Tensor) -> Tensor:
        return functional.cross_entropy(part, labels * chosen, reduction="none") * chosen

    symbol_cost = cost(symbols, batch.symbols, has_symbol & upright)
    ink_cost = cells.ink_losses(inks, batch)
    pose_cost = cost(poses, batch.poses, has_symbol & seen)
    learnable = symbol_cost * seen + ink_cost * upright + pose_cost * POSE_WEIGHT
    # Handwriting that is drawn more often must not seem a likelier ink for that.
    excess = cells.is_clear_hand(batch.inks, batch.sights) * upright * (1 - 1 / favour)
    return learnable + symbol_cost * ~seen * HIDDEN_SYMBOL_WEIGHT - ink_cost * excess, learnable


def disagreement(logits: Tensor, batch: cells.Batch, teacher: nn.Module) -> Tensor:
    """How far the symbols stray from the teacher's, on the handwriting that it reads right."""
    chosen = cells.is_clear_hand(batch.inks, batch.sights) & (batch.poses == 0)
    with torch.no_grad():
        taught = heads(teacher(batch.pixels[chosen]))[0].float()
    own, wanted = (
        (scores / TEACHER_TEMPERATURE).log_softmax(1)
        for scores in (heads(logits)[0][chosen].float(), taught)
    )
    each = (wanted.exp() * (wanted - own)).sum(1) * (taught.argmax(1) == batch.symbols[chosen])
    return each.sum() * TEACHER_TEMPERATURE**2 / len(chosen)


def symbol_losses(logits: Tensor, batch: cells.Batch, favour: float) -> tuple[Tensor, Tensor]:
    each = functional.cross_entropy(heads(logits)[0], batch.symbols, reduction="none")
    return each, each


def errors(model: nn.Module, records: Tensor) -> str:
    batch = cells.unpack(records)
    model.eval()
    with torch.no_grad():
        symbols, inks, _ = heads(torch.cat([model(part) for part in batch.pixels.split(BATCH)]))
    model.train()
    return cells.errors(symbols, inks, batch)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rendered", type=Path, nargs="+", required=True)
    parser.add_argument("--real", type=Path, nargs="*", default=[])
    parser.add_argument("--damaged", type=Path, nargs="*", default=[], help="of spoilt photos")
    parser.add_argument("--hands", type=Path, help="mnist.bin: learn written symbols alone")
    parser.add_argument("--check", type=Path, nargs="*", default=[], help="held-out cells")
    parser.add_argument("--start-from", type=Path, help="an ONNX file to train further")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--easy-weight", type=float, default=0.25, help="an easy cell's chance")
    return parser.parse_args()


def sources(args: argparse.Namespace) -> list[cells.Source]:
    chosen = [cells.Source(cells.load(args.real), REAL_IN_BATCH)] if args.real else []
    if args.damaged:
        chosen.append(cells.Source(cells.load(args.damaged), DAMAGED_IN_BATCH))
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

    samples = torch.cat([pool.draw().pixels for _ in range(SAMPLE_BATCHES)])
    model = restored(network(), args.start_from, samples).train() if args.start_from else network()
    # The first layer only finds edges. Keeping a trained one as it is saves a quarter of the time.
    next(model.children()).requires_grad_(not args.start_from)
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    teacher = copy.deepcopy(model).eval() if args.start_from and not args.hands else None
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    done = 0
    if args.checkpoint.exists():
        state = torch.load(args.checkpoint)
        model.load_state_dict(state["model"])
        optimiser.load_state_dict(state["optimiser"])
        torch.set_rng_state(state["random"])
        pool.weights, done = state["weights"], state["step"]
    # Half-width numbers are faster only on a processor that multiplies them itself.
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()

    started, total = time.monotonic(), 0.0
    for step in range(done + 1, args.steps + 1):
        share = min(step / WARM_UP_STEPS, 1.0, (1 - step / args.steps) / COOL_DOWN)
        optimiser.param_groups[0]["lr"] = args.rate * share
        revises = teacher is not None and step > (1 - REVISION_SHARE) * args.steps
        pool.favour = REVISION_FAVOUR if revises else 1.0
        batch = cells.varied(pool.draw(), posed_share)
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            logits = model(batch.pixels)
            strayed = disagreement(logits, batch, teacher) if teacher and revises else 0.0
        each, learnable = loss(logits.float(), batch, pool.favour)
        pool.note(learnable.detach())
        cost = each.mean() + TEACHER_WEIGHT * strayed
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
