"""What decades do to a print's colours."""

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
    luma,
    smooth_noise,
    to_bytes,
    to_float,
)
from heirloom.simulate.ageing import drain_colour, grain, through_jpeg, tinted

LEVELS = np.linspace(0, 1, 256)[:, None]
FILM_SHARE = 0.5
# What each strong cast takes of red, green and blue, with its weight.
CASTS = (
    ((0, 0.7, 1), 0.35),  # red
    ((0, 1, 0.35), 0.2),  # magenta
    ((1, 0.45, 0), 0.2),  # blue
    ((0, 0.15, 1), 0.15),  # yellow
    ((0.5, 0, 0.8), 0.1),  # green
)


def through_curves(picture: Array, curves: Array) -> Array:
    """`curves` is 256 x 3."""
    return cv2.LUT(to_bytes(picture), curves.astype(np.float32).reshape(256, 1, 3))


def yellow_stain(rng: Random) -> Array:
    """Channel gains of aged paper."""
    stain = rng.triangular(0, 0.18, 0.3) * np.array([rng.uniform(0, 0.4), rng.uniform(0.1, 0.7), 1])
    return np.asarray(1 - stain - rng.uniform(0, 0.07))


def dye_loss_curves(rng: Random) -> Array:
    """Each dye keeps a share of its density; cyan, which holds back red, most often goes first."""
    kept = rng.uniform(0.6, 1) * rng.uniform(0.75, 1.05, 3)
    kept[rng.choice(3, p=[0.5, 0.27, 0.23])] *= rng.uniform(0.45, 0.9)
    darkest = log_uniform(rng, 0.01, 0.15)
    return np.asarray((darkest + (1 - darkest) * LEVELS) ** kept * yellow_stain(rng))


def washed_out_curves(rng: Random) -> Array:
    black = (rng.uniform(0.07, 0.3) + rng.normal(0, 0.08, 3)).clip(0, 0.55)
    white = (yellow_stain(rng) + rng.normal(0, 0.04, 3)).clip(0.6, 1.03)
    gamma = np.exp(rng.normal(-0.08, 0.15) + rng.normal(0, 0.1, 3))
    return np.asarray(black + (white - black) * LEVELS**gamma)


def scanner_levelled_curves(rng: Random) -> Array:
    """The scanner stretched the contrast but left the cast."""
    gamma = np.exp(rng.normal(0, 0.1) + rng.normal(0, 0.22, 3))
    black = rng.uniform(0, 0.12, 3)
    return np.asarray(black + (rng.uniform(0.8, 1.03, 3) - black) * LEVELS**gamma)


def any_cast(rng: Random) -> Array:
    absorbed, _ = CASTS[rng.choice(len(CASTS), p=[share for _, share in CASTS])]
    return np.asarray((absorbed + rng.normal(0, 0.13, 3)).clip(0, 1.1))


def strong_cast_curves(rng: Random) -> Array:
    """One dye has all but gone, and what is left of the others has stained the paper."""
    cast = any_cast(rng)
    kept = rng.uniform(0.65, 1.15) * (1 - rng.uniform(0.1, 0.65) * (1 - cast))
    darkest = log_uniform(rng, 0.005, 0.1)
    paper = np.exp(-cast * log_uniform(rng, 0.12, 1)) * rng.uniform(0.85, 1.02)
    return np.asarray((darkest + (1 - darkest) * LEVELS) ** kept * paper)


def slope(rng: Random, size: int) -> Array:
    """From about -1 on one side to 1 on the other."""
    x, y = coordinates(size)
    angle = rng.uniform(0, 2 * np.pi)
    return np.asarray(x * np.cos(angle) + y * np.sin(angle), np.float32)


def in_coloured_light(rng: Random, picture: Array) -> Array:
    """A print that was photographed by a window or under a lamp, more so on one side."""
    size = len(picture)
    unevenness = smooth_noise(rng, size, rng.uniform(size / 3, size)) * rng.uniform(0, 0.35)
    absorbance = any_cast(rng) * rng.uniform(0.08, 0.4)
    return np.asarray(picture * cv2.exp(-tinted(as_rgb(1 + unevenness), absorbance)))


def with_reflection(rng: Random, picture: Array) -> Array:
    """A glossy print mirrors the room, whose colour shows most in its darks."""
    size = len(picture)
    sheen = (0.5 + 0.6 * smooth_noise(rng, size, rng.uniform(size / 4, size))).clip(0, 1.5)
    room = (1 - any_cast(rng)) * rng.uniform(0.02, 0.14)
    return np.asarray(picture + tinted(as_rgb(sheen), room) * (1 - picture))


def photographed(rng: Random, picture: Array) -> Array:
    """A phone's picture of a print: dim, flattened by glare, and often lit by two lights."""
    glare = rng.uniform(0, 0.25)
    picture = in_coloured_light(rng, glare + (1 - glare) * picture)
    if rng.random() < 0.5:
        picture = with_reflection(rng, picture)
    if rng.random() < 0.5:
        picture = picture * cv2.exp(
            tinted(as_rgb(slope(rng, len(picture))), rng.normal(0, 0.04, 3))
        )
    return np.asarray(picture * rng.uniform(0.65, 1.1))


def mix_channels(rng: Random, picture: Array, deviation: float) -> Array:
    """Each channel leaks into the others, and grey stays grey."""
    leaks = rng.normal(0, deviation, (3, 3))
    return cv2.transform(picture, np.eye(3) + leaks - leaks.mean(1, keepdims=True))


def fade_unevenly(rng: Random, picture: Array, faded: Array) -> Array:
    """Light reaches one side of a framed print more than the other."""
    size = len(picture)
    exposure = smooth_noise(rng, size, rng.uniform(size / 3, size)) * rng.uniform(0.05, 0.25)
    return np.asarray(faded + as_rgb(exposure.clip(-0.5, 0.4)) * (faded - picture))


def fade_colours(rng: Random, picture: Array) -> Array:
    kinds = (dye_loss_curves, washed_out_curves, scanner_levelled_curves, strong_cast_curves)
    curves = kinds[rng.choice(len(kinds), p=[0.46, 0.25, 0.04, 0.25])](rng)
    if rng.random() < 0.15:
        curves = LEVELS + rng.uniform(0.6, 1) * (curves - LEVELS)
    faded = through_curves(drain_colour(picture, keep=min(1, rng.uniform(0.6, 1.15))), curves)
    if rng.random() < 0.2:
        faded = fade_unevenly(rng, picture, faded)
    if rng.random() < 0.2:
        # A scanner sees a little of each dye in every channel.
        faded = mix_channels(rng, faded, 0.06)
    return drain_colour(faded, keep=min(1, rng.uniform(0.8, 1.4)))


def with_blotches(rng: Random, picture: Array) -> Array:
    """Damp and leftover fixer turn ragged patches of a print deep yellow or brown."""
    size = len(picture)
    damp = fractal_noise(rng, size, log_uniform(rng, 8, size / 2)) - rng.uniform(0, 1.2)
    patches = (damp * log_uniform(rng, 1, 5)).clip(0, 1)
    absorbed = rng.uniform(0.15, 0.55) * np.array([rng.uniform(0, 0.2), rng.uniform(0.1, 0.5), 1])
    return np.asarray(picture * (1 - tinted(as_rgb(patches), absorbed)))


def vary_healthy(rng: Random, pixels: Array) -> Array:
    """Differences that need no correcting: exposure, warm or cool light, film's soft blacks."""
    warmth = rng.normal(0.012, 0.03) * np.array([1, 0.2, -1.3])
    light = warmth + rng.normal(0, 0.015, 3)
    gamma = log_uniform(rng, 0.9, 1.35) * np.exp(-1.5 * light)
    white = min(1.05, rng.uniform(0.78, 1.25)) * np.exp(0.5 * light)
    black = rng.uniform(0, 0.1) * (rng.random() < 0.55) * (1 + rng.normal(0, 0.15, 3))
    if rng.random() < FILM_SHARE:
        # Colour film, freshly printed, is warmer and softer than a digital camera's picture.
        amber = rng.uniform(0, 1) * np.array([0, rng.uniform(-0.1, 0.5), 1])
        black = rng.uniform(0.02, 0.15) * (1 - 0.9 * amber)
        white = rng.uniform(0.72, 1.1) * (1 - rng.uniform(0.05, 0.28) * amber)
        gamma = gamma * rng.uniform(1, 1.2)
    # Mixing the channels gives the same scene other colours, so it cannot be learnt by heart.
    recoloured = mix_channels(rng, pixels, 0.12)
    picture = drain_colour(to_float(recoloured), keep=rng.uniform(0.85, 1.3))
    return through_curves(picture, (black + (white - black) * LEVELS**gamma).clip(0, 1))


def as_scanned(rng: Random, picture: Array) -> Array:
    """A small, soft or grainy scan, as it looks once reduced for judging its colour."""
    size = len(picture)
    if rng.random() < 0.15:
        picture = blur(picture, rng.uniform(0.4, 1.2))
    if rng.random() < 0.25:
        # JPEG keeps colour more coarsely than brightness.
        brightness = as_rgb(luma(picture))
        picture = brightness + blur(picture - brightness, rng.uniform(0.4, 1.3))
    if rng.random() < 0.4:
        is_coloured = rng.random() < 0.6
        picture = picture + grain(rng, size, log_uniform(rng, 0.001, 0.008), is_coloured)
    if rng.random() < 0.1:
        picture = through_jpeg(picture, int(rng.integers(85, 98)))
    return picture
