"""One print or frame of film, lying any way up."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    coordinates,
    log_uniform,
    luma,
    paint,
    resize,
    smooth_noise,
    to_float,
)
from heirloom.library import Kind, Library
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.damage import DamagedPrint
from heirloom.simulate.fading import strong_cast_curves, through_curves
from heirloom.simulate.mounts import beyond_outline, card_colour, vignetted
from heirloom.simulate.prints import aged

KIND_SHARES = {Kind.SCENE: 0.45, Kind.PORTRAIT: 0.15, Kind.OLD: 0.28, Kind.OLD_PORTRAIT: 0.12}


@dataclass(frozen=True)
class Sheet:
    picture: Array
    turns: int  # quarter turns anticlockwise from upright
    is_negative: bool


def as_negative(rng: Random, picture: Array) -> Array:
    """Film grows dense with the light that it has seen. An app's negative is merely flipped."""
    is_colour = rng.random() < 0.6
    # From a thin negative of a night scene to a dense one.
    exposure = (picture if is_colour else as_rgb(luma(picture))) ** log_uniform(rng, 0.7, 2.2)
    if rng.random() < 0.6:
        negative = np.exp(
            -exposure * rng.uniform(0.7, 2.4) * (1 + is_colour * rng.normal(0, 0.1, 3))
        )
    else:
        negative = 1 - exposure * rng.uniform(0.6, 1)
    mask = np.array([1, rng.uniform(0.5, 0.8), rng.uniform(0.25, 0.6)])
    base = mask if is_colour and rng.random() < 0.85 else 1 + rng.normal(0, 0.03, 3)
    return np.asarray(negative * base * rng.uniform(0.7, 1), np.float32)


def in_holder(rng: Random, negative: Array) -> Array:
    """With the clear rim of its film, and the ragged black edge of a scanner's holder."""
    height, width = negative.shape[:2]
    base = np.quantile(negative, 0.995, (0, 1)).astype(np.float32)
    rim = rng.uniform(0.02, 0.09)
    for inset, colour in ((rim + rng.uniform(0, 0.05), base), (rim, base * rng.uniform(0, 0.08))):
        x, y = coordinates(128)
        ragged = np.maximum(abs(x), abs(y)) + smooth_noise(rng, 128, 6) * rng.uniform(0, 0.008)
        beyond = (ragged > 1 - 2 * inset).astype(np.float32)
        negative = paint(negative, colour, cv2.resize(beyond, (width, height)))
    return negative


def with_border(rng: Random, picture: Array) -> Array:
    """The print's own white margin, or now and then a card or an oval mat."""
    height, width = picture.shape[:2]
    paper = rng.uniform(0.8, 1) * (1 - rng.exponential(0.03) * np.array([0, 0.5, 1.6]))
    if rng.random() < 0.2:
        opening = beyond_outline(rng, 128, rng.uniform(0.03, 0.16)).astype(np.float32)
        return paint(picture, card_colour(rng), cv2.resize(opening, (width, height)).clip(0, 1))
    margin = max(1, round(min(width, height) * rng.uniform(0.02, 0.07)))
    foot = margin * (3 if rng.random() < 0.12 else 1)
    inner = resize(picture, width - 2 * margin, height - margin - foot)
    return cv2.copyMakeBorder(
        inner, margin, foot, margin, margin, cv2.BORDER_CONSTANT, value=paper.tolist()
    )


@dataclass(frozen=True)
class SheetMaker:
    library: Library
    bank: MarkBank

    def _picture(self, rng: Random, width: int, height: int) -> Array:
        photo = self.library.pick(rng, KIND_SHARES)
        rows, columns = photo.pixels.shape[:2]
        # A close detail says little, and must not be taken for a negative because of that.
        share = rng.uniform(0.08, 0.3) if rng.random() < 0.06 else min(1, rng.uniform(0.6, 1.3))
        scale = min(columns / width, rows / height) * share
        across, down = max(8, int(width * scale)), max(8, int(height * scale))
        left, top = rng.integers(columns - across + 1), int(rng.random() ** 2 * (rows - down))
        window = photo.pixels[top : top + down, left : left + across][:, :: rng.choice([-1, 1])]
        side = max(width, height)
        picture = to_float(resize(window, side, side))
        if rng.random() < 0.06:
            picture = vignetted(rng, picture)
        if rng.random() < 0.12:
            # An orange positive must not pass for a colour negative.
            picture = through_curves(picture, strong_cast_curves(rng))
        elif rng.random() < 0.65:
            picture = aged(rng, picture, is_monochrome=rng.random() < 0.55)
        return picture.astype(np.float32)

    def make(self, rng: Random, width: int, height: int, is_negative: bool) -> Sheet:
        turns = int(rng.integers(4))
        width, height = (height, width) if turns % 2 else (width, height)
        picture = self._picture(rng, width, height)
        if len(picture) > 150 and rng.random() < 0.3:
            worn = DamagedPrint(rng, picture, self.bank, targets=[], lid=None)
            worn.add_layers()
            picture = worn.picture.astype(np.float32)
        if rng.random() < 0.15:
            picture = picture + (rng.uniform(0.1, 0.9) - picture) * log_uniform(rng, 0.2, 0.65)
        picture = resize(picture.clip(0, 1), width, height)
        if is_negative:
            picture = as_negative(rng, picture)
            picture = in_holder(rng, picture) if rng.random() < 0.3 else picture
        elif rng.random() < 0.35:
            picture = with_border(rng, picture)
        return Sheet(np.ascontiguousarray(np.rot90(picture, turns), np.float32), turns, is_negative)
