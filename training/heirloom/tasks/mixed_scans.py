"""Every kind of scene under every kind of damage."""

from dataclasses import replace

import numpy as np

from heirloom.arrays import Array, to_bytes, to_float
from heirloom.photos import Crop
from heirloom.simulate.lookalikes import add_lookalike
from heirloom.simulate.prints import DamagedPrint, simulate_print
from heirloom.tasks.crossings import CrossingScanner
from heirloom.tasks.keepsakes import FAMILIES, SIDE
from heirloom.tasks.task import Materials

SCENE_SHARES = (0.3, 0.58, 0.12)  # with look-alikes, with keepsakes, with small details
SITTER_SHARE = 0.55  # of the scenes with keepsakes
LOOKALIKES = 0.7  # on average
CROSSED_SHARE, AIMED_SHARE, MOST_CRACKS = 0.35, 0.65, 4
DAMAGED_SHARE = 0.8

Scene = tuple[Crop, list[Array]]


def no_things() -> list[Array]:
    return [np.zeros((SIDE, SIDE), np.uint8) for _ in FAMILIES]


class MixedScanner:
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

    def scan(self, crop: Crop, things: list[Array]) -> DamagedPrint:
        if self.rng.random() > CROSSED_SHARE:
            painter = self.keepsakes.painter
            painter.aim_at(things)
            return simulate_print(self.rng, crop, painter, DAMAGED_SHARE, lookalike_chance=0)
        if self.rng.random() < AIMED_SHARE:
            return self.crossings.cracked(crop, MOST_CRACKS)
        return self.crossings.cracked_anywhere(crop)

    def scenes_of_one_kind(self, count: int) -> list[Scene]:
        kinds = (self._with_lookalikes, self._with_keepsakes, self._with_small_details)
        make_scene = kinds[int(self.rng.choice(len(kinds), p=SCENE_SHARES))]
        return [make_scene() for _ in range(count)]
