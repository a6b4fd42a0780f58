"""A sound print: a photo, framed and toned as old ones are, with things that resemble damage."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import (
    LUMA_WEIGHTS,
    Array,
    Random,
    as_rgb,
    blur,
    largest_gap,
    log_uniform,
    luma,
    resize,
    to_float,
)
from heirloom.face_labels import sitter_of
from heirloom.library import Kind, Photo
from heirloom.simulate.ageing import (
    ToneCurve,
    drain_colour,
    in_harsh_light,
    mottled,
    print_tint,
    sharpen,
    tinted,
)
from heirloom.simulate.fading import fade_colours, with_blotches
from heirloom.simulate.lookalikes import add_lookalike, add_outfit
from heirloom.simulate.mounts import vignetted, with_margin
from heirloom.simulate.things.worn import Face

MONOCHROME_SHARE = 0.68
NEGATIVE_SHARE = 0.08
LARGEST_ENLARGEMENT = 1.5


@dataclass(frozen=True)
class Print:
    picture: Array
    face: Face | None
    is_monochrome: bool
    has_margin: bool
    is_old: bool
    keepsakes: Array  # how far each pixel stands out as a thing that damage could be taken for
    has_weather: bool = False


def without_specks(pixels: Array) -> Array:
    """Old photos are dusty. Left unlabelled, their dust would teach that real dust is picture."""
    smooth = cv2.medianBlur(pixels, 5)
    departure = cv2.absdiff(luma(pixels), luma(smooth))
    unrest = cv2.morphologyEx(luma(smooth), cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    usual = cv2.blur(departure, (17, 17)).astype(np.float32)
    is_speck = (departure > 3 * usual + 7) & (departure > unrest)
    specks = cv2.dilate(is_speck.astype(np.uint8), np.ones((3, 3), np.uint8))
    return cv2.copyTo(smooth, specks, pixels.copy())


def framed(rng: Random, photo: Photo, size: int) -> tuple[Array, Face | None]:
    """A large part of the photo, so that damage has its true size against a face."""
    height, width = photo.pixels.shape[:2]
    shortest = min(height, width)
    least = min(shortest, max(0.35 * shortest, size / LARGEST_ENLARGEMENT))
    span = round(min(shortest, rng.uniform(least, 1.2 * shortest)))
    left, top = (int(rng.integers(side - span + 1)) for side in (width, height))
    face = sitter_of(photo)
    if face:
        corner = face.bridge - span * rng.uniform((0.3, 0.2), (0.7, 0.5))
        left, top = corner.clip(0, (width - span, height - span)).astype(int)
        face = Face(face.bridge - (left, top), face.eye_gap).scaled(size / span)
    window = photo.pixels[top : top + span, left : left + span]
    pixels = resize(without_specks(window) if photo.is_old else window, size, size)
    if rng.random() < 0.5:
        pixels = cv2.flip(pixels, 1)
        face = face and Face(np.array([size - 1 - face.bridge[0], face.bridge[1]]), face.eye_gap)
    return to_float(pixels), face


def with_lookalikes(rng: Random, picture: Array, face: Face | None) -> Array:
    if face and rng.random() < 0.8:
        picture = add_outfit(rng, picture, face)
    if rng.random() < 0.55:
        for _ in range(rng.integers(1, 5)):
            picture = add_lookalike(rng, picture)
    return picture


def aged(rng: Random, picture: Array, is_monochrome: bool) -> Array:
    if rng.random() < 0.17:
        picture = in_harsh_light(rng, picture)
    if rng.random() < 0.3:
        picture = blur(picture, log_uniform(rng, 0.5, 2.5))
    elif rng.random() < 0.4:
        picture = sharpen(picture, rng.uniform(0.3, 1.2))
    if rng.random() < 0.2:
        picture = mottled(rng, picture)
    if not is_monochrome:
        if rng.random() < 0.3:
            return fade_colours(rng, picture)
        return ToneCurve.random(rng)(drain_colour(picture, keep=min(1, rng.uniform(0.4, 1.5))))
    # Old films saw colours very differently from one another.
    grey = as_rgb(cv2.transform(picture, rng.dirichlet(6 * LUMA_WEIGHTS)[None]))
    toned = tinted(
        ToneCurve.random(rng)(grey.clip(0, 1) ** log_uniform(rng, 0.7, 1.3)), print_tint(rng)
    )
    return with_blotches(rng, toned) if rng.random() < 0.08 else toned


def as_print(rng: Random, photo: Photo, plain: Array, picture: Array, face: Face | None) -> Print:
    """`plain` is the picture without the things that were laid on it."""
    picture = picture.clip(0, 1)
    brightness = luma(picture)
    pale_details = (cv2.blur(brightness, (5, 5)) - cv2.blur(brightness, (25, 25))).clip(0)
    keepsakes = largest_gap(picture, plain) + pale_details
    if rng.random() < (0.12 if photo.is_portrait else 0.02):
        picture = vignetted(rng, picture)
    has_printed_margin, is_mounted = rng.random(2) < (0.1, 0.14)
    if has_printed_margin:
        picture = with_margin(rng, picture)
    is_monochrome = rng.random() < MONOCHROME_SHARE
    if not photo.is_old or rng.random() < 0.6:
        picture = aged(rng, picture, is_monochrome)
    if is_mounted:
        picture = with_margin(rng, picture)
    has_margin = bool(has_printed_margin or is_mounted)
    picture = picture.clip(0, 1).astype(np.float32)
    return Print(picture, face, is_monochrome, has_margin, photo.is_old, keepsakes)


def sound_print(rng: Random, photo: Photo, size: int) -> Print:
    plain, face = framed(rng, photo, size)
    if photo.kind is Kind.SCENE and rng.random() < NEGATIVE_SHARE:
        # In a negative, every twig and shadow line is a light mark that is not damage.
        plain = 1 - plain
    return as_print(rng, photo, plain, with_lookalikes(rng, plain, face), face)
