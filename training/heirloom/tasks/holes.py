"""The fillers' examples: a damaged scan, the mask that the engine would lay on it and the truth."""

from collections import deque

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, resize
from heirloom.photos import random_crop
from heirloom.simulate.ageing import grain
from heirloom.simulate.damage import DamagePainter
from heirloom.simulate.prints import simulate_print
from heirloom.tasks.keepsakes import FAMILIES, RIGGING, KeepsakeScan, KeepsakeScanner
from heirloom.tasks.task import Materials

CROP_SIDE = 64
FINE_SCAN_SHARE = 0.25
# A scan with keepsakes is slow to make and large enough for many crops, so the latest are kept.
SCANS_KEPT = 150
# A mask runs over this far from a crack, into whatever the detector takes for more of it.
OVERRUN = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (17, 17))
ON_THING_SHARE = 0.7

Hole = tuple[Array, Array, Array]


def grown(rng: Random, mask: Array) -> Array:
    reach = 3 if rng.random() < 0.7 else 5
    shape = cv2.MORPH_ELLIPSE if rng.random() < 0.6 else cv2.MORPH_RECT
    return cv2.dilate(mask.astype(np.float32), cv2.getStructuringElement(shape, (reach, reach)))


def any_side(rng: Random) -> int:
    """A smaller crop is enlarged, and stands for a fine scan."""
    is_fine_scan = rng.random() < FINE_SCAN_SHARE
    return round(CROP_SIDE / rng.uniform(1.3, 2.5)) if is_fine_scan else CROP_SIDE


def at_crop_side(rng: Random, hole: Hole) -> Hole:
    if len(hole[0]) == CROP_SIDE:
        return hole
    scan, mask, clean = (resize(part, CROP_SIDE, CROP_SIDE) for part in hole)
    return scan + grain(rng, CROP_SIDE, log_uniform(rng, 0.002, 0.02)), mask > 0.5, clean


def turned_hole(rng: Random, hole: Hole) -> Hole:
    turns, direction = int(rng.integers(4)), rng.choice([-1, 1])
    scan, mask, clean = (np.rot90(part, turns)[::direction] for part in hole)
    return scan, mask, clean


class PlainHoles:
    """Damage anywhere in a photo."""

    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.painter = DamagePainter(materials.rng, materials.dust_outlines)

    def make(self) -> Hole:
        rng = self.materials.rng
        side = any_side(rng)
        crop = random_crop(rng, self.materials.any_photo(), side, zoom=(0.8, 2.4))
        item = simulate_print(rng, crop, self.painter, damage_chance=1)
        mask = item.label > rng.uniform(0.2, 0.9)
        if rng.random() < 0.3:
            # The detector also flags sound pixels, which should come through unharmed.
            mask |= self.painter.any_coverage(side) > 0.4
        return at_crop_side(rng, (item.scan, grown(rng, mask), item.clean))


class KeepsakeHoles:
    """Damage across letters, eyes and jewellery, under a mask that swallows a part of them."""

    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.scanner = KeepsakeScanner(materials)
        self.scans: deque[KeepsakeScan] = deque(maxlen=SCANS_KEPT)

    def add_scan(self) -> None:
        item = self.scanner.scan(damage_chance=1)
        while item.scanned.label.max() < 1:
            item = self.scanner.scan(damage_chance=1)
        self.scans.append(item)

    def _mask(self, item: KeepsakeScan) -> Array:
        """Ropes are left out of it: a filler that let them through would let scratches through."""
        is_damage = item.scanned.label > self.rng.uniform(0.2, 0.9)
        is_near = cv2.dilate(is_damage.astype(np.uint8), OVERRUN) > 0
        is_flagged = item.detected > log_uniform(self.rng, 0.08, 0.5)
        is_rope = item.things[..., FAMILIES.index(RIGGING)]
        return grown(self.rng, is_damage | (is_flagged & is_near & ~is_rope))

    def make(self) -> Hole:
        rng = self.rng
        item = self.scans[rng.integers(len(self.scans))]
        mask, side = self._mask(item), any_side(rng)
        places = np.argwhere(mask * item.things.any(2))
        if len(places) == 0 or rng.random() > ON_THING_SHARE:
            places = np.argwhere(mask)
        corner = rng.choice(places) - side * rng.uniform(0.3, 0.7, 2)
        top, left = corner.clip(0, len(mask) - side).astype(int)
        window = np.s_[top : top + side, left : left + side]
        whole = item.scanned.scan, mask, item.scanned.clean
        scan, mask, clean = (part[window].copy() for part in whole)
        return at_crop_side(rng, (scan, mask, clean))
