"""Judges the detector by the damage that it finds on real prints, and by what it erases."""

import math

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
# A sound photo is harmed in full once this share of it is repainted.
FULL_HARM = 0.01
SOUND_PHOTOS = 40


class RealPrints:
    def __init__(self, materials: Materials) -> None:
        self.library, self.folder = materials.library, materials.folder

    def _repainted(self, photo: Photo, run: Runner) -> Array:
        inputs = described_inputs(photo, self.folder)
        return repainted(damage_chance(photo.pixels, lambda view: run({"pixels": view, **inputs})))

    def _harm_to_sound_photos(self, run: Runner) -> float:
        """Old photos are left out, since their dust is real."""
        photos = self.library.of(Kind.SCENE, Kind.PORTRAIT)
        chosen = photos[:: math.ceil(len(photos) / SOUND_PHOTOS)]
        shares = np.array([self._repainted(photo, run).mean() for photo in chosen])
        return float((shares / FULL_HARM).clip(0, 1).mean())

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
        harm = self._harm_to_sound_photos(run)
        return {
            "error": float(1 - np.mean(found) + COST_OF_ERASING * np.mean(erased) + harm),
            "harm": harm,
            "found": float(np.mean(found)),
            "erased": float(np.mean(erased)),
            "spoilt": sum(share >= SPOILT for share in erased),
        }
