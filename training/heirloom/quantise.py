"""Makes an exported model faster: python -m heirloom.quantise filler --photos DIR

Its convolutions then work on bytes. The first stays in floats, since it sees the faintest detail.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import onnx
from onnxruntime import quantization

from heirloom.arrays import Array, as_rgb, to_bytes
from heirloom.photos import load_photos
from heirloom.shipped import MODEL_FOLDER
from heirloom.simulate.damage import load_outlines
from heirloom.tasks.enhancer import EnhancerTask
from heirloom.tasks.holes import PlainHoles
from heirloom.tasks.task import Materials

SAMPLE_COUNT = 400
# The rarest values are clipped, which leaves finer steps for all the others.
PERCENTILE = 99.999

Inputs = dict[str, Array]


def filler_inputs(materials: Materials) -> Iterator[Inputs]:
    holes = PlainHoles(materials)
    for _ in range(SAMPLE_COUNT):
        scan, mask, _ = holes.make()
        yield {"pixels": to_bytes(scan), "mask": to_bytes(mask.astype(np.float32))[..., None]}


def enhancer_inputs(materials: Materials) -> Iterator[Inputs]:
    task = EnhancerTask(materials)
    for _ in range(SAMPLE_COUNT):
        scan, _, _ = task.example()
        yield {"pixels": as_rgb(to_bytes(scan))}


# The detectors stay in floats: in bytes they lose the faintest dents.
SAMPLES: dict[str, Callable[[Materials], Iterator[Inputs]]] = {
    "filler": filler_inputs,
    "enhancer": enhancer_inputs,
}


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


def quantise(path: Path, inputs: Iterator[Inputs]) -> None:
    graph = onnx.load(path).graph
    if any(node.op_type == "QuantizeLinear" for node in graph.node):
        raise ValueError(f"{path} is quantised already")
    quantization.quantize_static(
        path,
        path,
        Samples(inputs),
        nodes_to_quantize=hidden_nodes(graph),
        activation_type=quantization.QuantType.QUInt8,
        per_channel=True,
        reduce_range=True,  # eight-bit weights overflow on a processor without VNNI
        calibrate_method=quantization.CalibrationMethod.Percentile,
        extra_options={"CalibPercentile": PERCENTILE},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=SAMPLES)
    parser.add_argument("--photos", type=Path, required=True, help="folder of clean photos")
    parser.add_argument("--dust", type=Path, help="folder of white-on-black dust outlines")
    parser.add_argument("--models", type=Path, default=MODEL_FOLDER, help="folder of the file")
    arguments = parser.parse_args()
    photos, outlines = load_photos(arguments.photos), load_outlines(arguments.dust)
    inputs = SAMPLES[arguments.model](Materials(np.random.default_rng(1), photos, outlines))
    quantise(arguments.models / f"{arguments.model}.onnx", inputs)


if __name__ == "__main__":
    main()
