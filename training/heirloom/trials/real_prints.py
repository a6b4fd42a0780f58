"""Judges the detector on real prints: the damage that it finds, and the things that it erases."""

import cv2
import numpy as np

from heirloom.arrays import Array, resize, to_float
from heirloom.library import Kind, Photo
from heirloom.places import Truth, departure_from_ground
from heirloom.runners import Runner
from heirloom.score import chance_of_marks
from heirloom.tasks.described import describe, description_input, kept
from heirloom.tasks.task import Materials
from heirloom.trials.trial import Scores

# As in lib/imaging/engine/detect.
PIXELS_PER_PATCH, PATCHES_ACROSS = 12, (22, 42)
VIEWS, STRIDE = (16, 24), 16
POSSIBLE, SURE = 0.2, 0.6
# A customer forgives a speck that stays sooner than a brooch that goes.
COST_OF_ERASING = 3
# A thing is spoilt once this share of it is repainted.
SPOILT = 0.2


def patch_grid(pixels: Array) -> tuple[int, int]:
    """Columns and rows."""
    height, width = pixels.shape[:2]
    side = np.sqrt(height * width)
    across = np.clip(side / PIXELS_PER_PATCH, *PATCHES_ACROSS)
    return round(width * across / side), round(height * across / side)


class RealPrints:
    def __init__(self, materials: Materials) -> None:
        self.library, self.folder = materials.library, materials.folder

    def _description(self, photo: Photo) -> Array:
        def make() -> list[Array]:
            return [describe(photo.pixels, *patch_grid(photo.pixels))]

        return kept(self.folder / photo.path.stem, ["description"], make)[0]

    def chance(self, photo: Photo, run: Runner) -> Array:
        height, width = photo.pixels.shape[:2]
        inputs = {
            "description": description_input(self._description(photo)),
            "known": np.ones(1, np.float32),
        }
        views = []
        for scale in VIEWS:
            sides = (STRIDE * round(count * scale / STRIDE) for count in patch_grid(photo.pixels))
            (chance,) = run({"pixels": resize(photo.pixels, *sides), **inputs})
            views.append(cv2.resize(to_float(chance), (width, height)))
        return np.asarray(np.mean(views, 0))

    def repainted(self, photo: Photo, run: Runner) -> Array:
        is_sure = chance_of_marks(self.chance(photo, run), POSSIBLE) >= SURE
        return cv2.dilate(is_sure.astype(np.uint8), np.ones((3, 3), np.uint8))

    def __call__(self, run: Runner) -> Scores:
        """Each place counts alike, so that an earring weighs as much as a wall."""
        found: list[float] = []
        erased: list[float] = []
        for photo in self.library.of(Kind.VALIDATION):
            repainted, departure = self.repainted(photo, run), departure_from_ground(photo.pixels)
            for place in self.library.places_on(photo):
                share = float(place.window(repainted)[place.mask(departure)].mean())
                (erased if place.truth is Truth.KEEP else found).append(share)
        return {
            "error": float(1 - np.mean(found) + COST_OF_ERASING * np.mean(erased)),
            "found": float(np.mean(found)),
            "erased": float(np.mean(erased)),
            "spoilt": sum(share >= SPOILT for share in erased),
        }
