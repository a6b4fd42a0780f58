"""Chooses the parts of clean photos that teach most about what is not damage."""

import cv2

from heirloom.photos import Crop, random_crop, skewed_crop, with_inset
from heirloom.tasks.task import Materials

SKEWED_SHARE = 0.55
INSET_SHARE = 0.2
NEGATIVE_SHARE = 0.1
PORTRAIT_SHARE = 0.08  # on top of their natural share


def busyness(crop: Crop) -> float:
    """Plain sky and walls teach little."""
    return float(cv2.norm(crop.pixels[2:, 2:], crop.pixels[:-2, :-2], cv2.NORM_L1))


class Scenes:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.portraits = [photo for photo in materials.photos if photo.is_portrait]

    def _any_crop(self, side: int) -> Crop:
        photo = self.materials.any_photo()
        scale = max(1, max(photo.pixels.shape) / 1200)
        return random_crop(self.materials.rng, photo, side, (0.6, 2.5 * scale))

    def telling_crop(self, side: int) -> Crop:
        rng = self.materials.rng
        if self.portraits and rng.random() < PORTRAIT_SHARE:
            portrait = self.portraits[rng.integers(len(self.portraits))]
            return random_crop(rng, portrait, side, zoom=(0.7, 2.5))
        crop = max((self._any_crop(side) for _ in range(rng.integers(1, 4))), key=busyness)
        if rng.random() < INSET_SHARE:
            crop = with_inset(rng, crop, self._any_crop(int(side * rng.uniform(0.45, 0.8))))
        if rng.random() < SKEWED_SHARE:
            crop = skewed_crop(rng, crop)
        if rng.random() < NEGATIVE_SHARE:
            # In a negative, every twig and shadow line is a light mark that is not damage.
            return Crop(255 - crop.pixels, rng.uniform(0.85, 1))
        return crop
