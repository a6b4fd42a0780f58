"""Draws what holds a picture, in its own measures: film, a mount, a frame or a screen."""

import string
from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, paint
from heirloom.simulate.pages.layouts import UNIT_SQUARE, corners_of
from heirloom.simulate.things.writing import FONTS, pen_strokes

SUBPIXEL_BITS = 4
LINE_HEIGHT = 32


@dataclass(frozen=True)
class Pose:
    """Where an object's middle lies on the page."""

    centre: Array
    scale: float  # pixels to one of the object's units
    degrees: float

    def box(self, width: float, height: float, x: float = 0, y: float = 0) -> Array:
        """The corners of a rectangle on the object, from the one nearest the page's top left."""
        turn = cv2.getRotationMatrix2D((0, 0), self.degrees, self.scale)[:, :2]
        sides = self.scale * np.array([width, height])
        corners = corners_of(self.centre + turn @ (x, y), sides, self.degrees)
        return np.roll(corners, -round(self.degrees / 90), 0)


def cover_of(size: int, outlines: list[Array]) -> Array:
    cover = np.zeros((size, size), np.uint8)
    for outline in outlines:
        points = (outline * 2**SUBPIXEL_BITS).astype(np.int32)
        cv2.fillPoly(cover, [points], 255, cv2.LINE_AA, SUBPIXEL_BITS)
    return cover.astype(np.float32) / 255


def filled(picture: Array, outlines: list[Array], colour: Array, rounding: float = 0) -> Array:
    """`colour` is one RGB value or a picture, and `rounding` about a corner's radius in pixels."""
    cover = cover_of(len(picture), outlines)
    if rounding > 1:
        cover = ((blur(cover, rounding / 2) - 0.5) * rounding + 0.5).clip(0, 1)
    return paint(picture, colour.astype(np.float32), cover)


def grey(level: float) -> Array:
    return np.full(3, level, np.float32)


def pen_colour(rng: Random) -> Array:
    inks = ((0.08, 0.08, 0.1), (0.12, 0.18, 0.55), (0.4, 0.4, 0.42), (0.6, 0.12, 0.12))
    return np.array(inks[rng.choice(len(inks), p=[0.45, 0.3, 0.15, 0.1])], np.float32)


def type_line(rng: Random, canvas: Array, start: tuple[int, int], count: int, weight: int) -> None:
    text = "".join(rng.choice(list(string.ascii_letters + string.digits + " " * 12), count))
    cv2.putText(canvas, text, start, FONTS[rng.integers(len(FONTS))], 0.9, 255, weight)


def pen_line(rng: Random, canvas: Array, start: tuple[int, int], count: int, weight: int) -> None:
    slant = 17 * np.array([[1, 0], [-rng.uniform(0, 0.4), 1]])
    strokes = [(start + points @ slant).astype(np.int32) for points in pen_strokes(rng, count)]
    cv2.polylines(canvas, strokes, False, 255, weight)


def written(rng: Random, picture: Array, corners: Array, ink: Array, lines: int = 1) -> Array:
    """Lines of typed or handwritten words, from the first corner towards the second."""
    along, down = (float(np.hypot(*(corners[index] - corners[0]))) for index in (1, 3))
    height = lines * LINE_HEIGHT
    width = int(np.clip(height * along / max(down, 1), 8, 2000))
    strokes = np.zeros((height, width), np.uint8)
    write, weight = (type_line if rng.random() < 0.5 else pen_line), int(rng.integers(1, 4))
    for line in range(lines):
        letter_count = 1 + int(rng.uniform(0.5, 1) * width / 17)
        write(rng, strokes, (2, line * LINE_HEIGHT + 24), letter_count, weight)
    letters = blur(strokes.astype(np.float32) / 255, max(0.5, 0.35 * height / max(down, 1)))
    flat = ((UNIT_SQUARE + 0.5) * (width, height)).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(flat, corners.astype(np.float32))
    cover = cv2.warpPerspective(letters, matrix, picture.shape[1::-1])
    return paint(picture, ink.astype(np.float32), (cover * rng.uniform(1, 1.8)).clip(0, 1))
