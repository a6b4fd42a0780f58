"""The engine's own models, whose mistakes show the later networks what they must learn."""

from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from heirloom.arrays import Array, resize, to_bytes, to_float
from heirloom.describer import REPOSITORY, REVISION, STEPS_PER_UNIT, WEIGHTS_FILE
from heirloom.simulate.prints import DamagedPrint

MODEL_FOLDER = Path(__file__).parents[2] / "models"


def single_threaded() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return options


def open_model(name: str) -> onnxruntime.InferenceSession:
    return onnxruntime.InferenceSession(MODEL_FOLDER / f"{name}.onnx", single_threaded())


class ShippedDescriber:
    """DINOv2 as the engine runs it: in bytes, and with any corrections."""

    def __init__(self) -> None:
        published = Path(hf_hub_download(REPOSITORY, WEIGHTS_FILE, revision=REVISION))
        weights = np.fromfile(published, np.uint8)
        options = single_threaded()
        options.add_external_initializers_from_files_in_memory(
            [WEIGHTS_FILE], [weights], [len(weights)]
        )
        self.session = onnxruntime.InferenceSession(MODEL_FOLDER / "describer.onnx", options)

    def in_bytes(self, picture: Array) -> Array:
        """One picture's description, as rows x columns x DESCRIPTION_WIDTH."""
        (description,) = self.session.run(None, {"pixels": to_bytes(picture)})
        steps = description[0].transpose(1, 2, 0) * STEPS_PER_UNIT
        return np.ascontiguousarray(steps.round(), np.int8)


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
        self.describer = ShippedDescriber()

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
