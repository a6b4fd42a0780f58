"""The outliner's examples: a cracked scan, what the engine makes of it and the truth."""

import cv2
import numpy as np

from heirloom.arrays import Array, largest_gap, resize, to_bytes
from heirloom.shipped import ShippedDetector, ShippedFiller, ShippedReviewers
from heirloom.simulate.prints import DamagedPrint
from heirloom.tasks.crossings import CROSS, POSSIBLE, CrossingScanner, is_clear
from heirloom.tasks.keepsakes import SIDE
from heirloom.tasks.task import Materials

# Two of the engine's sizes, on the detector's grid, and the larger of the reviewers' on DINOv2's.
DETECTED_SIDES, LARGER_REVIEWED_SIDE = (176, 320), 308
LARGER_REVIEW_SHARE = 0.2


class OutlinerExampleMaker:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.scanner = CrossingScanner(materials)
        self.eager, self.wary = ShippedDetector(), ShippedDetector("detector")
        self.reviewers, self.filler = ShippedReviewers(), ShippedFiller()

    def _pooled(self, scanned: DamagedPrint) -> Array:
        views = [self.eager.chance(scanned)]
        for side in DETECTED_SIDES:
            chance = self.wary.chance_in(resize(scanned.scan, side, side), scanned.highlight)
            views.append(resize(chance, SIDE, SIDE))
        return np.asarray(np.mean(views, 0))

    def _reviewed(self, scan: Array) -> Array:
        side = LARGER_REVIEWED_SIDE if self.rng.random() < LARGER_REVIEW_SHARE else SIDE
        return resize(self.reviewers.chance(resize(scan, side, side).clip(0, 1)), SIDE, SIDE)

    def make(self) -> Array:
        """Bytes: the scan, both chances, the label, and what an error erases or leaves."""
        scanned = self.scanner.scan()
        detected = self._pooled(scanned)
        mask = cv2.dilate((detected > POSSIBLE).astype(np.float32), CROSS)
        erased = largest_gap(self.filler.fill(scanned.scan, mask), scanned.scan)
        stakes = np.where(is_clear(scanned), erased, scanned.contrast * scanned.label)
        planes = [scanned.scan, detected, self._reviewed(scanned.scan), scanned.label, stakes]
        return to_bytes(np.dstack(planes))
