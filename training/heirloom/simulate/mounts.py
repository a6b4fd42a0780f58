"""What surrounds a picture and is no damage: margins, mounts, vignettes and the scanner's lid."""

import numpy as np

from heirloom.arrays import Array, Random, blur, coordinates, log_uniform, paint, smooth_noise


def card_colour(rng: Random) -> Array:
    draw = rng.random()
    if draw < 0.68:
        level = rng.uniform(0.8, 1)
    else:
        level = rng.uniform(0, 0.15) if draw < 0.88 else rng.uniform(0.3, 0.8)
    yellowing = rng.exponential(0.04) * np.array([0, 0.5, 1.6])
    return np.asarray(level * (1 - yellowing).clip(0.5, 1), np.float32)


def beyond_outline(rng: Random, size: int, inset: float) -> Array:
    """How far outside a rectangle, with square, round or cut corners, or an oval a pixel lies."""
    x, y = coordinates(size)
    tilt = np.float32(rng.normal(0, 0.008))
    insets = (inset * rng.uniform(0.7, 1.3, 4)).astype(np.float32)
    if rng.random() < 0.4:
        # The scan cuts some of the sides off.
        insets[rng.random(4) < 0.5] = -0.3
    left, right, top, bottom = insets
    across = np.abs(x + tilt * y - (left - right) / 2) - (1 - (left + right) / 2)
    down = np.abs(y - tilt * x - (top - bottom) / 2) - (1 - (top + bottom) / 2)
    radius = 0.002 if rng.random() < 0.6 else log_uniform(rng, 0.03, 1)
    near_x, near_y = np.maximum(across + radius, 0), np.maximum(down + radius, 0)
    if radius < 0.3 and rng.random() < 0.2:
        return np.asarray(np.maximum(near_x + near_y - radius, np.maximum(across, down)) * size / 2)
    within = np.minimum(np.maximum(across, down) + radius, 0)
    # Not cv2.magnitude, which rounds by where an array lies in memory, so runs would differ.
    return np.asarray((np.hypot(near_x, near_y) + within - radius) * size / 2)


def deckled(rng: Random, distance: Array) -> Array:
    x, y = (axis * len(distance) / 2 for axis in coordinates(len(distance)))
    period = rng.uniform(1.5, 4)
    return np.asarray(distance + rng.uniform(0.5, 2) * (np.sin(x / period) + np.sin(y / period)))


def with_margin(rng: Random, picture: Array) -> Array:
    size, inset = len(picture), log_uniform(rng, 0.015, 0.3)
    for band in range(min(int(rng.geometric(0.6)), 3)):
        distance = beyond_outline(rng, size, inset)
        if band > 0 and rng.random() < 0.2:
            distance = deckled(rng, distance)
        coverage = (distance / log_uniform(rng, 0.8, 3) + 1).clip(0, 1)
        if rng.random() < 0.3:
            # The thickness of the card casts a shadow.
            shadow = np.exp(-np.abs(distance) / rng.uniform(1, 4)) * rng.uniform(0.1, 0.5)
            picture = paint(picture, card_colour(rng), coverage)
            picture = paint(picture, np.zeros(3, np.float32), shadow)
        else:
            picture = paint(picture, card_colour(rng), coverage)
        inset *= rng.uniform(0.2, 0.8)
    return picture


def framed_alike(rng: Random, clean: Array, damaged: Array) -> tuple[Array, Array, Array]:
    """One frame over both, so that a loss need not reach the scan's edge. Also its opening."""
    seed = rng.integers(2**32)
    clean, damaged, on_white, on_black = (
        with_margin(np.random.default_rng(seed), picture)
        for picture in (clean, damaged, np.ones_like(clean), np.zeros_like(clean))
    )
    return clean, damaged, (on_white - on_black)[..., 0]


def outermost_colour(picture: Array) -> Array:
    rim = np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]])
    return np.asarray(np.median(rim, 0), np.float32)


def vignetted(rng: Random, picture: Array) -> Array:
    """A studio portrait that fades into blank paper."""
    size = len(picture)
    x, y = coordinates(size)
    reach = np.hypot(x * rng.uniform(1, 1.4), (y - rng.normal(0, 0.1)) * rng.uniform(0.9, 1.2))
    reach = reach + 0.05 * smooth_noise(rng, size, size / 4)
    coverage = ((reach - rng.uniform(0.55, 0.95)) / log_uniform(rng, 0.08, 0.5)).clip(0, 1)
    return paint(picture, card_colour(rng), blur(coverage, 3))
