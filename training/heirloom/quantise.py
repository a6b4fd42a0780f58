"""Makes the exported enhancer, which runs on every pixel, multiply in bytes.

Its first convolution stays in floats, since it sees the faintest detail.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from onnxruntime import quantization

from heirloom.arrays import as_rgb, to_bytes
from heirloom.runners import Inputs
from heirloom.tasks.enhancer import EnhancerExamples
from heirloom.tasks.task import Materials

SAMPLE_COUNT = 400
# The rarest values are clipped, which leaves finer steps for all the others.
PERCENTILE = 99.999


def enhancer_inputs(materials: Materials) -> Iterator[Inputs]:
    examples, rng = EnhancerExamples(materials), np.random.default_rng(materials.seed)
    for _ in range(SAMPLE_COUNT):
        scan, _, _ = examples.example(rng)
        yield {"pixels": as_rgb(to_bytes(scan))}


class Samples(quantization.CalibrationDataReader):
    def __init__(self, inputs: Iterator[Inputs]) -> None:
        self.inputs = inputs

    def get_next(self) -> Inputs | None:
        return next(self.inputs, None)


def hidden_nodes(graph: onnx.GraphProto) -> list[str]:
    """The arithmetic after the stem, up to and with the head."""
    names = [node.name for node in graph.node if node.op_type in ("Conv", "Relu", "Add")]
    last_of_stem = max(index for index, name in enumerate(names) if "/stem/" in name)
    head = next(index for index, name in enumerate(names) if "/head/" in name)
    return names[last_of_stem + 1 : head + 1]


def quantise_enhancer(path: Path, materials: Materials) -> None:
    graph = onnx.load(path).graph
    quantization.quantize_static(
        path,
        path,
        Samples(enhancer_inputs(materials)),
        nodes_to_quantize=hidden_nodes(graph),
        activation_type=quantization.QuantType.QUInt8,
        per_channel=True,
        reduce_range=True,  # eight-bit weights overflow on a processor without VNNI
        calibrate_method=quantization.CalibrationMethod.Percentile,
        extra_options={"CalibPercentile": PERCENTILE},
    )
