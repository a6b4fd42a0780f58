"""The engine's own models, whose mistakes show the later networks what they must learn."""

from pathlib import Path

import numpy as np
import onnxruntime

from heirloom.arrays import Array, resize, to_bytes, to_float
from heirloom.describer import STEPS_PER_UNIT, Describer
from heirloom.simulate.prints import DamagedPrint
from heirloom.tuned_describer import TunedDescriber, stored_adapters

MODEL_FOLDER = Path(__file__).parents[2] / "models"


def open_model(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(MODEL_FOLDER / f"{name}.onnx", options)


def shipped_describer() -> Describer:
    """DINOv2 with any corrections that the engine applies."""
    path = MODEL_FOLDER / "describer.onnx"
    if stored_adapters(path):
        tuned = TunedDescriber()
        tuned.load_adapters(path)
        describer = tuned.merged()
    else:
        describer = Describer()
    describer.eval()
    return describer


class ShippedDetector:
    def __init__(self, name: str = "detector-eager") -> None:
        self.session = open_model(name)

    def chance(self, scanned: DamagedPrint) -> Array:
        return self.chance_in(scanned.scan, scanned.highlight)

    def chance_in(self, picture: Array, highlight: float) -> Array:
        """That each pixel is damaged, from 0 to 1."""
        inputs = {"pixels": to_bytes(picture), "highlight": np.array([highlight], np.float32)}
        (chance,) = self.session.run(None, inputs)
        return to_float(chance[..., 0])


class ShippedReviewers:
    def __init__(self) -> None:
        self.sessions = [open_model("reviewer"), open_model("reviewer-eager")]
        self.describer = shipped_describer()

    def chance(self, scan: Array) -> Array:
        """Their mean, at the size of the scan, whose sides must be on DINOv2's grid."""
        description = self.describer.in_bytes(scan).transpose(2, 0, 1)[None] / STEPS_PER_UNIT
        inputs = {"description": np.ascontiguousarray(description, np.float32)}
        chances = [to_float(session.run(None, inputs)[0][..., 0]) for session in self.sessions]
        return resize(np.mean(chances, 0), scan.shape[1], scan.shape[0])


class ShippedFiller:
    def __init__(self) -> None:
        self.session = open_model("filler")

    def fill(self, scan: Array, mask: Array) -> Array:
        inputs = {"pixels": to_bytes(scan), "mask": to_bytes(mask)[..., None]}
        (filled,) = self.session.run(None, inputs)
        return to_float(filled)
