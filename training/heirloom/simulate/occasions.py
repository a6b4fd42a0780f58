"""Kinds of print that the photos lack, and in which real things are most like dust."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from heirloom.arrays import Array, Random, as_rgb, blur, log_uniform, paint, resize, to_float
from heirloom.face_labels import SMALLEST_SITTER, face_boxes, labelling_copy, sitter_of
from heirloom.library import Kind, Library, Photo
from heirloom.simulate.lookalikes import add_thing
from heirloom.simulate.mounts import card_colour
from heirloom.simulate.prints import Print, as_print, framed, without_specks
from heirloom.simulate.scans import FEATURES
from heirloom.simulate.things import captions, writing
from heirloom.simulate.things.shade import backlit, glaring, with_dark_foreground
from heirloom.simulate.things.weather import has_open_sky, night_sky, with_weather
from heirloom.simulate.things.worn import Face

SCENES = {Kind.SCENE: 0.7, Kind.OLD: 0.3}
SITTERS = {Kind.PORTRAIT: 0.45, Kind.OLD_PORTRAIT: 0.55}
SNAPSHOTS = {Kind.SCENE: 0.75, Kind.OLD: 0.15, Kind.PORTRAIT: 0.1}
HANDS = (captions.caption, writing.handwriting, writing.signature)
NOSE = (0, 0.6)
TRIES_FOR_SKY = 40
SKY_ALONE_SHARE = 0.2


def with_small_sitter(rng: Random, library: Library, picture: Array, at: Face) -> Array | None:
    """None if the portrait that was drawn shows no face."""
    photo = library.pick(rng, SITTERS)
    face = sitter_of(photo)
    if not face:
        return None
    scale, size = at.eye_gap / face.eye_gap, len(picture)
    height, width = photo.pixels.shape[:2]
    pixels = without_specks(photo.pixels) if photo.is_old else photo.pixels
    bust = to_float(resize(pixels, round(width * scale), round(height * scale)))
    bridge = face.bridge * scale
    placing = cv2.getRotationMatrix2D(bridge.tolist(), rng.normal(0, 9), 1)
    placing[:, 2] = placing[:, 2] + at.bridge - bridge
    laid = cv2.warpAffine(bust, placing, (size, size), borderMode=cv2.BORDER_REPLICATE)
    across, down = (np.arange(size) - at.bridge[:, None]) / at.eye_gap
    reach = np.hypot(across[None] / 2.6, (down[:, None] - 1) / 4)
    return paint(picture, laid, ((1 - reach) * 3).clip(0, 1))


def bleached(rng: Random, picture: Array) -> Array:
    """Flash or sun burns a small face out, until its eyes and nostrils are only dots."""
    burnt = np.tanh(picture * np.float32(rng.uniform(1.6, 3.2)))
    return np.asarray(1 - (1 - burnt) * np.float32(rng.uniform(0.55, 1)))


def group(rng: Random, library: Library, size: int) -> Print:
    scene = library.pick(rng, SCENES)
    picture = blur(framed(rng, scene, size)[0], log_uniform(rng, 1, 12))
    features, eye_gap = np.zeros((size, size), np.float32), log_uniform(rng, 8, 26)
    rows, columns = (max(1, min(3, int(size / eye_gap / gaps))) for gaps in (7, 5))
    for row, column in np.ndindex(rows, columns):
        bridge = size * (np.array([column, row]) + rng.uniform(0.3, 0.7, 2)) / (columns, rows)
        face = Face(bridge, eye_gap * rng.uniform(0.8, 1.2))
        with_sitter = with_small_sitter(rng, library, picture, face)
        if with_sitter is None:
            continue
        picture = with_sitter
        for feature in (*FEATURES, NOSE):
            cv2.circle(features, face.at(*feature).astype(int).tolist(), round(eye_gap / 3), 1, -1)
    if rng.random() < 0.55:
        picture = bleached(rng, picture)
    sound = as_print(rng, scene, picture, picture, None)
    return replace(sound, keepsakes=np.maximum(sound.keepsakes, features))


def is_outdoors(photo: Photo) -> bool:
    grey, _ = labelling_copy(photo)
    return has_open_sky(as_rgb(grey)) and not face_boxes(grey, SMALLEST_SITTER)


def weather(rng: Random, library: Library, size: int) -> Print:
    scenes = (library.pick(rng, SCENES) for _ in range(TRIES_FOR_SKY))
    outdoors = next(filter(is_outdoors, scenes), None)
    scene = outdoors or library.pick(rng, SCENES)
    if outdoors and rng.random() > SKY_ALONE_SHARE:
        picture = with_weather(rng, framed(rng, outdoors, size)[0])
    else:
        picture = night_sky(rng, size)
    return replace(as_print(rng, scene, picture, picture, None), has_weather=True)


def inscribed(rng: Random, library: Library, size: int) -> Print:
    """A postcard's margin, with writing that is crowded against its edge."""
    scene = library.pick(rng, SCENES)
    plain, _ = framed(rng, scene, size)
    is_margin = np.arange(size)[:, None] > size * rng.uniform(0.55, 0.85)
    plain = paint(plain, card_colour(rng), blur(np.tile(is_margin, size).astype(np.float32), 0.8))
    picture, side = plain.copy(), size // 2
    for left in (0, size // 4, size - side):
        window = np.s_[size - side :, left : left + side]
        for hand in rng.integers(len(HANDS), size=2):
            picture[window] = add_thing(rng, picture[window], HANDS[hand], light_chance=0.1)
    return as_print(rng, scene, plain, picture, None)


def in_hard_light(rng: Random, library: Library, size: int) -> Print:
    scene = library.pick(rng, SNAPSHOTS)
    plain, face = framed(rng, scene, size)
    draw = rng.random()
    if draw < 0.4:
        picture = with_dark_foreground(rng, library, plain)
    else:
        picture = backlit(rng, plain) if draw < 0.7 else glaring(rng, plain)
    if rng.random() < 0.4:
        # Ageing would lift the black and dull the white, as it does not on a well kept print.
        return Print(picture, face, False, False, scene.is_old, np.zeros_like(picture[..., 0]))
    return as_print(rng, scene, picture, picture, face)


Occasion = Callable[[Random, Library, int], Print]
# Each with its share of all prints.
OCCASIONS: tuple[tuple[Occasion, float], ...] = (
    (group, 0.11),
    (weather, 0.1),
    (inscribed, 0.04),
    (in_hard_light, 0.2),
)


def draw_occasion(rng: Random) -> Occasion | None:
    ends = np.cumsum([share for _, share in OCCASIONS])
    place = int(np.searchsorted(ends, rng.random()))
    return OCCASIONS[place][0] if place < len(OCCASIONS) else None
