"""The engine's own models, whose mistakes show the later networks what they must learn."""

from pathlib import Path

import numpy as np
import onnxruntime

from heirloom.arrays import Array, to_bytes, to_float
from heirloom.simulate.prints import DamagedPrint

MODEL_FOLDER = Path(__file__).parents[2] / "models"


def open_model(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(MODEL_FOLDER / f"{name}.onnx", options)


class ShippedDetector:
    def __init__(self) -> None:
        self.session = open_model("detector-eager")

    def chance(self, scanned: DamagedPrint) -> Array:
        """That each pixel is damaged, from 0 to 1."""
        highlight = np.array([scanned.highlight], np.float32)
        inputs = {"pixels": to_bytes(scanned.scan), "highlight": highlight}
        (chance,) = self.session.run(None, inputs)
        return to_float(chance[..., 0])


class ShippedFiller:
    def __init__(self) -> None:
        self.session = open_model("filler")

    def fill(self, scan: Array, mask: Array) -> Array:
        inputs = {"pixels": to_bytes(scan), "mask": to_bytes(mask)[..., None]}
        (filled,) = self.session.run(None, inputs)
        return to_float(filled)
