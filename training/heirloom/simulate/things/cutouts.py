"""Real small things, cut from sound photos. Drawn ones lack their shading and their variety."""

from typing import NamedTuple

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    blur,
    coordinates,
    log_uniform,
    luma,
    paint,
    resize,
    to_float,
    wandering,
)
from heirloom.library import Kind, Library
from heirloom.simulate.things.worn import BADGE_PLACES, Face

SEARCH_SIDE = 400
SMALLEST_SIDE = 6
# Lower than a badge: the chest and a waistcoat.
DRESS_PLACES = ((0, 3), (0, 3.8), (-1.1, 3.6), (1.1, 3.6))


class Cutout(NamedTuple):
    picture: Array
    coverage: Array


def boldest_place(picture: Array, side: int) -> tuple[int, int]:
    """The corner of the square whose middle stands out most from a calm rim."""
    brightness = luma(picture)
    busyness = np.abs(brightness - blur(brightness, side / 8))
    boldness = blur(busyness, side / 6) - 1.5 * blur(busyness, side / 2)
    half = side // 2 + 1
    inner = boldness[half:-half, half:-half]
    return divmod(int(inner.argmax()), inner.shape[1])


def cut_out(rng: Random, library: Library, wanted_side: float) -> Cutout:
    """Modern photos only, since what stands out in an old one may be damage."""
    photo = library.pick(rng, {Kind.SCENE: 1})
    picture = to_float(resize(photo.pixels, SEARCH_SIDE, SEARCH_SIDE))
    side = round(log_uniform(rng, 16, 64))
    top, left = boldest_place(picture, side)
    thing = picture[top : top + side, left : left + side]

    distance = np.hypot(*coordinates(side))
    ground = np.median(thing[distance > 0.9], axis=0)
    apart = blur(np.abs(thing - ground).max(2), side / 30)
    coverage = (4 * apart / (apart.max() + 1e-6) - 0.8).clip(0, 1) * (5 * (1 - distance)).clip(0, 1)
    size = max(SMALLEST_SIDE, round(wanted_side))
    return Cutout(resize(thing, size, size), resize(coverage.astype(np.float32), size, size))


def laid_on(picture: Array, thing: Cutout, centre: Array, degrees: float) -> Array:
    middle = np.full(2, len(thing.picture) / 2)
    placing = cv2.getRotationMatrix2D(middle.tolist(), degrees, 1)
    placing[:, 2] = placing[:, 2] + centre - middle
    size = picture.shape[1::-1]
    laid = cv2.warpAffine(thing.picture, placing, size, borderMode=cv2.BORDER_REPLICATE)
    return paint(picture, laid, cv2.warpAffine(thing.coverage, placing, size))


def place_on(rng: Random, face: Face, places: tuple[tuple[float, float], ...]) -> Array:
    return face.at(*rng.normal(places[rng.integers(len(places))], 0.35))


def with_brooch(rng: Random, library: Library, picture: Array, face: Face) -> Array:
    """Or a badge, a medal or a buttonhole."""
    thing = cut_out(rng, library, face.eye_gap * log_uniform(rng, 0.3, 1.3))
    centre = place_on(rng, face, (*BADGE_PLACES, *DRESS_PLACES))
    return laid_on(picture, thing, centre, rng.uniform(0, 360))


def with_row(rng: Random, library: Library, picture: Array, face: Face) -> Array:
    """One thing again and again: buttons when far apart, and a chain or braid when close."""
    thing = cut_out(rng, library, face.eye_gap * log_uniform(rng, 0.15, 0.7))
    is_close = rng.random() < 0.6
    step = len(thing.picture) * (rng.uniform(0.4, 0.8) if is_close else rng.uniform(1.3, 3))
    count = int(rng.integers(6, 18) if is_close else rng.integers(2, 6))
    first_heading = rng.uniform(0, np.pi) if is_close else rng.normal(np.pi / 2, 0.15)
    headings = first_heading + (0.5 if is_close else 0.05) * wandering(rng, count, 8)
    steps = step * np.stack([np.cos(headings), np.sin(headings)], 1)
    centres = place_on(rng, face, DRESS_PLACES) + np.cumsum(steps, 0) - steps.sum(0) / 3
    for centre, heading in zip(centres, headings, strict=True):
        picture = laid_on(picture, thing, centre, -np.degrees(heading))
    return picture


def with_real_things(rng: Random, library: Library, picture: Array, face: Face) -> Array:
    for _ in range(rng.integers(2, 6)):
        picture = (with_brooch if rng.random() < 0.5 else with_row)(rng, library, picture, face)
    return picture
