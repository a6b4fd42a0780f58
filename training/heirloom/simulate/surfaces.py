"""What shows where the picture is gone."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, as_rgb, log_uniform, luma, ragged_noise
from heirloom.simulate.ageing import tinted


def paper_colour(rng: Random, picture: Array) -> Array:
    """From white to tan, and seldom much darker than the picture's highlights."""
    sample = picture[::6, ::6]
    brightness = luma(np.ascontiguousarray(sample))
    highlight = float(np.percentile(brightness, 97))
    level = rng.uniform(min(max(highlight - 0.1, 0.45), 0.85), 1.05)
    if rng.random() < 0.45:
        # The paper has yellowed along with the picture.
        hue = sample[brightness >= highlight].mean(0) + 0.05
        return np.asarray(level * (hue / hue.max()) ** rng.uniform(0.3, 1), np.float32)
    yellowing = 0 if rng.random() < 0.45 else rng.exponential(0.07)
    tint = np.array([1, 1 - yellowing * rng.uniform(0.3, 0.7), 1 - 1.6 * yellowing])
    return np.asarray(level * (tint.clip(0.5, 1) + rng.normal(0, 0.012, 3)), np.float32)


def dirt_colour(rng: Random) -> Array:
    brown = np.array([1, rng.uniform(0.7, 1), rng.uniform(0.5, 1)])
    return np.asarray(rng.uniform(0, 0.25) * brown, np.float32)


def rust_colour(rng: Random) -> Array:
    """Channel gains of foxing, glue or mould."""
    absorbed = np.array([rng.uniform(0.15, 1), rng.uniform(0.55, 1), 1]) * rng.uniform(0.25, 0.85)
    return np.asarray(1 - absorbed, np.float32)


def backing_colour(rng: Random, paper: Array) -> Array:
    """Under a hole lies the print's own paper, a lid, a card or a black album page."""
    draw = rng.random()
    if draw < 0.5:
        return paper
    if draw < 0.77:
        return np.asarray(min(1, rng.uniform(0.82, 1.1)) + rng.normal(0, 0.008, 3), np.float32)
    if draw < 0.89:
        tan = 1 - rng.uniform(0, 0.4) * np.array([0, 0.4, 1])
        return np.asarray(rng.uniform(0.45, 0.85) * tan, np.float32)
    return dirt_colour(rng) * np.float32(0.6)


def weave(rng: Random, size: int) -> Array:
    """The shading of a cloth, or of an editor's grid for transparency."""
    steps = np.arange(size, dtype=np.float32) * np.pi / log_uniform(rng, 2.5, 10)
    across, down = (np.sin(steps + rng.uniform(0, 7)) for _ in range(2))
    pattern = (np.outer(down, across) * log_uniform(rng, 1, 20)).clip(-1, 1)
    return np.asarray((pattern - 1) * rng.uniform(0.04, 0.15), np.float32)


def surface(rng: Random, size: int, colour: Array) -> Array:
    """A sheet of that colour, with fibres, and often stained or soiled."""
    if rng.random() < 0.12:
        # A scanner often burns white paper out, or the owner has painted the gap.
        return tinted(np.ones((size, size, 3), np.float32), colour)
    shading = ragged_noise(rng, size, log_uniform(rng, 4, 90), rng.uniform(0.6, 1))
    if rng.random() < 0.04:
        return tinted(as_rgb(1 + weave(rng, size)), colour)
    sheet = tinted(as_rgb(1 + shading * log_uniform(rng, 0.002, 0.06)), colour)
    if rng.random() < 0.35:
        soiling = (cv2.flip(shading, -1) + rng.normal(-0.2, 0.6)).clip(0, 2)
        sheet *= 1 - tinted(as_rgb(soiling), (1 - rust_colour(rng)) * rng.uniform(0.1, 0.45))
    return sheet
