"""Random crops of a photo."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, resize
from heirloom.library import Photo


def turn_randomly(rng: Random, pixels: Array) -> Array:
    """Mostly upright, as scans are."""
    if rng.random() < 0.5:
        pixels = cv2.flip(pixels, 1)
    if rng.random() < 0.2:
        pixels = np.rot90(pixels, int(rng.integers(1, 4)))
    return np.ascontiguousarray(pixels)


def turned(rng: Random, *planes: Array) -> list[Array]:
    """Any way round, and all alike."""
    turns, direction = int(rng.integers(4)), rng.choice([-1, 1])
    return [np.rot90(plane, turns)[::direction] for plane in planes]


def random_crop(rng: Random, photo: Photo, size: int, zoom: tuple[float, float]) -> Array:
    """A `size` pixel square; `zoom` bounds the source pixels per crop pixel."""
    height, width = photo.pixels.shape[:2]
    span = min(round(size * log_uniform(rng, *zoom)), height, width)
    left, top = (int(rng.integers(side - span + 1)) for side in (width, height))
    pixels = photo.pixels[top : top + span, left : left + span]
    if span > size and rng.random() < 0.4:
        # Sharper than area averaging, like a photo reduced with Lanczos.
        pixels = cv2.resize(pixels, (size, size), interpolation=cv2.INTER_LINEAR)
    else:
        pixels = resize(pixels, size, size)
    return turn_randomly(rng, pixels)
