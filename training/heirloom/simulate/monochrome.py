"""A monochrome print as it reaches the scanner: toned, perhaps tinted, and stained."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from heirloom.arrays import Array, Random, as_rgb, luma, paint
from heirloom.simulate.fading import (
    LEVELS,
    fade_unevenly,
    in_coloured_light,
    photographed,
    strong_cast_curves,
    through_curves,
)
from heirloom.simulate.mounts import beyond_outline, vignetted, with_margin
from heirloom.simulate.plates import dim_plate, ringed
from heirloom.simulate.staining import (
    cyanotype,
    hand_tint,
    spilt_on,
    stained,
    tarnished,
    toned,
    with_fringes,
)

CYANOTYPE_SHARE = 0.1
PLATE_SHARE, BLEACHED_SHARE, RECOPIED_SHARE = 0.12, 0.12, 0.18
VISIBLE_TINT = 0.015
# With more colour than this beyond its toning, an old photo is in colour or in a gilt case.
MOST_STRAY_COLOUR = 0.028


class Monochrome(NamedTuple):
    scan: Array
    darkening: Array  # what its stains took of light
    own_colour: Array  # from 0 to 1
    is_cyanotype: bool


def _aged(
    rng: Random,
    sound: Array,
    own_colour: Array,
    stained_share: float,
    is_cyanotype: bool = False,
    stain: Callable[[Random, Array], Array] = stained,
) -> Monochrome:
    scan = stain(rng, sound) if rng.random() < stained_share else sound
    exposure = float(np.median((luma(scan[::4, ::4]) + 0.01) / (luma(sound[::4, ::4]) + 0.01)))
    darkening = exposure * luma(sound) - luma(scan)
    if rng.random() < 0.3:
        scan = tarnished(rng, scan)
    if rng.random() < 0.4:
        scan = with_fringes(rng, scan)
    if rng.random() < 0.4 and not is_cyanotype:
        lit = (photographed if rng.random() < 0.6 else in_coloured_light)(rng, scan)
        darkening *= luma(lit).std() / (luma(scan).std() + 1e-6)
        scan = lit
    return Monochrome(scan, darkening, own_colour, is_cyanotype)


def _plate(rng: Random, picture: Array) -> Monochrome:
    no_colour = np.zeros_like(picture[..., 0])
    return _aged(rng, dim_plate(rng, picture), no_colour, 0.8, stain=ringed)


def _bleached(rng: Random, picture: Array) -> Array:
    """Fading silver turns yellow-brown, and the highlights go first."""
    warmth = np.exp(rng.uniform(0.1, 0.5) * np.array([-1, rng.uniform(-0.4, 0.1), 1]))
    lifted = rng.uniform(0.1, 0.45)
    levels = (lifted + (rng.uniform(1, 1.25) - lifted) * LEVELS).clip(0, 1)
    return through_curves(picture, levels ** (warmth * rng.uniform(0.6, 1)))


def _recopied(rng: Random, picture: Array) -> Array:
    """A copy on colour paper, whose dyes have since faded as a colour print's do."""
    return fade_unevenly(rng, picture, through_curves(picture, strong_cast_curves(rng)))


def _in_gilt_case(rng: Random, picture: Array) -> tuple[Array, Array]:
    """Also where the case is."""
    case = (beyond_outline(rng, len(picture), rng.uniform(0.15, 0.35)) + 1).clip(0, 1)
    gilt = np.array([1, rng.uniform(0.55, 0.8), rng.uniform(0.15, 0.4)], np.float32)
    shine = as_rgb(luma(picture).T * rng.uniform(0.2, 0.6) + rng.uniform(0.25, 0.45))
    return paint(picture, shine * gilt, case), case


def _untinted(rng: Random, sound: Array, grey: Array) -> Monochrome:
    no_colour = np.zeros_like(grey[..., 0])
    if rng.random() < PLATE_SHARE:
        return _plate(rng, sound)
    if rng.random() < BLEACHED_SHARE:
        return _aged(rng, _bleached(rng, grey), no_colour, 0.5)
    if rng.random() < RECOPIED_SHARE:
        return _aged(rng, _recopied(rng, sound), no_colour, 0.4)
    # A few drops on an otherwise clean print are what looks most like hand tinting.
    return _aged(rng, sound, no_colour, 0.8, stain=spilt_on if rng.random() < 0.4 else stained)


def monochrome_print(rng: Random, picture: Array, is_tinted: bool) -> Monochrome:
    """Tinting takes its washes from the picture's colours."""
    if rng.random() < 0.25:
        picture = (vignetted if rng.random() < 0.4 else with_margin)(rng, picture)
    brightness = luma(picture)
    no_colour = np.zeros_like(brightness)
    if not is_tinted and rng.random() < CYANOTYPE_SHARE:
        return _aged(rng, cyanotype(rng, brightness), no_colour, 0.3, is_cyanotype=True)
    sound = toned(rng, brightness)
    if not is_tinted:
        return _untinted(rng, sound, as_rgb(brightness))
    if rng.random() < 0.08:
        return _aged(rng, *_in_gilt_case(rng, sound), 0.3)
    tint = hand_tint(rng, picture)
    return _aged(rng, sound + tint, (np.abs(tint).max(2) / VISIBLE_TINT - 0.5).clip(0, 1), 0.45)


def stray_colour(picture: Array) -> float:
    """The deviation of the colour that does not follow from brightness."""
    colours = picture[::3, ::3].reshape(-1, 3).astype(np.float64)
    powers = np.vander(colours.mean(1), 4)
    toning, *_ = np.linalg.lstsq(powers, colours)
    return float((colours - powers @ toning).std())


def old_print(rng: Random, picture: Array) -> Monochrome:
    """A real old photo in its own tones, whose toning and yellowing no simulator knows."""
    grey = as_rgb(luma(picture))
    is_toned = np.abs(picture - grey).mean() > 0.003 and stray_colour(picture) < MOST_STRAY_COLOUR
    if not is_toned:
        return monochrome_print(rng, grey, is_tinted=False)
    deepened = grey + (picture - grey) * rng.uniform(0.8, 2)
    if rng.random() < PLATE_SHARE:
        return _plate(rng, deepened)
    stain = spilt_on if rng.random() < 0.5 else stained
    return _aged(rng, deepened, np.zeros_like(grey[..., 0]), 0.45, stain=stain)
