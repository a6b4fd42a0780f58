"""The keeper's examples: what it sees of a scan, the right answers and what wrong ones cost."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import Array, luma, to_bytes
from heirloom.shipped import ShippedDescriber
from heirloom.tasks.keepsakes import KeepsakeScan, KeepsakeScanner
from heirloom.tasks.task import Materials

DAMAGED_SHARE = 0.9
CONTENDERS = 2
# What a wrong answer costs: on a thing, on damage and elsewhere. The photos hold unlabelled signs
# and jewels of their own, so elsewhere counts for little.
ON_THING, ON_DAMAGE, ELSEWHERE = 0.45, 1, 0.06
# Added on a thing that the detector takes for damage, since only there is a wrong answer seen.
ON_FALSE_ALARM = 1.2


@dataclass(frozen=True)
class Example:
    # The brightness and the labels are bytes. The labels have a channel for each family.
    brightness: Array
    labels: Array
    costs: Array
    description: Array


def false_alarms(item: KeepsakeScan) -> Array:
    """Pixels beside damage do not count, since the detectors draw a mark's outline."""
    is_clear = cv2.blur(item.scanned.label, (3, 3)) < 0.02
    return np.asarray(item.detected * item.things.any(2) * is_clear)


def labelled(item: KeepsakeScan) -> tuple[Array, Array]:
    """Damage that lies over a thing is damage."""
    is_damage = item.scanned.label > 0.5
    labels = item.things & ~is_damage[..., None]
    costs = np.select([is_damage, labels.any(2)], [ON_DAMAGE, ON_THING], ELSEWHERE)
    costs = costs + ON_FALSE_ALARM * false_alarms(item)
    return to_bytes(labels.astype(np.float32)), costs.astype(np.float16)


class ExampleMaker:
    def __init__(self, materials: Materials) -> None:
        self.scanner = KeepsakeScanner(materials)
        self.describer = ShippedDescriber()

    def make(self) -> Example:
        """Describing is the slow part, so it is spent on the things that fool the detector most."""
        contenders = [self.scanner.scan(DAMAGED_SHARE) for _ in range(CONTENDERS)]
        hardest = max(contenders, key=lambda item: float(false_alarms(item).sum()))
        scan = hardest.scanned.scan
        return Example(to_bytes(luma(scan)), *labelled(hardest), self.describer.in_bytes(scan))
