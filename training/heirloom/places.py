"""The model-labelled places on real prints that validation.tsv lists."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import cv2
import numpy as np

from heirloom.arrays import Array, luma
from heirloom.listing import read_rows

# The ground around a mark is the median over this share of the photo's side.
GROUND_SHARE = 0.04
# Of the boldest departure from the ground in a box.
STANDING_OUT = 0.4


class Truth(StrEnum):
    KEEP = "keep"  # whatever stands out in the box is real
    MARKS = "marks"  # whatever stands out in it is damage
    LOSS = "loss"  # all of it is damage
    PLAIN = "plain"  # it was once smooth, so its unevenness is wear
    TEXTURE = "texture"  # its faint detail is real: hair, cloth or grass


@dataclass(frozen=True)
class Place:
    file: str
    truth: Truth
    box: tuple[float, ...]  # left, top, right and bottom, in shares of the sides

    def window(self, plane: Array) -> Array:
        height, width = plane.shape[:2]
        left, top, right, bottom = np.round(np.array(self.box) * (width, height, width, height))
        return plane[int(top) : int(bottom), int(left) : int(right)]

    def mask(self, departure: Array) -> Array:
        """The pixels of its window that the label is about."""
        inside = self.window(departure)
        if self.truth is Truth.LOSS:
            return np.ones(inside.shape, bool)
        return np.asarray(inside >= STANDING_OUT * np.percentile(inside, 99.5))


def departure_from_ground(pixels: Array) -> Array:
    brightness = luma(pixels)
    reach = round(GROUND_SHARE * np.sqrt(brightness.size) / 2)
    return cv2.absdiff(brightness, cv2.medianBlur(brightness, 2 * reach + 1))


def read_places(listing: Path) -> list[Place]:
    sides = ("left", "top", "right", "bottom")
    return [
        Place(row["file"], Truth(row["truth"]), tuple(float(row[side]) for side in sides))
        for row in read_rows(listing)
    ]
