"""Shade and glare, which are as blank as a loss but have the outline of something real."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, as_rgb, blur, coordinates, log_uniform, luma, paint
from heirloom.library import Library
from heirloom.simulate.shapes import top_share


def backlit(rng: Random, picture: Array) -> Array:
    """Against the light, the darker things lose all their detail, mostly towards one side."""
    x, y = coordinates(len(picture))
    across, down = rng.normal(0, 0.12, 2).astype(np.float32)
    darkness = across * x + down * y - blur(luma(picture), log_uniform(rng, 0.6, 3))
    shade = top_share(darkness, rng.uniform(0.06, 0.55), log_uniform(rng, 0.03, 0.25))
    return np.asarray(picture * as_rgb(1 - shade * np.float32(rng.uniform(0.85, 1))))


def glaring(rng: Random, picture: Array) -> Array:
    """Whatever the sun falls on is burnt out."""
    level = np.quantile(luma(picture)[::4, ::4], rng.uniform(0.7, 0.98))
    return np.asarray((picture / np.float32(max(level, 0.3))).clip(0, 1))


def onlooker(rng: Random, library: Library, size: int) -> Array:
    """The outline of somebody who stands close to the camera, and is cut by the frame."""
    outlined = library.outlined()
    people = outlined[rng.integers(len(outlined))][1].planes()[..., 0]
    scale = size / len(people) * rng.uniform(0.7, 1.8)
    side = scale * len(people)
    left, top = size * rng.choice([0.05, 0.95]) - side / 2, size - side * rng.uniform(0.5, 1)
    placing = np.array([[scale, 0, left], [0, scale, top]])
    return cv2.warpAffine(blur(people, 1), placing, (size, size))


def beyond_lens(rng: Random, size: int) -> Array:
    """The corners that a small lens, a hood or an arch leaves unlit."""
    x, y = coordinates(size)
    across, down = rng.normal(0, 0.2, 2)
    reach = np.hypot(x - across, (y - down) * rng.uniform(0.8, 1.2))
    return np.asarray(((reach - rng.uniform(0.95, 1.3)) / log_uniform(rng, 0.005, 0.2)).clip(0, 1))


def with_dark_foreground(rng: Random, library: Library, picture: Array) -> Array:
    size = len(picture)
    is_person = library.outlined() and rng.random() < 0.7
    outline = onlooker(rng, library, size) if is_person else beyond_lens(rng, size)
    coverage = blur(outline.astype(np.float32), log_uniform(rng, 0.5, 5))
    dimly_lit = blur(cv2.flip(picture, 0), 4) * np.float32(rng.uniform(0, 0.35) ** 2)
    return paint(picture, dimly_lit, coverage)
