"""The panel's examples: a scan, and what each answer of the reviewers and the keeper costs."""

import numpy as np

from heirloom.arrays import Array, to_float
from heirloom.photos import Crop
from heirloom.shipped import ShippedDetector
from heirloom.tasks.cases import PORTRAIT_HARM, Contender, cost_if_accused, cost_if_missed
from heirloom.tasks.keeper_examples import labelled
from heirloom.tasks.keepsakes import FAMILIES, KeepsakeScan, with_rims
from heirloom.tasks.mixed_scans import MixedScanner
from heirloom.tasks.task import Materials

CONTENDERS = 2
# The scan; the reviewers' costs of missing and of accusing; the keeper's answers and their cost.
PLANES = (3, 1, 1, len(FAMILIES), 1)


class PanelExampleMaker:
    def __init__(self, materials: Materials) -> None:
        self.scanner = MixedScanner(materials)
        self.detector = ShippedDetector()

    def _contender(self, crop: Crop, things: list[Array]) -> tuple[Contender, KeepsakeScan]:
        scanned = self.scanner.scan(crop, things)
        detected = self.detector.chance(scanned)
        contender = Contender.of(scanned, detected, PORTRAIT_HARM if crop.is_portrait else 1)
        return contender, KeepsakeScan(scanned, np.dstack(with_rims(things)) > 0, detected)

    def make(self) -> Array:
        """Learning is the slow part, so it is spent on the scan that fools the detector most."""
        scenes = self.scanner.scenes_of_one_kind(CONTENDERS)
        contenders = [self._contender(*scene) for scene in scenes]
        hardest, keepsakes = max(contenders, key=lambda pair: pair[0].severity())
        labels, costs = labelled(keepsakes)
        scanned = hardest.scanned
        planes = (scanned.scan, cost_if_missed(scanned), cost_if_accused(hardest))
        return np.dstack([*planes, to_float(labels), costs]).astype(np.float16)
