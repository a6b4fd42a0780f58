"""The other side of a face. It follows the engine's faces/axis.ts and fill/other-side.ts."""

from typing import NamedTuple

import cv2
import numpy as np

from heirloom.arrays import Array, Random, nearest_whole, to_bytes, to_float
from heirloom.simulate.things.worn import Face

SAMPLE_SIDE = 40
# In eye gaps: the middle of the face below the bridge, and half of its width and height.
MIDDLE, HALF_WIDTH, HALF_HEIGHT = 0.35, 1.05, 1.35
REACH = 0.85
SHIFTS, TILTS = np.arange(-12, 13) * 0.025, np.arange(-6, 7) * 0.05
SHADING_REACH = 5
ACROSS = ((2 * np.arange(SAMPLE_SIDE) + 1) / SAMPLE_SIDE - 1) * REACH
# Added up step by step as in the engine, where rounding decides whether the last row counts.
STEPS_DOWN = np.cumsum([-REACH, *[2 * REACH / SAMPLE_SIDE] * SAMPLE_SIDE])
DOWN = STEPS_DOWN[STEPS_DOWN < REACH, None]


class Axis(NamedTuple):
    """A face's middle, and the tilt of the line through it in radians clockwise from upright."""

    x: float
    y: float
    eye_gap: float
    tilt: float = 0


def sound_brightness(photo: Array, damage: Array) -> Array:
    """Of a photo in bytes, and -1 where it is damaged."""
    return np.where(damage > 0, -1, (photo @ np.array([77, 150, 29]) + 128) >> 8)


def unlikeness(brightness: Array, axis: Axis) -> float:
    height, width = brightness.shape
    cos, sin = np.cos(axis.tilt) * axis.eye_gap, np.sin(axis.tilt) * axis.eye_gap
    columns = nearest_whole(axis.x + ACROSS * cos - DOWN * sin).clip(0, width - 1)
    rows = nearest_whole(axis.y + ACROSS * sin + DOWN * cos).clip(0, height - 1)
    levels = brightness[rows, columns]
    is_sound = levels >= 0

    def sum_nearby(values: Array) -> Array:
        window, edge = (2 * SHADING_REACH + 1, 1), cv2.BORDER_CONSTANT
        return cv2.boxFilter(values.astype(float), -1, window, normalize=False, borderType=edge)

    features = levels - sum_nearby(levels * is_sound) / sum_nearby(is_sound).clip(1)
    is_counted = (is_sound & is_sound[:, ::-1])[:, : SAMPLE_SIDE // 2]
    left, right = (
        side[:, : SAMPLE_SIDE // 2][is_counted] for side in (features, features[:, ::-1])
    )
    return float((1 + np.square(left - right).sum()) / (1 + (left**2 + right**2).sum()))


def align_face(brightness: Array, face: Axis) -> Axis:
    """Moves the face's middle onto the line about which it is most alike."""
    tries = [
        face._replace(x=face.x + shift * face.eye_gap, tilt=tilt)
        for shift in SHIFTS
        for tilt in TILTS
    ]
    return min(tries, key=lambda axis: unlikeness(brightness, axis))


def other_side(brightness: Array, axis: Axis) -> Array:
    """In bytes: mirrored brightness within the face, and 0 outside it and where that is damaged."""
    height, width = brightness.shape
    rows, columns = np.indices(brightness.shape)
    down = (rows - axis.y) / (HALF_HEIGHT * axis.eye_gap)
    reach = HALF_WIDTH * axis.eye_gap * np.sqrt((1 - down**2).clip(0))
    is_in_face = (columns >= axis.x - reach) & (columns < axis.x + reach)

    cos, sin = np.cos(axis.tilt), np.sin(axis.tilt)
    aside = (columns - axis.x) * cos + (rows - axis.y) * sin
    x, y = nearest_whole(columns - 2 * aside * cos), nearest_whole(rows - 2 * aside * sin)
    is_in_photo = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    levels = brightness[y.clip(0, height - 1), x.clip(0, width - 1)]
    return np.where(is_in_face & is_in_photo & (levels >= 0), levels.clip(1), 0).astype(np.uint8)


def mirror_plane(rng: Random, scan: Array, damage: Array, face: Face) -> Array:
    """The filler's third input, from an axis that is a little off, so that it learns to doubt."""
    brightness = sound_brightness(to_bytes(scan), damage)
    x, y = face.at(0, MIDDLE)
    axis = align_face(brightness, Axis(x, y, face.eye_gap))
    x, y = rng.normal([axis.x, axis.y], 0.015 * face.eye_gap)
    return to_float(other_side(brightness, Axis(x, y, face.eye_gap, rng.normal(axis.tilt, 0.015))))
