"""The cell reader: a small convolutional network, and its export to ONNX."""

from pathlib import Path

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

SIDE = 32
# The outputs, in order. `src/classify/labels.rs` and `Pose` say what each one means.
SYMBOLS, INKS, POSES = 24, 6, 8


def convolution(inputs: int, outputs: int, size: int, stride: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def network() -> nn.Module:
    """Strided rather than pooled, which is three times cheaper for the same depth."""
    return nn.Sequential(
        convolution(1, 32, 5, 2),
        convolution(32, 48, 3, 2),
        convolution(48, 48, 3, 1),
        convolution(48, 64, 3, 2),
        convolution(64, 64, 3, 1),
        nn.Flatten(),
        nn.Linear(64 * 4 * 4, 128, bias=False),
        nn.BatchNorm1d(128),
        nn.ReLU(inplace=True),
        nn.Linear(128, SYMBOLS + INKS + POSES),
    )


def heads(logits: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The symbol, ink and pose parts of the output."""
    return logits[:, :SYMBOLS], logits[:, SYMBOLS:-POSES], logits[:, -POSES:]


def halve_weights(path: Path) -> None:
    """Store the weights in 16 bits. They are widened again as the model loads."""
    model = onnx.load(path)
    for weights in model.graph.initializer:
        name, values = weights.name, numpy_helper.to_array(weights)
        weights.CopyFrom(numpy_helper.from_array(values.astype("float16"), f"{name}.half"))
        widen = helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, widen)
    onnx.save(model, path)


def export(model: nn.Module, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.onnx.export(
        model.eval(),
        (torch.zeros(1, 1, SIDE, SIDE),),
        str(partial),
        input_names=["cell"],
        output_names=["logits"],
        dynamo=False,
        opset_version=17,
    )
    halve_weights(partial)
    partial.replace(path)
