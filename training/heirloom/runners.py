"""Runs a model as the engine does, on named arrays, from PyTorch or from an ONNX file."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import nn

from heirloom.arrays import Array, to_float
from heirloom.layers import DEVICE

Inputs = dict[str, Array]
Runner = Callable[[Inputs], list[Array]]


def file_runner(path: Path) -> Runner:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    return lambda inputs: list(session.run(None, inputs))


def torch_runner(graph: nn.Module) -> Runner:
    graph.to(DEVICE).eval()

    def run(inputs: Inputs) -> list[Array]:
        tensors = {name: torch.tensor(array, device=DEVICE) for name, array in inputs.items()}
        with torch.no_grad():
            outputs = graph(**tensors)
        return [each.cpu().numpy() for each in (outputs if type(outputs) is tuple else [outputs])]

    return run


def in_units(output: Array) -> Array:
    return to_float(output) if output.dtype == np.uint8 else output


class Comparison:
    """A runner that answers as `first`, and notes how far `second` strays from it."""

    # Of an output's mean, where bytes count from 0 to 1. Multiplying in bytes costs a third of it.
    ALLOWED_GAP = 0.005

    def __init__(self, first: Runner, second: Runner) -> None:
        self.first, self.second = first, second
        self.gaps: list[float] = []

    def __call__(self, inputs: Inputs) -> list[Array]:
        outputs = self.first(inputs)
        for ours, theirs in zip(outputs, self.second(inputs), strict=True):
            self.gaps.append(float(np.abs(in_units(ours) - in_units(theirs)).mean()))
        return outputs

    @property
    def widest_gap(self) -> float:
        return float(np.max(self.gaps))

    @property
    def agrees(self) -> bool:
        return self.widest_gap <= self.ALLOWED_GAP
