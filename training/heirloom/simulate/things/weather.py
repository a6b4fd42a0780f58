"""Snow, rain and stars. Unlike dust, they fill a scene or its sky, and share one look."""

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    log_uniform,
    luma,
    paint,
    ragged_noise,
    smooth_noise,
)

OVERSAMPLE = 2
WHITE = np.full(3, 0.97, np.float32)


def streaks(rng: Random, size: int, count: int, width: float, fall: Array) -> Array:
    """Round ends, of differing brightness, that all moved about as `fall` says."""
    canvas = np.zeros((size * OVERSAMPLE,) * 2, np.float32)
    for start in rng.uniform(0, len(canvas), (count, 2)):
        end = start + OVERSAMPLE * fall * rng.normal(1, 0.2, 2)
        weight = max(1, round(OVERSAMPLE * width * rng.lognormal(0, 0.25)))
        ends = np.array([start, end], np.int32)
        cv2.polylines(canvas, [ends], False, rng.uniform(0.4, 1), weight)
    return cv2.resize(canvas, (size, size), interpolation=cv2.INTER_AREA)


def downwards(rng: Random, length: float) -> Array:
    slant = rng.normal(0, 0.3)
    return np.array([length * np.sin(slant), length * np.cos(slant)])


def snowfall(rng: Random, picture: Array) -> Array:
    """Far flakes are many and small. Near ones are few, large and out of focus."""
    size, fall = len(picture), downwards(rng, log_uniform(rng, 0.15, 2.5))
    picture = paint(picture, WHITE, np.full((size, size), rng.uniform(0, 0.5) ** 2, np.float32))
    count, width = log_uniform(rng, 250, 4000), rng.uniform(0.9, 2.4)
    for _ in range(rng.integers(3, 6)):
        flakes = streaks(rng, size, round(count) + 1, width, fall * width)
        softness = width * rng.uniform(0.12, 0.35)
        picture = paint(picture, WHITE, blur(flakes, softness) * rng.uniform(0.45, 1))
        count, width = count / rng.uniform(3, 5), width * rng.uniform(1.5, 2)
    return picture


def rain(rng: Random, picture: Array) -> Array:
    fall = downwards(rng, log_uniform(rng, 10, 35))
    drops = streaks(rng, len(picture), round(log_uniform(rng, 400, 2000)), 0.8, fall)
    return paint(picture, WHITE, blur(drops, 0.6) * rng.uniform(0.2, 0.5))


def night_sky(rng: Random, size: int) -> Array:
    """Stars crowd where the Milky Way glows."""
    clouds = np.exp(rng.uniform(0.1, 0.6) * ragged_noise(rng, size, size / 2, 0.55))
    glow = rng.uniform(0.03, 0.3) * clouds / clouds.mean()
    count = round(log_uniform(rng, 400, 40_000))
    stars, sharpness = np.zeros((size, size), np.float32), rng.uniform(0.7, 1.3)
    for softness in sharpness * np.array([0.6, 0.9, 1.5]):
        points = np.zeros_like(stars)
        places = rng.choice(points.size, count, p=clouds.ravel() / clouds.sum())
        points.flat[places] = rng.lognormal(-1.2, 0.7, count) * 2 * np.pi * softness**3
        stars, count = stars + blur(points, softness), count // 10
    hue = np.array([rng.uniform(0.2, 1), rng.uniform(0.7, 1), rng.uniform(1, 2.2)], np.float32)
    return np.asarray((as_rgb(glow.astype(np.float32)) * hue + as_rgb(stars)).clip(0, 1))


def starry_night(rng: Random, picture: Array) -> Array:
    """The plain top of a scene becomes a night sky, and the rest a dim foreground."""
    size, brightness = len(picture), luma(picture)
    busyness = blur(np.abs(brightness - blur(brightness, 2)), 3)
    is_open = np.logical_and.accumulate(busyness < np.quantile(busyness, 0.7), axis=0)
    horizon = size * (rng.uniform(0.3, 0.9) + 0.04 * smooth_noise(rng, size, 90)[0])
    sky = blur((is_open | (np.arange(size)[:, None] < horizon)).astype(np.float32), 1)

    return paint(picture * np.float32(rng.uniform(0.1, 0.5)), night_sky(rng, size), sky)


def has_open_sky(picture: Array) -> bool:
    """Weather indoors or in a studio would teach that a portrait's dust is snow."""
    brightness = luma(picture)
    top, rest = np.split(brightness, [len(picture) // 5])
    is_plain = np.abs(top - blur(top, 2)) < 0.01
    return bool(is_plain.mean() > 0.6 and np.median(top) > np.median(rest) + 0.12)


def with_weather(rng: Random, picture: Array) -> Array:
    kinds = (snowfall, snowfall, snowfall, snowfall, starry_night, rain)
    return kinds[rng.integers(len(kinds))](rng, picture)
