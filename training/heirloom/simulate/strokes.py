"""Wandering lines on a canvas larger than needed, so that edges come out soft."""

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    fractal_noise,
    log_uniform,
    resize,
    smooth_noise,
    to_float,
    wandering,
)

SIDE = 288
OVERSAMPLE = 3
CANVAS = SIDE * OVERSAMPLE
SUBPIXEL_BITS = 3


def blank_canvas() -> Array:
    return np.zeros((CANVAS, CANVAS), np.uint8)


def crack_path(rng: Random, start: Array, heading: float, length: float) -> Array:
    """Points 2 px apart that hold a course, with drift, kinks and jitter."""
    count = max(3, int(length / 2))
    drift = wandering(rng, count, rng.uniform(15, 50)) * rng.uniform(0.02, 0.35)
    jitter = wandering(rng, count, rng.uniform(1, 5)) * rng.uniform(0.03, 0.5)
    kinks = np.cumsum(rng.normal(0, 0.5, count) * (rng.random(count) < 0.015))
    angles = heading + drift + jitter + kinks
    return np.asarray(start + 2 * np.cumsum(np.stack([np.cos(angles), np.sin(angles)], 1), 0))


def straightened(path: Array, bend_kept: float) -> Array:
    straight = np.linspace(path[0], path[-1], len(path))
    return np.asarray(straight + (path - straight) * bend_kept)


def stroke(rng: Random, canvas: Array, path: Array, width: float, unevenness: float) -> None:
    """Draws a line that swells, thins and tapers."""
    count = len(path)
    swell = wandering(rng, count, rng.uniform(6, 25)) + 0.7 * wandering(rng, count, 1.5)
    from_end = np.minimum(np.arange(count), np.arange(count)[::-1]) + 1
    taper = np.minimum(1, from_end / rng.uniform(1, 10)) ** 0.6
    widths = width * OVERSAMPLE * np.exp(unevenness * swell) * taper
    points = (path * OVERSAMPLE * 2**SUBPIXEL_BITS).astype(int).tolist()
    for index in np.flatnonzero(widths[:-1] > 0.6):
        thickness = max(1, round(widths[index]))
        cv2.line(canvas, points[index], points[index + 1], 255, thickness, 8, SUBPIXEL_BITS)


def path_through_middle(rng: Random, heading: float, length: float) -> Array:
    path = crack_path(rng, np.zeros(2), heading, length)
    return np.asarray(path - path[len(path) // 2] + rng.normal(SIDE / 2, 14, 2))


def any_heading(rng: Random) -> float:
    """Prints are most often folded along their sides."""
    if rng.random() < 0.3:
        return float(rng.integers(4) * np.pi / 2 + rng.normal(0, 0.04))
    return float(rng.uniform(0, 2 * np.pi))


def roughen(rng: Random, canvas: Array, amount: float) -> Array:
    """Frays the outline and returns coverage at the final size."""
    grid = np.arange(CANVAS, dtype=np.float32)
    cell = rng.uniform(4, 12)
    across = grid[None, :] + amount * smooth_noise(rng, CANVAS, cell)
    down = grid[:, None] + amount * smooth_noise(rng, CANVAS, cell)
    return to_float(resize(cv2.remap(canvas, across, down, cv2.INTER_LINEAR), SIDE, SIDE))


def wear(rng: Random, coverage: Array, amount: float) -> Array:
    """Lets the picture show through in patches."""
    patches = fractal_noise(rng, SIDE, log_uniform(rng, 3, 30), roughness=0.85)
    return np.asarray(coverage * np.clip(1 - amount * (patches + 0.5), 0, 1))


def add_branches(rng: Random, canvas: Array, path: Array, heading: float, width: float) -> None:
    for _ in range(rng.poisson(rng.uniform(0, 5))):
        turn = rng.choice([-1, 1]) * rng.uniform(0.2, 1.6) + rng.choice([0, np.pi])
        start = path[rng.integers(len(path))]
        branch = crack_path(rng, start, heading + turn, log_uniform(rng, 8, 220))
        stroke(rng, canvas, branch, min(width, 4) * rng.uniform(0.25, 0.9), 0.35)


def add_chips(rng: Random, canvas: Array, path: Array, width: float) -> None:
    """Emulsion flakes away beside a crack."""
    for _ in range(rng.poisson(rng.uniform(0, 6))):
        start = path[rng.integers(len(path))] + rng.normal(0, width, 2)
        chip = crack_path(rng, start, rng.uniform(0, 7), rng.uniform(4, 12))
        stroke(rng, canvas, chip, min(9, width * rng.uniform(0.7, 2.5)), 0.4)
