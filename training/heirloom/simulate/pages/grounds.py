"""What prints lie on."""

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    coordinates,
    fractal_noise,
    log_uniform,
    paint,
    resize,
    smooth_noise,
    to_float,
)
from heirloom.library import Kind, Library
from heirloom.simulate.mounts import card_colour


def plain(colour: Array, texture: Array) -> Array:
    return np.asarray(as_rgb((1 + texture).astype(np.float32)) * colour, np.float32)


def streaks(rng: Random, size: int, length: float) -> Array:
    coarse = rng.standard_normal((max(2, round(size / length)), size // 2), np.float32)
    lines = cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)
    return np.ascontiguousarray(lines.T) if rng.random() < 0.5 else lines


def lid(rng: Random, size: int) -> Array:
    level = rng.uniform(0.86, 1.02) if rng.random() < 0.8 else log_uniform(rng, 0.01, 0.6)
    colour = level * (1 + rng.normal(0, 0.012, 3))
    texture = 0.012 * smooth_noise(rng, size, size / 2) + 0.004 * streaks(rng, size, size)
    return plain(colour, texture * rng.uniform(0, 1.5))


def album_paper(rng: Random, size: int) -> Array:
    draw = rng.random()
    if draw < 0.25:
        colour = rng.uniform(0.6, 0.95) * np.array(
            [1, rng.uniform(0.82, 1), rng.uniform(0.5, 0.85)]
        )
    else:
        colour = card_colour(rng) if draw < 0.9 else rng.uniform(0.1, 0.9, 3)
    x, y = coordinates(size)
    waves = rng.uniform(50, 260)
    patterns = (
        np.zeros_like(x * y),
        np.sin(waves * x) * np.sin(waves * y),
        np.sin(waves * y) + 0 * x,
    )
    pattern = patterns[rng.choice(3, p=[0.6, 0.2, 0.2])] * rng.uniform(0.02, 0.08)
    mottle = fractal_noise(rng, size, log_uniform(rng, 4, 150)) * log_uniform(rng, 0.004, 0.04)
    return plain(colour, pattern + mottle)


def wood(rng: Random, size: int) -> Array:
    colour = rng.uniform(0.25, 0.9) * np.array([1, rng.uniform(0.55, 0.85), rng.uniform(0.3, 0.6)])
    rings = streaks(rng, size, rng.uniform(60, 300))
    return plain(colour, (rings + 2 * blur(rings, 3)) * rng.uniform(0.03, 0.12))


def cloth(rng: Random, size: int) -> Array:
    """Also carpet and stone, which differ only in their grain."""
    colour = rng.uniform(0.15, 0.9) * (1 + rng.normal(0, 0.13, 3))
    weave = fractal_noise(rng, size, log_uniform(rng, 2, 14)) * log_uniform(rng, 0.02, 0.22)
    folds = smooth_noise(rng, size, rng.uniform(40, 200)) * rng.uniform(0, 0.12)
    if rng.random() < 0.3:
        x, y = coordinates(size)
        checks = np.sign(np.sin(x * rng.uniform(8, 50))) + np.sign(np.sin(y * rng.uniform(1, 50)))
        weave = weave + checks * rng.uniform(0.03, 0.2)
    picture = plain(colour, weave + folds)
    for _ in range(rng.poisson(0.8)):
        start, end = rng.integers(-size, 2 * size, (2, 2)).tolist()
        cv2.line(
            picture, start, end, (colour * rng.uniform(0.3, 0.8)).tolist(), int(rng.integers(1, 5))
        )
    return picture


def borrowed_texture(rng: Random, size: int, library: Library) -> Array:
    """A scrap of a photo, repeated like a pattern on a tablecloth."""
    pixels = library.pick(rng, {Kind.SCENE: 1}).pixels
    span = int(min(*pixels.shape[:2], rng.integers(40, 130)))
    top, left = (rng.integers(side - span + 1) for side in pixels.shape[:2])
    side = int(rng.integers(50, 200))
    scrap = resize(pixels[top : top + span, left : left + span], side, side)
    return to_float(cv2.copyMakeBorder(scrap, 0, size - side, 0, size - side, cv2.BORDER_REFLECT))


def table(rng: Random, size: int, library: Library) -> Array:
    draw = rng.random()
    if draw < 0.2:
        return borrowed_texture(rng, size, library)
    return wood(rng, size) if draw < 0.5 else cloth(rng, size)


def punch_holes(rng: Random, ground: Array, box: Array) -> None:
    left, top, right, bottom = box.tolist()
    strip = int(rng.integers(10, 30))
    edge = left if rng.random() < 0.5 else right - strip
    cv2.rectangle(ground, (edge, top), (edge + strip, bottom), (rng.uniform(0.75, 1),) * 3, -1)
    shade, radius = (rng.uniform(0, 1),) * 3, int(rng.integers(2, 6))
    for y in np.linspace(top, bottom, rng.integers(4, 14))[1:-1].astype(int).tolist():
        cv2.circle(ground, (edge + strip // 2, y), radius, shade, int(rng.choice([-1, 1])))
        if radius == 5:
            cv2.ellipse(ground, (edge, y), (strip, 6), 0, 180, 360, (0.25, 0.25, 0.25), 3)


def with_album(rng: Random, ground: Array, box: Array) -> Array:
    """Lays a page, or an open album with its cover and spine, over `box`."""
    size = len(ground)
    left, top, right, bottom = box.tolist()
    if rng.random() < 0.35:
        rim = int(rng.integers(3, 14))
        cover = rng.uniform(0, 0.4, 3).tolist()
        cv2.rectangle(ground, (left - rim, top - rim), (right + rim, bottom + rim), cover, -1)
    sheet = np.zeros((size, size), np.float32)
    cv2.rectangle(sheet, (left, top), (right, bottom), 1, -1)
    ground = ground * as_rgb(1 - blur(sheet, 2) * rng.uniform(0, 0.5))
    ground = paint(ground, album_paper(rng, size), sheet)
    if rng.random() < 0.35:
        x, _ = coordinates(size)
        spine = np.exp(-np.abs(x + 1 - (left + right) / size) / log_uniform(rng, 0.005, 0.08))
        ground = ground * as_rgb(1 - sheet * spine.astype(np.float32) * rng.uniform(0.1, 0.6))
    if rng.random() < 0.4:
        punch_holes(rng, ground, box)
    return ground
