"""Averages a retrained graph with the one that it went on from.

A short run forgets some of what the long one knew. The mean of the two often beats both.
"""

from pathlib import Path

import onnx
from onnx import numpy_helper

from heirloom.lodging import prefix_of


def write_halfway(first: Path, second: Path, path: Path) -> None:
    model = onnx.load(first)
    others = {each.name: each for each in onnx.load(second).graph.initializer}
    for weights in model.graph.initializer:
        other = others[weights.name.removeprefix(prefix_of(model))]
        ours, theirs = numpy_helper.to_array(weights), numpy_helper.to_array(other)
        mean = ((ours + theirs) / 2).astype(ours.dtype)
        weights.CopyFrom(numpy_helper.from_array(mean, weights.name))
    onnx.save(model, path)
