"""The cell reader: a small convolutional network, and its export to ONNX."""

from pathlib import Path

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

SIDE = 32
# The outputs, in order. `src/classify/labels.rs` and `Pose` say what each one means.
SYMBOLS, INKS, POSES = 24, 7, 8
# The deviation of a layer's weights well into training, which sets how far a step moves them.
USUAL_WEIGHT = 0.1
# What a normalisation adds to a variance.
EPSILON = 1e-5
# So many of a stored weight's last bits are rounded away, so that the files compress.
SPARE_BITS = 4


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


def stored_layers(path: Path) -> list[tuple[Tensor, Tensor]]:
    """The weights and biases of an exported network, with its normalisations folded in."""
    graph = onnx.load(path).graph
    arrays = {
        weights.name.removesuffix(".half"): torch.tensor(numpy_helper.to_array(weights)).float()
        for weights in graph.initializer
    }
    layers = []
    for node in graph.node:
        given = [arrays[name] for name in node.input[1:]]
        if node.op_type in ("Conv", "Gemm"):
            layers.append((given[0], given[1]))
        elif node.op_type == "MatMul":
            layers.append((given[0].T, torch.zeros(given[0].shape[1])))
        elif node.op_type == "BatchNormalization":
            (weights, biases), (scale, shift, mean, variance) = layers.pop(), given
            gain = scale / (variance + EPSILON).sqrt()
            layers.append((weights * gain[:, None], (biases - mean) * gain + shift))
    return layers


def restored(model: nn.Module, path: Path, samples: Tensor) -> nn.Module:
    """The model, set to compute what the exported one does, and fit to be trained further.

    Each normalisation is set to undo itself on the sample cells.
    """
    model.eval()
    *hidden, (last_weights, last_biases) = stored_layers(path)
    *layers, last = (part for part in model.modules() if isinstance(part, nn.Conv2d | nn.Linear))
    norms = [part for part in model.modules() if isinstance(part, nn.BatchNorm1d | nn.BatchNorm2d)]
    with torch.no_grad():
        for layer, norm, (weights, biases) in zip(layers, norms, hidden, strict=True):
            samples = samples.flatten(1) if isinstance(layer, nn.Linear) else samples
            gain = USUAL_WEIGHT / weights.flatten(1).std(1).clamp(min=1e-5)
            layer.weight.copy_((weights.transpose(0, -1) * gain).transpose(0, -1))
            sums = layer(samples)
            variance, mean = torch.var_mean(sums.transpose(0, 1).flatten(1), 1)
            norm.load_state_dict(
                {
                    "running_mean": mean,
                    "running_var": variance,
                    "weight": (variance + EPSILON).sqrt() / gain,
                    "bias": biases + mean / gain,
                },
                strict=False,
            )
            samples = norm(sums).relu()
        last.weight.copy_(last_weights)
        last.bias.copy_(last_biases)
    return model


def halve_weights(path: Path) -> None:
    """Store the weights in 16 bits. They are widened again as the model loads."""
    model = onnx.load(path)
    for weights in model.graph.initializer:
        name, values = weights.name, numpy_helper.to_array(weights)
        bits = values.astype("float16").view("uint16") + (1 << SPARE_BITS - 1)
        halves = (bits >> SPARE_BITS << SPARE_BITS).view("float16")
        weights.CopyFrom(numpy_helper.from_array(halves, f"{name}.half"))
        widen = helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, widen)
    onnx.save(model, path)


def export(model: nn.Module, path: Path, side: int = SIDE) -> None:
    partial = path.with_suffix(".partial")
    torch.onnx.export(
        model.eval(),
        (torch.zeros(1, 1, side, side),),
        str(partial),
        input_names=["cell"],
        output_names=["logits"],
        dynamo=False,
        opset_version=17,
    )
    halve_weights(partial)
    partial.replace(path)
