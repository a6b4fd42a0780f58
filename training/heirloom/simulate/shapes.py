"""The outlines of damage that spans a print, as coverage from 0 to 1."""

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    blur,
    coordinates,
    log_uniform,
    ragged_noise,
    resize,
    smooth_noise,
    to_float,
)
from heirloom.simulate.strokes import (
    OVERSAMPLE,
    add_branches,
    add_chips,
    any_heading,
    crack_path,
    straightened,
    stroke,
)


def envelope(rng: Random, size: int) -> Array:
    """Where damage gathers: along the edges, in a few patches, or everywhere."""
    draw = rng.random()
    if draw < 0.38:
        x, y = coordinates(size)
        left, right, top, bottom = rng.uniform(0, 1, 4).astype(np.float32) ** 2 * 0.5
        across = np.maximum(-x - left, x - right)
        down = np.maximum(-y - top, y - bottom)
        nearness = np.exp((np.maximum(across, down) - 1) / np.float32(log_uniform(rng, 0.05, 0.4)))
        return np.asarray(nearness / nearness.max() * rng.uniform(3, 9))
    spread = rng.uniform(0.8, 2.2) if draw < 0.8 else rng.uniform(0.1, 0.5)
    return np.asarray(smooth_noise(rng, size, size * rng.uniform(0.15, 0.45)) * spread)


def top_share(field: Array, share: float, softness: float) -> Array:
    """The highest `share` of a field. `softness` is the width of its edge, in the field's units."""
    level = np.float32(np.quantile(field[::5, ::5], 1 - share))
    return np.asarray(((field - level) / softness + 0.5).clip(0, 1))


def hard_edged(field: Array, share: float) -> Array:
    return blur(top_share(field, share, 0.01), 0.55)


def lost_patches(rng: Random, size: int) -> Array:
    field = ragged_noise(rng, size, log_uniform(rng, 16, 130), rng.uniform(0.4, 0.72))
    return hard_edged(field + envelope(rng, size), log_uniform(rng, 0.006, 0.22))


def chip(rng: Random, size: int, centre: Array, radius: float) -> Array:
    angles = np.linspace(0, 2 * np.pi, 64, endpoint=False)
    waves = np.arange(2, 24)[:, None]
    heights = rng.normal(0, rng.uniform(0.15, 0.45), waves.shape) / waves ** rng.uniform(0.9, 1.5)
    reach = radius * np.exp(
        (heights * np.sin(waves * angles + rng.uniform(0, 7, waves.shape))).sum(0)
    )
    outline = centre + reach[:, None] * np.stack([np.cos(angles), np.sin(angles)], 1)
    canvas = np.zeros((size, size), np.uint8)
    cv2.fillPoly(canvas, [(outline * 8).astype(np.int32)], 255, cv2.LINE_AA, shift=3)
    return to_float(canvas)


def flaked_patches(rng: Random, size: int) -> Array:
    field = ragged_noise(rng, size, log_uniform(rng, 4, 26), rng.uniform(0.5, 0.9))
    share = log_uniform(rng, 0.003, 0.16)
    return top_share(field + envelope(rng, size), share, log_uniform(rng, 0.15, 1.8))


def speckles(rng: Random, size: int) -> Array:
    """Hundreds of pinpoints, as on a dirty negative or a rubbed print."""
    field = smooth_noise(rng, size, log_uniform(rng, 1.6, 5)) + 0.4 * envelope(rng, size)
    return top_share(field, log_uniform(rng, 0.001, 0.05), rng.uniform(0.5, 1.6))


def rubbed_streaks(rng: Random, size: int) -> Array:
    wide = round(size * 1.42)
    columns = max(2, round(wide / log_uniform(rng, 12, 160)))
    rows = round(wide / log_uniform(rng, 1.3, 4))
    streaks = cv2.resize(rng.standard_normal((rows, columns), np.float32), (wide, wide))
    turn = cv2.getRotationMatrix2D((wide / 2, wide / 2), np.degrees(any_heading(rng)), 1)
    turn[:, 2] = turn[:, 2] - (wide - size) / 2
    field = 1.4 * cv2.warpAffine(streaks, turn, (size, size), borderMode=cv2.BORDER_REFLECT)
    field += rng.uniform(0.3, 0.8) * smooth_noise(rng, size, rng.uniform(2, 6))
    share = log_uniform(rng, 0.005, 0.14)
    return top_share(field + 0.7 * envelope(rng, size), share, rng.uniform(0.8, 2.5))


def any_way_round(rng: Random, plane: Array) -> Array:
    turned = np.rot90(plane[:: rng.choice([-1, 1])], int(rng.integers(4)))
    return np.ascontiguousarray(turned, np.float32)


def beyond_tear(rng: Random, size: int) -> Array:
    """How many pixels into the missing part each pixel lies, for a corner, a side or a wedge."""
    x, y = coordinates(size)
    draw = rng.random()
    if draw < 0.5:
        slant = rng.uniform(0.25, 0.75)
        depth = (slant * x + (1 - slant) * y - 1 + log_uniform(rng, 0.06, 0.7)) * 1.3
    elif draw < 0.75:
        depth = x - 1 + rng.uniform(-0.03, 0.35) + rng.normal(0, 0.15) * y
    else:
        # A bite or a long, tapering rip that starts at the edge.
        length, width = log_uniform(rng, 0.15, 1.8), log_uniform(rng, 0.02, 0.3)
        aside = y - rng.uniform(-0.8, 0.8) - rng.normal(0, 0.4) * (1 - x)
        aside = aside + 0.07 * smooth_noise(rng, size, size / 3)
        depth = width * (1 - (1 - x) / length) - np.abs(aside)
    reach = log_uniform(rng, 25, 200)
    raggedness = ragged_noise(rng, size, reach, rng.uniform(0.4, 0.62))
    depth = depth * size / 2 + raggedness * min(reach * log_uniform(rng, 0.03, 0.25), 20)
    return any_way_round(rng, depth)


def beyond_fold(rng: Random, size: int) -> Array:
    """The same for a small corner that was bent over."""
    x, y = coordinates(size)
    slant = rng.uniform(0.3, 0.7)
    depth = (slant * x + (1 - slant) * y - 1 + log_uniform(rng, 0.04, 0.2)) * 0.65 * size
    return any_way_round(rng, depth + ragged_noise(rng, size, 40, 0.5) * rng.uniform(0.5, 3))


def long_cracks(rng: Random, size: int, through: Array) -> Array:
    """Fine cracks and folds that cross the whole print, the first of them `through` a point."""
    canvas = np.zeros((size * OVERSAMPLE, size * OVERSAMPLE), np.uint8)
    heading, typical_width = any_heading(rng), log_uniform(rng, 0.8, 4)
    for index in range(min(int(rng.geometric(0.3)), 9)):
        heading = rng.normal(heading, 0.25) if rng.random() < 0.55 else any_heading(rng)
        path = crack_path(rng, np.zeros(2), heading, size * rng.uniform(0.3, 1.3))
        path = straightened(path, min(1, rng.uniform(0.2, 1.5)))
        path += (rng.uniform(0, size, 2) if index else through) - path[len(path) // 2]
        width = typical_width * rng.lognormal(0, 0.4)
        stroke(rng, canvas, path, width, rng.uniform(0.2, 0.6))
        add_branches(rng, canvas, path, heading, width)
        if rng.random() < 0.5:
            add_chips(rng, canvas, path, width)
    steps = np.arange(size, dtype=np.float32)
    fraying = smooth_noise(rng, size, rng.uniform(2, 5)) * rng.uniform(0.1, 0.8)
    lines = to_float(resize(canvas, size, size))
    frayed = cv2.remap(lines, steps + fraying, steps[:, None] + fraying[::-1], cv2.INTER_LINEAR)
    patches = ragged_noise(rng, size, log_uniform(rng, 4, 40), 0.85)
    return np.asarray(frayed * (1 - rng.uniform(0, 0.45) * (patches + 0.5)).clip(0, 1))


def tape_strip(rng: Random, size: int) -> Array:
    centre = rng.uniform(0, size, 2)
    if rng.random() < 0.6:
        centre = size * np.abs(rng.integers(2, size=2) - rng.uniform(0, 0.12, 2))
    sides = size * rng.uniform(0.12, 0.6), size * rng.uniform(0.04, 0.12)
    corners = cv2.boxPoints((centre.tolist(), sides, np.degrees(any_heading(rng))))
    strip = np.zeros((size, size), np.uint8)
    cv2.fillConvexPoly(strip, corners.astype(np.int32), 255, cv2.LINE_AA)
    return blur(to_float(strip), 0.6)
