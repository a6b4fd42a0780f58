"""A book, a camera or a toy in front of a sitter, which must not take the colour of her clothes."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, luma, paint, resize, to_float
from heirloom.library import Kind, Library


def _outline(rng: Random, side: int) -> Array:
    outline = np.zeros((side, side), np.float32)
    sides = (side * rng.uniform(0.45, 0.75), side * rng.uniform(0.45, 0.75))
    box = ((side / 2, side / 2), sides, rng.normal(0, 20))
    if rng.random() < 0.7:
        cv2.fillPoly(outline, [cv2.boxPoints(box).astype(np.int32)], 1)
    else:
        cv2.ellipse(outline, box, 1, -1)
    return outline


def with_held_thing(
    rng: Random, picture: Array, place: tuple[int, int], library: Library
) -> tuple[Array, Array]:
    """Also how much of each pixel the thing covers. `place` is a row and a column."""
    size = len(picture)
    side = int(size * log_uniform(rng, 0.2, 0.45))
    top, left = np.clip(np.subtract(place, side // 2), 0, size - side)
    window = np.s_[top : top + side, left : left + side]
    coverage, thing = np.zeros((size, size), np.float32), picture.copy()
    coverage[window] = blur(_outline(rng, side), 0.7)
    thing[window] = to_float(resize(library.pick(rng, {Kind.SCENE: 1}).pixels, side, side))
    if rng.random() < 0.6:
        # In monochrome it is often as dark as the cloth behind it.
        thing[window] *= (luma(picture[window]).mean() + 0.03) / (luma(thing[window]).mean() + 0.03)
    shadow = blur(coverage, side / 25) * rng.uniform(0, 0.6)
    shaded = paint(picture, np.zeros(3, np.float32), shadow)
    return paint(shaded, thing.clip(0, 1), coverage), coverage
