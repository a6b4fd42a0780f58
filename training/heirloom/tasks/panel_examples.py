"""The panel's examples: a scan, and what each answer of the reviewers and the keeper costs."""

from dataclasses import replace

import numpy as np

from heirloom.arrays import Array, to_bytes, to_float
from heirloom.photos import Crop
from heirloom.simulate.lookalikes import add_lookalike
from heirloom.simulate.prints import DamagedPrint, simulate_print
from heirloom.tasks.cases import PORTRAIT_HARM, Contender, cost_if_accused, cost_if_missed
from heirloom.tasks.crossings import CrossingScanner
from heirloom.tasks.keeper_examples import labelled
from heirloom.tasks.keepsakes import FAMILIES, SIDE, KeepsakeScan, with_rims
from heirloom.tasks.task import Materials

SCENE_SHARES = (0.3, 0.58, 0.12)  # with look-alikes, with keepsakes, with small details
SITTER_SHARE = 0.55  # of the scenes with keepsakes
LOOKALIKES = 0.7  # on average
CROSSED_SHARE, AIMED_SHARE, MOST_CRACKS = 0.35, 0.65, 4
DAMAGED_SHARE = 0.8
CONTENDERS = 2
# The scan; the reviewers' costs of missing and of accusing; the keeper's answers and their cost.
PLANES = (3, 1, 1, len(FAMILIES), 1)

Scene = tuple[Crop, list[Array]]


def no_things() -> list[Array]:
    return [np.zeros((SIDE, SIDE), np.uint8) for _ in FAMILIES]


class PanelExampleMaker:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.crossings = CrossingScanner(materials)
        self.keepsakes = self.crossings.keepsakes

    def _with_lookalikes(self) -> Scene:
        crop = self.keepsakes.scenes.telling_crop(SIDE)
        picture = to_float(crop.pixels)
        for _ in range(self.rng.poisson(LOOKALIKES)):
            picture = add_lookalike(self.rng, picture)
        return replace(crop, pixels=to_bytes(picture)), no_things()

    def _with_keepsakes(self) -> Scene:
        return self.keepsakes.scene(sitter_share=SITTER_SHARE)

    def _with_small_details(self) -> Scene:
        return self.crossings.scene(SIDE), no_things()

    def _scan(self, crop: Crop, things: list[Array]) -> DamagedPrint:
        if self.rng.random() > CROSSED_SHARE:
            painter = self.keepsakes.painter
            painter.aim_at(things)
            return simulate_print(self.rng, crop, painter, DAMAGED_SHARE, lookalike_chance=0)
        if self.rng.random() < AIMED_SHARE:
            return self.crossings.cracked(crop, MOST_CRACKS)
        return self.crossings.cracked_anywhere(crop)

    def _contender(self, crop: Crop, things: list[Array]) -> tuple[Contender, KeepsakeScan]:
        scanned = self._scan(crop, things)
        detected = self.keepsakes.detector.chance(scanned)
        contender = Contender.of(scanned, detected, PORTRAIT_HARM if crop.is_portrait else 1)
        return contender, KeepsakeScan(scanned, np.dstack(with_rims(things)) > 0, detected)

    def make(self) -> Array:
        """Learning is the slow part, so it is spent on the scan that fools the detector most."""
        kinds = (self._with_lookalikes, self._with_keepsakes, self._with_small_details)
        make_scene = kinds[int(self.rng.choice(len(kinds), p=SCENE_SHARES))]
        contenders = [self._contender(*make_scene()) for _ in range(CONTENDERS)]
        hardest, keepsakes = max(contenders, key=lambda pair: pair[0].severity())
        labels, costs = labelled(keepsakes)
        scanned = hardest.scanned
        planes = (scanned.scan, cost_if_missed(scanned), cost_if_accused(hardest))
        return np.dstack([*planes, to_float(labels), costs]).astype(np.float16)
