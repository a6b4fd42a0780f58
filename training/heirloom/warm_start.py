"""Reads a shipped ONNX model back into its network, so training can go on without a checkpoint."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from heirloom.tasks.panel import Panel
from heirloom.tasks.task import Task

MEASURED_BATCHES = 40
# Muon's steps have a fixed size, so a filter's length sets how fast it learns.
FILTER_LENGTH = 2.0

RunBatch = Callable[[], object]


def stored_weights(graph: onnx.GraphProto) -> dict[str, Tensor]:
    """By name, with quantised ones as floats again."""
    stored = {
        item.name: torch.tensor(onnx.numpy_helper.to_array(item)) for item in graph.initializer
    }
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in stored:
            steps, scales = stored[node.input[0]], stored[node.input[1]]
            stored[node.output[0]] = steps * scales.view(-1, *[1] * (steps.ndim - 1))
    return stored


def exported_layers(path: Path) -> list[list[Tensor]]:
    """The weights and bias of each trained convolution and linear layer, in the order they run."""
    graph = onnx.load(path).graph
    stored = stored_weights(graph)
    layers = [node for node in graph.node if node.op_type in ("Conv", "Gemm")]
    trained = [layer for layer in layers if len(layer.input) == 3]  # a fixed filter has no bias
    return [[stored[name] for name in layer.input[1:]] for layer in trained]


def layers_in_running_order(network: nn.Module, run_batch: RunBatch) -> list[nn.Module]:
    layers: list[nn.Module] = []
    hooks = [
        module.register_forward_pre_hook(lambda layer, _: layers.append(layer))
        for module in network.modules()
        if isinstance(module, nn.Conv2d | nn.Linear)
    ]
    run_batch()
    for hook in hooks:
        hook.remove()
    return list(dict.fromkeys(layers))  # a task may run the network more than once


def input_moments(network: nn.Module, run_batch: RunBatch) -> dict[nn.Module, Tensor]:
    """The mean and the mean square of each channel that enters each batch norm."""
    moments: dict[nn.Module, list[Tensor]] = defaultdict(list)

    def record(norm: nn.Module, inputs: tuple[Tensor]) -> None:
        moments[norm].append(
            torch.stack([(inputs[0] ** power).mean((0, 2, 3)) for power in (1, 2)])
        )

    norms = [module for module in network.modules() if isinstance(module, nn.BatchNorm2d)]
    hooks = [norm.register_forward_pre_hook(record) for norm in norms]
    for _ in range(MEASURED_BATCHES):
        run_batch()
    for hook in hooks:
        hook.remove()
    return {norm: torch.stack(batches).mean(0) for norm, batches in moments.items()}


def load_layers(network: nn.Module, run_batch: RunBatch, path: Path) -> None:
    """Export folds each batch norm into its convolution. This parts them, keeping the answers."""
    norm_after = {
        block[0]: block[1]
        for block in network.modules()
        if isinstance(block, nn.Sequential) and len(block) > 1
        if isinstance(block[1], nn.BatchNorm2d)
    }
    network.eval()
    with torch.no_grad():
        layers = layers_in_running_order(network, run_batch)
        for layer, (weights, bias) in zip(layers, exported_layers(path), strict=True):
            if norm := norm_after.get(layer):
                scale = weights.flatten(1).norm(dim=1) / FILTER_LENGTH
                layer.weight.copy_(weights / scale.view(-1, 1, 1, 1))
                norm.weight.copy_(scale * (1 + norm.eps) ** 0.5)
                norm.bias.copy_(bias)
            else:
                layer.weight.copy_(weights)
                layer.bias.copy_(bias)

        for norm, (mean, mean_square) in input_moments(network, run_batch).items():
            scale, variance = norm.weight / (1 + norm.eps) ** 0.5, mean_square - mean**2
            norm.running_mean.copy_(mean)
            norm.running_var.copy_(variance)
            norm.bias.add_(scale * mean)
            norm.weight.copy_(scale * (variance + norm.eps).sqrt())
    network.train()


def load_exported(network: nn.Module, task: Task, path: Path) -> None:
    """For the panel, `path` is the describer's file, and the others lie beside it."""
    run_batch = partial(task.loss, network)
    if not isinstance(network, Panel):
        load_layers(network, run_batch, path)
        return
    network.describer.load_adapters(path)
    for name, reader in network.readers().items():
        load_layers(reader, run_batch, path.with_stem(name))
