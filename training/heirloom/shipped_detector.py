"""The engine's own detector, whose false alarms show the later networks what they must learn."""

from pathlib import Path

import numpy as np
import onnxruntime

from heirloom.arrays import Array, to_bytes, to_float
from heirloom.simulate.prints import DamagedPrint

DETECTOR_FILE = Path(__file__).parents[2] / "models" / "detector-eager.onnx"


class ShippedDetector:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(DETECTOR_FILE, options)

    def chance(self, scanned: DamagedPrint) -> Array:
        """That each pixel is damaged, from 0 to 1."""
        highlight = np.array([scanned.highlight], np.float32)
        inputs = {"pixels": to_bytes(scanned.scan), "highlight": highlight}
        (chance,) = self.session.run(None, inputs)
        return to_float(chance[..., 0])
