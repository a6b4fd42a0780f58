"""One print or frame of film, lying any way up."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, paint, resize, to_float
from heirloom.library import Kind, Library
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.damage import DamagedPrint
from heirloom.simulate.fading import strong_cast_curves, through_curves
from heirloom.simulate.mounts import beyond_outline, card_colour, vignetted
from heirloom.simulate.pages.drawing import Pose, pen_colour, written
from heirloom.simulate.pages.stock import Stock
from heirloom.simulate.prints import aged

KIND_SHARES = {Kind.SCENE: 0.45, Kind.PORTRAIT: 0.15, Kind.OLD: 0.28, Kind.OLD_PORTRAIT: 0.12}


@dataclass(frozen=True)
class Sheet:
    picture: Array
    turns: int  # quarter turns anticlockwise from upright
    is_negative: bool = False


def paper_colour(rng: Random) -> Array:
    level = rng.uniform(0.8, 1) ** 0.7
    return np.asarray(level * (1 - rng.exponential(0.03) * np.array([0, 0.5, 1.6])))


def on_instant_card(rng: Random, picture: Array) -> Array:
    """The card is part of the photo, since its deep foot holds the caption."""
    height, width = picture.shape[:2]
    margin, foot = round(width * rng.uniform(0.045, 0.08)), round(height * rng.uniform(0.17, 0.24))
    inner = resize(picture, width - 2 * margin, height - margin - foot)
    card = cv2.copyMakeBorder(
        inner, margin, foot, margin, margin, cv2.BORDER_CONSTANT, value=paper_colour(rng).tolist()
    )
    if rng.random() < 0.25:
        return card
    pose = Pose(np.array([width * rng.uniform(0.5, 0.6), height - foot / 2]), 1, rng.normal(0, 2))
    caption = pose.box(width * rng.uniform(0.5, 0.8), foot * rng.uniform(0.35, 0.7))
    return written(rng, card, caption, pen_colour(rng))


def with_border(rng: Random, picture: Array) -> Array:
    """The print's own white margin, or now and then a card or an oval mat."""
    height, width = picture.shape[:2]
    paper = paper_colour(rng)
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
    is_fresh: bool = False  # film keeps better than prints do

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
        if self.is_fresh:
            return picture
        if rng.random() < 0.06:
            picture = vignetted(rng, picture)
        if rng.random() < 0.12:
            # An orange positive must not pass for a colour negative.
            picture = through_curves(picture, strong_cast_curves(rng))
        elif rng.random() < 0.65:
            picture = aged(rng, picture, is_monochrome=rng.random() < 0.55)
        return picture.astype(np.float32)

    def _sheet(
        self, rng: Random, sides: tuple[int, int], turns: int, finish: Callable[[Array], Array]
    ) -> Sheet:
        """`finish` is given the upright picture."""
        width, height = sides[::-1] if turns % 2 else sides
        picture = self._picture(rng, width, height)
        if not self.is_fresh and len(picture) > 150 and rng.random() < 0.3:
            worn = DamagedPrint(rng, picture, self.bank, targets=[], lid=None)
            worn.add_layers()
            picture = worn.picture.astype(np.float32)
        if rng.random() < 0.15:
            picture = picture + (rng.uniform(0.1, 0.9) - picture) * log_uniform(rng, 0.2, 0.65)
        picture = finish(resize(picture.clip(0, 1), width, height))
        return Sheet(np.ascontiguousarray(np.rot90(picture, turns), np.float32), turns)

    def make(self, rng: Random, width: int, height: int, border_share: float = 0.35) -> Sheet:
        def finish(picture: Array) -> Array:
            return with_border(rng, picture) if rng.random() < border_share else picture

        return self._sheet(rng, (width, height), int(rng.integers(4)), finish)

    def unbordered(self, rng: Random, width: int, height: int) -> Sheet:
        return self.make(rng, width, height, border_share=0)

    def instant(self, rng: Random, width: int, height: int) -> Sheet:
        turns = int(width > height) + int(rng.choice([0, 2], p=[0.7, 0.3]))
        return self._sheet(rng, (width, height), turns, lambda each: on_instant_card(rng, each))

    def frame(self, rng: Random, width: int, height: int, stock: Stock | None) -> Sheet:
        """A negative, or without a stock a slide, which a camera often sees too dark."""
        sheet = replace(self, is_fresh=rng.random() < 0.7).unbordered(rng, width, height)
        if stock:
            return Sheet(stock.negative_of(rng, sheet.picture), sheet.turns, is_negative=True)
        dimmed = sheet.picture.clip(0, 1) ** rng.uniform(1, 1.8) * rng.uniform(0.55, 1)
        return Sheet(dimmed, sheet.turns)
