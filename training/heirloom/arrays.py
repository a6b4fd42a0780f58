"""Array types and the small helpers that every simulator shares."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# Pictures are height x width (x RGB): float32 in 0-1, or uint8 where a name says so.
Array = NDArray[Any]
Random = np.random.Generator

LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114], np.float32)


def to_float(pixels: Array) -> Array:
    return pixels.astype(np.float32) * np.float32(1 / 255)


def to_bytes(picture: Array) -> Array:
    return cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255)


def nearest_whole(values: Array | float) -> Array:
    """Halves go up, as in the engine. Python and NumPy send them to the even side."""
    return np.floor(np.add(values, 0.5)).astype(int)


def luma(picture: Array) -> Array:
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)


def as_rgb(plane: Array) -> Array:
    return cv2.cvtColor(plane, cv2.COLOR_GRAY2RGB)


def blur(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma)


def resize(picture: Array, width: int, height: int) -> Array:
    method = cv2.INTER_AREA if width < picture.shape[1] else cv2.INTER_CUBIC
    return cv2.resize(picture, (width, height), interpolation=method)


def largest_gap(first: Array, second: Array) -> Array:
    """Each pixel's widest difference over the three channels."""
    red, green, blue = cv2.split(cv2.absdiff(first, second))
    return cv2.max(cv2.max(red, green), blue)


def log_uniform(rng: Random, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())


def smooth_noise(rng: Random, size: int, cell: float) -> Array:
    """A square of noise of about unit deviation, with features `cell` pixels across."""
    cells = max(2, round(size / cell))
    coarse = rng.standard_normal((cells, cells), np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def fractal_noise(rng: Random, size: int, cell: float, roughness: float = 0.6) -> Array:
    total = smooth_noise(rng, size, cell)
    for octave in (1, 2, 3):
        total += roughness**octave * smooth_noise(rng, size, max(1.5, cell / 2.3**octave))
    return np.asarray(total / total.std())


def ragged_noise(rng: Random, size: int, cell: float, roughness: float) -> Array:
    """Like `fractal_noise`, with detail at every scale down to two pixels."""
    cells = max(2, round(size / cell))
    total: Array = rng.standard_normal((cells, cells), np.float32)
    weight = 1.0
    while cells < size / 2:
        cells, weight = min(2 * cells, (size + 1) // 2), weight * roughness
        finer = cv2.resize(total, (cells, cells), interpolation=cv2.INTER_CUBIC)
        total = finer + weight * rng.standard_normal((cells, cells), np.float32)
    return np.asarray(cv2.resize(total / total.std(), (size, size), interpolation=cv2.INTER_CUBIC))


def coordinates(size: int) -> tuple[Array, Array]:
    """A row of x and a column of y, each from -1 to 1."""
    steps = np.linspace(-1, 1, size, dtype=np.float32)
    return steps[None, :], steps[:, None]


def paint(picture: Array, colour: Array, coverage: Array) -> Array:
    """`colour` is one RGB value or a picture."""
    if colour.ndim == 1:
        # A matrix product is far faster here than broadcasting.
        colour = cv2.transform(np.ones_like(picture), np.diag(colour))
    weight = coverage.astype(np.float32, copy=False)
    return cv2.blendLinear(colour, picture, weight, 1 - weight)


def wandering(rng: Random, count: int, period: float) -> Array:
    """A smooth random signal of `count` values."""
    knots = rng.standard_normal(int(count / period) + 2)
    return np.asarray(np.interp(np.arange(count) / period, np.arange(len(knots)), knots))


def weighted_place(rng: Random, odds: Array) -> tuple[int, int]:
    """A row and a column, drawn in proportion to `odds`."""
    chances = odds.astype(np.float64).ravel()
    return divmod(int(rng.choice(chances.size, p=chances / chances.sum())), len(odds[0]))
