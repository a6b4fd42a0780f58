"""Colour on a print: stains, which should go, and toning and hand tinting, which should stay."""

import cv2
import numpy as np

from heirloom.arrays import (
    LUMA_WEIGHTS,
    Array,
    Random,
    as_rgb,
    blur,
    coordinates,
    log_uniform,
    luma,
    paint,
    ragged_noise,
)
from heirloom.simulate.ageing import ToneCurve, tinted
from heirloom.simulate.fading import LEVELS, slope, through_curves, yellow_stain
from heirloom.simulate.shapes import envelope, top_share

SKIN_HUE = -0.65  # radians, on the circle where red is 0 and blue a quarter turn
# What each stain absorbs of red, green and blue, with its weight.
STAINS = (
    ((0.05, 0.2, 1), 0.4),  # yellow fixer
    ((0.45, 0.7, 1), 0.25),  # brown damp
    ((0.1, 0.6, 1), 0.15),  # rust
    ((0, 1, 0.7), 0.1),  # pink
    ((1, 0.4, 0.3), 0.05),  # blue-green
    ((0.6, 0.2, 1), 0.05),  # green mould
)


def toned(rng: Random, brightness: Array) -> Array:
    warmth = rng.uniform(-0.06, 0.35) * np.array(
        [-1, rng.uniform(-0.6, 0.6), rng.uniform(0.4, 1.2)]
    )
    gamma = np.exp(warmth * (rng.random() < 0.75) + rng.normal(0, 0.04, 3))
    paper = yellow_stain(rng) ** rng.uniform(0, 2)
    curves = ToneCurve.random(rng).table().clip(0, 1)[:, None] ** gamma * paper
    split_toning = np.sin(LEVELS * rng.uniform(3, 9) + rng.uniform(0, 7)) * rng.normal(0, 0.012, 3)
    return through_curves(as_rgb(brightness), curves + split_toning)


def cyanotype(rng: Random, brightness: Array) -> Array:
    """Prussian blue holds back red most, so the picture is bluer than its paper."""
    absorbance = np.array([1, rng.uniform(-0.15, 0.3), -1]) * rng.uniform(0.25, 0.8)
    fog = np.exp(-rng.uniform(0, 0.2) * (absorbance - absorbance.min()))
    paper = fog * yellow_stain(rng) ** rng.uniform(0, 0.6)
    levels = ToneCurve.random(rng).table().clip(0.02, 1)[:, None]
    darkest = rng.uniform(0.03, 0.2)
    curves = (darkest + (1 - darkest) * levels) ** np.exp(absorbance) * paper
    return through_curves(as_rgb(brightness), curves)


def hand_tint(rng: Random, picture: Array) -> Array:
    """The colour that a colourist adds: flat washes on skin, on a few things, or on everything."""
    colour = blur(picture - as_rgb(luma(picture)), log_uniform(rng, 0.4, 1.8))
    hue = np.arctan2(colour[..., 2], colour[..., 0])
    vividness = np.hypot(colour[..., 2], colour[..., 0])
    chosen = np.full_like(hue, rng.random() < 0.15)
    others = rng.uniform(-np.pi, np.pi, rng.integers(0, 3))
    for wanted in (SKIN_HUE, *others) if rng.random() < 0.8 else others:
        chosen = np.maximum(chosen, np.cos(hue - np.float32(wanted)) > 0.8)
    washes = blur(chosen * (vividness > rng.uniform(0.015, 0.05)), 0.8)
    flattened = colour * as_rgb(washes * (0.1 / (vividness + 0.05)) ** rng.uniform(0, 0.7))
    return np.asarray(flattened * rng.uniform(0.35, 1.3), np.float32)


def blot(rng: Random, size: int) -> Array:
    """A single drop or smear."""
    x, y = coordinates(size)
    across, down = rng.uniform(-0.9, 0.9, 2).astype(np.float32)
    radius = log_uniform(rng, 0.06, 0.5)
    reach = np.hypot((x - across) * log_uniform(rng, 0.6, 1.6), y - down) / radius
    reach += rng.uniform(0.05, 0.3) * ragged_noise(rng, size, radius * size / 2, 0.55)
    return np.asarray(((1 - reach) / log_uniform(rng, 0.1, 0.9)).clip(0, 1))


def patches(rng: Random, size: int) -> Array:
    field = ragged_noise(rng, size, log_uniform(rng, 3, size / 2), rng.uniform(0.35, 0.85))
    field = field + rng.uniform(0.3, 1) * envelope(rng, size)
    return top_share(field, log_uniform(rng, 0.02, 0.65), log_uniform(rng, 0.25, 5))


def stain_density(rng: Random, size: int) -> Array:
    density = (blot if rng.random() < 0.15 else patches)(rng, size)
    if rng.random() < 0.2:
        # Water leaves a tide line.
        density = (0.6 * density + 1.6 * density * (1 - density)).clip(0, 1)
    return density


def tarnished(rng: Random, picture: Array) -> Array:
    """Tarnish and uneven light tint a print in drifting hues, and its darks unlike its lights."""
    size, brightness = len(picture), luma(picture)
    for weight in (brightness, 1 - brightness):
        field = ragged_noise(rng, size, log_uniform(rng, size / 5, size), rng.uniform(0.2, 0.6))
        if rng.random() < 0.25:
            field = np.sin(field * rng.uniform(1, 3) + 0.5 * envelope(rng, size))
        tint = rng.normal(0, log_uniform(rng, 0.008, 0.07), 3)
        picture = picture + tinted(as_rgb(field * weight), tint - tint @ LUMA_WEIGHTS)
    return picture


def with_fringes(rng: Random, picture: Array) -> Array:
    """A lens or a scanner's sensor puts colour on every edge, which says nothing of the print."""
    shift = np.hstack([np.eye(2), rng.normal(0, 0.15, (2, 1))])
    channels = list(cv2.split(picture.astype(np.float32)))
    moved = int(rng.integers(3))
    size = channels[moved].shape
    channels[moved] = cv2.warpAffine(channels[moved], shift, size, borderMode=cv2.BORDER_REFLECT)
    return np.dstack(channels)


def spill(rng: Random, size: int) -> Array:
    """Where a liquid has lain: in a few drops, in ragged patches, or seeping in from one side."""
    draw = rng.random()
    if draw < 0.45:
        return np.asarray(np.max([blot(rng, size) for _ in range(rng.integers(2, 7))], 0))
    field = ragged_noise(rng, size, log_uniform(rng, size / 12, size / 2), rng.uniform(0.25, 0.6))
    field = field + (rng.uniform(2, 6) * slope(rng, size) if draw < 0.75 else envelope(rng, size))
    return top_share(field, rng.uniform(0.05, 0.35), log_uniform(rng, 0.15, 2))


def with_tide_line(rng: Random, density: Array) -> Array:
    """Water carries dirt to its edge as it dries."""
    wet = blur((density > rng.uniform(0.2, 0.6)).astype(np.float32), 0.5)
    rim = 2 * wet * (1 - blur(wet, log_uniform(rng, 0.8, 4)))
    return np.asarray(wet * rng.uniform(0.15, 0.8) + rim * rng.uniform(0.5, 1.3))


def spilt_on(rng: Random, picture: Array) -> Array:
    """Stains that leave the silver or the dyes alone: they lie across whatever the print shows."""
    for _ in range(rng.integers(1, 3)):
        yellow_to_brown = np.array([0.02, 0.2, 1]) + rng.random() * np.array([0.3, 0.4, 0])
        absorbed = yellow_to_brown if rng.random() < 0.85 else np.array([0, 1, 0.6])  # pink
        absorbance = (absorbed + rng.normal(0, 0.04, 3)) * rng.uniform(0.2, 0.8)
        density = spill(rng, len(picture))
        if rng.random() < 0.35:
            density = with_tide_line(rng, density)
        if rng.random() < 0.75:
            picture = picture * cv2.exp(-tinted(as_rgb(density), absorbance))
        else:
            picture = under_deposit(rng, picture, absorbance, density)
    return picture


def under_deposit(rng: Random, picture: Array, absorbance: Array, density: Array) -> Array:
    """A deposit lies over the picture, so it shows in the shadows too."""
    deposit = np.exp(-2.5 * absorbance).clip(0, 1) * rng.uniform(0.5, 0.9)
    return paint(picture, deposit.astype(np.float32), density * rng.uniform(0.1, 0.35))


def stained(rng: Random, picture: Array) -> Array:
    for _ in range(rng.integers(1, 4)):
        absorbed, _ = STAINS[rng.choice(len(STAINS), p=[share for _, share in STAINS])]
        absorbance = (np.array(absorbed) + rng.normal(0, 0.08, 3)) * log_uniform(rng, 0.07, 1.4)
        density = stain_density(rng, len(picture))
        if rng.random() < 0.25:
            # Where the emulsion is thin, the stain takes unevenly, and so it follows the picture.
            detail = luma(picture) - blur(luma(picture), rng.uniform(1.5, 8))
            density = (density * (1 + detail * rng.normal(0, 6))).clip(0, 1.3)
        if rng.random() < 0.45:
            # Some stains change the silver itself, so they show in one range of tones.
            tone = (luma(picture) - rng.uniform(0.2, 0.9)) / rng.uniform(0.2, 0.5)
            density = density * np.exp(-(tone**2))
        if rng.random() < 0.5:
            # Silver that has turned yellow is no darker than it was.
            absorbance = absorbance - (absorbance @ LUMA_WEIGHTS) * rng.uniform(0.3, 1.3)
        if rng.random() < 0.7:
            picture = picture * cv2.exp(-tinted(as_rgb(density), absorbance))
        else:
            picture = under_deposit(rng, picture, absorbance, density)
    # A scanner, or whoever edits the scan, makes up for a print that has grown dark.
    return np.asarray(
        picture * (0.95 / max(float(np.quantile(picture[::4, ::4], 0.99)), 0.4)) ** rng.random()
    )
