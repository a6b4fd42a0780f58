"""Judges the detector on real prints: the damage that it finds, and the things that it erases."""

import numpy as np

from heirloom.arrays import Array
from heirloom.decide import repainted
from heirloom.library import Kind, Photo
from heirloom.places import Truth, departure_from_ground
from heirloom.runners import Runner
from heirloom.tasks.task import Materials
from heirloom.trials.trial import Scores
from heirloom.trials.views import damage_chance, described_inputs

# A customer forgives a speck that stays sooner than a brooch that goes.
COST_OF_ERASING = 3
# A thing is spoilt once this share of it is repainted.
SPOILT = 0.2


class RealPrints:
    def __init__(self, materials: Materials) -> None:
        self.library, self.folder = materials.library, materials.folder

    def _repainted(self, photo: Photo, run: Runner) -> Array:
        inputs = described_inputs(photo, self.folder)
        return repainted(damage_chance(photo.pixels, lambda view: run({"pixels": view, **inputs})))

    def __call__(self, run: Runner) -> Scores:
        """Each place counts alike, so that an earring weighs as much as a wall."""
        found: list[float] = []
        erased: list[float] = []
        for photo in self.library.of(Kind.VALIDATION):
            mask, departure = self._repainted(photo, run), departure_from_ground(photo.pixels)
            for place in self.library.places_on(photo):
                share = float(place.window(mask)[place.mask(departure)].mean())
                if place.truth is Truth.KEEP:
                    erased.append(share)
                elif place.truth in (Truth.MARKS, Truth.LOSS):
                    found.append(share)
        return {
            "error": float(1 - np.mean(found) + COST_OF_ERASING * np.mean(erased)),
            "found": float(np.mean(found)),
            "erased": float(np.mean(erased)),
            "spoilt": sum(share >= SPOILT for share in erased),
        }
