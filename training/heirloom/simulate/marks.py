"""Draws each kind of damage as coverage maps, larger than needed so edges come out soft."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    blur,
    fractal_noise,
    log_uniform,
    resize,
    smooth_noise,
    to_float,
    wandering,
)

SIDE = 192
OVERSAMPLE = 3
CANVAS = SIDE * OVERSAMPLE
SUBPIXEL_BITS = 3


@dataclass(frozen=True)
class Mark:
    coverage: Array  # SIDE x SIDE, 0-1
    dark_chance: float  # how often this kind is dirt rather than bare paper
    has_relief: bool  # a raised edge that casts a shadow in the scanner's light
    least_opacity: float = 0  # a wide, faint patch cannot be told from the picture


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
        branch = crack_path(rng, start, heading + turn, log_uniform(rng, 8, 140))
        stroke(rng, canvas, branch, min(width, 4) * rng.uniform(0.25, 0.9), 0.35)


def add_chips(rng: Random, canvas: Array, path: Array, width: float) -> None:
    """Emulsion flakes away beside a crack."""
    for _ in range(rng.poisson(rng.uniform(0, 6))):
        start = path[rng.integers(len(path))] + rng.normal(0, width, 2)
        chip = crack_path(rng, start, rng.uniform(0, 7), rng.uniform(4, 12))
        stroke(rng, canvas, chip, min(9, width * rng.uniform(0.7, 2.5)), 0.4)


def crack(rng: Random) -> Mark:
    canvas, heading, width = blank_canvas(), any_heading(rng), log_uniform(rng, 0.6, 5)
    path = path_through_middle(rng, heading, log_uniform(rng, 40, 400))
    stroke(rng, canvas, path, width, rng.uniform(0.15, 0.55))
    add_branches(rng, canvas, path, heading, width)
    if rng.random() < 0.4:
        add_chips(rng, canvas, path, width)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0.3, 2)), rng.uniform(0, 0.4))
    if rng.random() < 0.3:
        coverage = np.maximum(coverage, blur(coverage, rng.uniform(1, 2.5)) * 0.8)
    return Mark(coverage, dark_chance=0.1 if width < 2 else 0.03, has_relief=rng.random() < 0.35)


def fold(rng: Random) -> Mark:
    """A fold breaks into many short, nearly parallel cracks."""
    canvas, heading = blank_canvas(), any_heading(rng)
    spine = path_through_middle(rng, heading, rng.uniform(80, 300))
    spread, width = log_uniform(rng, 1, 10), log_uniform(rng, 0.5, 2.2)
    for _ in range(rng.integers(4, 22)):
        start = spine[rng.integers(len(spine))] + rng.normal(0, spread, 2)
        path = crack_path(rng, start, heading + rng.normal(0, 0.15), log_uniform(rng, 8, 90))
        stroke(rng, canvas, path, width * rng.uniform(0.5, 1.5), 0.4)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0.3, 1.6)), rng.uniform(0, 0.4))
    return Mark(coverage, dark_chance=0.05, has_relief=rng.random() < 0.3)


def tear(rng: Random) -> Mark:
    canvas, heading, width = blank_canvas(), any_heading(rng), log_uniform(rng, 4, 13)
    path = path_through_middle(rng, heading, log_uniform(rng, 30, 300))
    stroke(rng, canvas, path, width, rng.uniform(0.2, 0.45))
    add_branches(rng, canvas, path, heading, width)
    add_chips(rng, canvas, path, width / 2)
    if rng.random() < 0.4:
        seam = blank_canvas()
        stroke(rng, seam, path + rng.normal(0, width / 4, 2), rng.uniform(0.6, 2), 0.5)
        canvas = cv2.subtract(canvas, seam)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(1, 3.5)), rng.uniform(0, 0.2))
    return Mark(coverage, dark_chance=0.03, has_relief=rng.random() < 0.5, least_opacity=0.75)


def hairlines(rng: Random) -> Mark:
    """Thin, nearly straight scuffs; a film gate leaves them in parallel."""
    canvas, heading = blank_canvas(), any_heading(rng)
    is_parallel = rng.random() < 0.5
    if is_parallel and rng.random() < 0.7:
        heading = float(rng.integers(2) * np.pi / 2 + rng.normal(0, 0.015))
    for _ in range(rng.integers(4, 50) if is_parallel else rng.integers(1, 7)):
        count = int(log_uniform(rng, 3, 30 if is_parallel else 90))
        course = heading if is_parallel else rng.uniform(0, 7)
        angles = course + np.arange(count) * (0 if is_parallel else rng.normal(0, 0.012))
        steps = 2 * np.stack([np.cos(angles), np.sin(angles)], 1)
        path = rng.uniform(10, SIDE - 10, 2) + np.cumsum(steps, 0)
        stroke(rng, canvas, path, log_uniform(rng, 0.4, 1.1 if is_parallel else 2), 0.25)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0, 0.3)), rng.uniform(0.05, 0.4))
    return Mark(coverage, dark_chance=0.13, has_relief=False)


def scuffs(rng: Random) -> Mark:
    """Something dragged across the print and touched it only here and there."""
    canvas, heading = blank_canvas(), any_heading(rng)
    for _ in range(rng.integers(1, 4)):
        course, width = heading + rng.normal(0, 0.2), log_uniform(rng, 1, 3.8)
        along = np.arange(-SIDE / 2, SIDE / 2, 2)[:, None] * [np.cos(course), np.sin(course)]
        path = along + rng.normal(SIDE / 2, 24, 2)
        touches = np.flatnonzero(wandering(rng, len(path), rng.uniform(3, 18)) > rng.normal(0, 0.4))
        for run in np.split(touches, np.flatnonzero(np.diff(touches) > 1) + 1):
            if len(run) > 1:
                stroke(rng, canvas, path[run], width, 0.3)
    coverage = blur(roughen(rng, canvas, rng.uniform(0.2, 1)), rng.uniform(0.3, 0.9))
    return Mark(wear(rng, coverage, rng.uniform(0.1, 0.4)), dark_chance=0.08, has_relief=False)


def specks(rng: Random) -> Mark:
    canvas, typical_width = blank_canvas(), log_uniform(rng, 0.8, 2.4)
    for _ in range(int(log_uniform(rng, 5, 130))):
        path = crack_path(rng, rng.uniform(0, SIDE, 2), rng.uniform(0, 7), 6)
        width = typical_width * rng.lognormal(0, 0.4)
        squeezed = path[0] + (path - path[0]) * width * log_uniform(rng, 0.03, 0.5)
        stroke(rng, canvas, squeezed, width, 0.2)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0, 1)), rng.uniform(0, 0.3))
    return Mark(coverage, dark_chance=0.38, has_relief=rng.random() < 0.12)


def flakes(rng: Random) -> Mark:
    """Sharp, ragged losses. Soft ones would teach the model to erase collars and flowers."""
    field = fractal_noise(rng, CANVAS, rng.uniform(18, 70), roughness=rng.uniform(0.6, 0.85))
    field += 0.6 * smooth_noise(rng, CANVAS, 220)
    lost = (field > np.percentile(field[::6, ::6], rng.uniform(90, 99.3))).astype(np.uint8) * 255
    coverage = wear(rng, roughen(rng, lost, 1), rng.uniform(0, 0.2))
    return Mark(coverage, dark_chance=0.12, has_relief=rng.random() < 0.3, least_opacity=0.7)


def real_dust(rng: Random, outlines: list[Array]) -> Mark:
    """A window on outlines of real dust and hair."""
    sheet = outlines[rng.integers(len(outlines))]
    span = int(SIDE * log_uniform(rng, 2.5, 9))
    top, left = (int(rng.integers(side - span)) for side in sheet.shape)
    window = sheet[top : top + span, left : left + span]
    if rng.random() < 0.6:
        # The outlines were drawn generously around each particle.
        window = cv2.erode(window, np.ones((3, 3), np.uint8), iterations=int(rng.integers(1, 3)))
    coverage = wear(rng, to_float(resize(window, SIDE, SIDE)), rng.uniform(0, 0.3))
    return Mark(coverage, dark_chance=0.38, has_relief=False)


def draw_mark(rng: Random, outlines: list[Array]) -> Mark:
    kinds: list[tuple[Callable[[Random], Mark], float]] = [
        (crack, 0.29),
        (fold, 0.09),
        (tear, 0.09),
        (hairlines, 0.15),
        (scuffs, 0.11),
        (specks, 0.12),
        (flakes, 0.04),
        (lambda rng: real_dust(rng, outlines) if outlines else specks(rng), 0.11),
    ]
    draw, _ = kinds[rng.choice(len(kinds), p=[share for _, share in kinds])]
    return draw(rng)
