"""Reads an exported graph back into its network, so that a run can go on from a shipped model."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from heirloom.layers import DEVICE
from heirloom.tasks.task import Batch, Loss

# A norm hides its filters' length, but Muon's steps have a fixed one. Training ends near this.
FILTER_LENGTH = 2.0


def module_name(node: onnx.NodeProto) -> str:
    """`/network/unet/stem/stem.0/Conv` is `unet.stem.0`."""
    parts = node.name.split("/")[2:-1]
    pairs = pairwise([*parts, ""])
    return ".".join(part for part, following in pairs if not following.startswith(f"{part}."))


def normalised_convolutions(network: nn.Module) -> Iterator[tuple[str, nn.Conv2d, nn.BatchNorm2d]]:
    for (name, convolution), (_, norm) in pairwise(network.named_modules()):
        if isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
            yield name, convolution, norm


def read_weights(network: nn.Module, path: Path) -> None:
    """Heads that serve only training are in no graph. They start from zero, and disturb nothing."""
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    for name, weights in network.named_parameters():
        match = next((stored[key] for key in stored if key.endswith(f".{name}")), None)
        weights.copy_(torch.zeros_like(weights) if match is None else match)

    # Exporting folds each norm into its convolution.
    inputs = {module_name(node): node.input for node in graph.node if node.op_type == "Conv"}
    for name, convolution, norm in normalised_convolutions(network):
        filters, bias = (stored[key] for key in inputs[name][1:])
        scale = filters.flatten(1).norm(dim=1).clamp(min=1e-8) / FILTER_LENGTH
        convolution.weight.copy_(filters / scale.view(-1, 1, 1, 1))
        norm.weight.copy_(scale)
        norm.bias.copy_(bias)


def measure_norms(network: nn.Module, batches: list[Batch], loss_of: Loss) -> None:
    """Gives each norm the statistics that it will meet in training, and keeps what it computes."""
    seen: dict[nn.Module, list[Tensor]] = {
        norm: [] for *_, norm in normalised_convolutions(network)
    }

    def note(norm: nn.Module, inputs: tuple[Tensor]) -> None:
        powers = (inputs[0], inputs[0].square())
        seen[norm].append(torch.stack([power.mean((0, 2, 3)) for power in powers]))

    hooks = [norm.register_forward_pre_hook(note) for norm in seen]
    network.to(DEVICE).eval()
    for batch in batches:
        loss_of(network, [part.to(DEVICE) for part in batch])
    for hook in hooks:
        hook.remove()

    for norm, moments in seen.items():
        mean, mean_square = torch.stack(moments).mean(0)
        norm.running_mean.copy_(mean)
        norm.running_var.copy_((mean_square - mean.square()).clamp(min=0))
        norm.bias.add_(norm.weight * mean)
        norm.weight.mul_((norm.running_var + norm.eps).sqrt())


def start_from(path: Path, network: nn.Module, batches: list[Batch], loss_of: Loss) -> None:
    with torch.no_grad():
        read_weights(network, path)
        measure_norms(network, batches, loss_of)
