"""Daguerreotypes and tintypes: dim, bare to their edges, and ringed with tarnish."""

import numpy as np

from heirloom.arrays import Array, Random, as_rgb, log_uniform, paint, ragged_noise, smooth_noise
from heirloom.simulate.mounts import beyond_outline

# Of red, green and blue, in nanometres.
WAVELENGTHS = np.array([610, 545, 455], np.float32)
# The light's path through a film of tarnish that cancels green. It looks deep purple.
PURPLE_PATH = 272


def film_colour(path: Array) -> Array:
    """As tarnish thickens it turns straw, brown, purple and blue, and then a dull grey."""
    phase = 2 * np.pi * path[..., None] / WAVELENGTHS
    fading = np.exp(-((path[..., None] / (2.2 * PURPLE_PATH)) ** 2))
    return np.asarray(0.5 + 0.5 * np.cos(phase) * fading, np.float32)


def ringed(rng: Random, picture: Array) -> Array:
    """Air gets in under the mat, so the tarnish follows its opening, or creeps in from one side."""
    size = len(picture)
    beyond = beyond_outline(rng, size, rng.uniform(0.1, 0.6)) / size
    beyond = beyond + rng.uniform(0.005, 0.04) * ragged_noise(rng, size, size / 3, 0.45)
    depth = beyond / log_uniform(rng, 0.04, 0.2) + 1
    # Where the mat lay tight, the plate can be clean again.
    thickness = np.exp(-((depth - 1) ** 2)) if rng.random() < 0.6 else depth.clip(0, 1.5)
    unevenness = (1 + 0.35 * smooth_noise(rng, size, size / 2)).clip(0.1, 2)
    path = thickness * unevenness * PURPLE_PATH * rng.uniform(0.5, 1.6)
    return np.asarray(picture * (1 - rng.uniform(0.25, 0.75) * (1 - film_colour(path))))


def dim_plate(rng: Random, picture: Array) -> Array:
    """A plate has no white, and it is mostly photographed on a dark cloth."""
    darkest, lightest = rng.uniform(0.03, 0.25), rng.uniform(0.5, 0.9)
    plate = darkest + (lightest - darkest) * picture
    if rng.random() < 0.6:
        beside = (beyond_outline(rng, len(plate), rng.uniform(0.02, 0.12)) + 1).clip(0, 1)
        plate = paint(plate, as_rgb(np.full_like(beside, rng.uniform(0, 0.12))), beside)
    return np.asarray(plate, np.float32)
