"""Lays drawn marks on a picture as bare paper, dirt or foxing."""

from pathlib import Path

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    fractal_noise,
    log_uniform,
    smooth_noise,
)
from heirloom.simulate.ageing import sharpen
from heirloom.simulate.marks import Mark, crack, draw_mark, tear
from heirloom.simulate.strokes import SIDE

BANK_SIZE = 200
REDRAW_CHANCE = 0.06
MOST_MARKS = 9
SOILED_SHARE = 0.35  # of raised marks: an old tear is no longer white
TORN_CORNER_SHARE = 0.2
FOXED_SHARE = 0.06
# A mark with this `least_opacity` can go right through the print, and this many then do.
GAPING, BACKED_SHARE = 0.7, 0.1


def load_outlines(folder: Path | None) -> list[Array]:
    paths = sorted(folder.glob("*.png")) if folder else []
    return [np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)) for path in paths]


def paint(picture: Array, colour: Array, coverage: Array) -> Array:
    """`colour` is one RGB value. A matrix product is far faster here than broadcasting."""
    pigment = cv2.transform(as_rgb(coverage), np.diag(colour))
    return np.asarray(picture * as_rgb(1 - coverage) + pigment)


def paper_colour(rng: Random, highlight: float) -> Array:
    """From white to tan, and seldom much darker than the picture's highlights."""
    level = rng.uniform(min(max(highlight - 0.15, 0.5), 0.8), 1.03)
    yellowing = 0 if rng.random() < 0.5 else rng.exponential(0.06)
    tint = np.array([1, 1 - yellowing * rng.uniform(0.3, 0.7), 1 - 1.6 * yellowing])
    return np.asarray(level * tint.clip(0.5, 1), np.float32)


def backing_pattern(rng: Random, size: int) -> Array:
    """The shading of what shows through a hole: a cloth, or an editor's grid for transparency."""
    steps = np.arange(size, dtype=np.float32) * np.pi / log_uniform(rng, 2.5, 10)
    across, down = (np.sin(steps + rng.uniform(0, 7)) for _ in range(2))
    weave = (np.outer(down, across) * log_uniform(rng, 1, 20)).clip(-1, 1)
    return np.asarray((weave - 1) * rng.uniform(0.04, 0.15), np.float32)


class DamagePainter:
    """Keeps a slowly changing bank of marks, because drawing one costs more than learning it."""

    aimed_share = 0.4

    def __init__(self, rng: Random, outlines: list[Array]) -> None:
        self.rng = rng
        self.outlines = outlines
        self.bank = [draw_mark(rng, outlines) for _ in range(BANK_SIZE)]
        # Where some of the marks are centred, as x and y. Chance seldom puts a crack on a badge.
        self.target: Array | None = None

    def aim_at(self, things: list[Array]) -> None:
        """Targets a pixel of one of these masks. A small one is as likely as a large one."""
        places = [np.argwhere(thing.T) for thing in things if thing.any()]
        self.target = self.rng.choice(places[self.rng.integers(len(places))]) if places else None

    def damage(self, picture: Array, highlight: float) -> Array:
        rng = self.rng
        paper = paper_colour(rng, highlight)
        for _ in range(min(rng.geometric(0.33), MOST_MARKS)):
            picture = self._lay_mark(picture, self._pick_mark(), paper)
        if rng.random() < TORN_CORNER_SHARE:
            picture = self._tear_corner(picture, paper)
        if rng.random() < FOXED_SHARE:
            picture = self._fox(picture)
        return picture

    def any_coverage(self, size: int) -> Array:
        return self._place(self._pick_mark().coverage, size)

    def _pick_mark(self) -> Mark:
        index = self.rng.integers(len(self.bank))
        if self.rng.random() < REDRAW_CHANCE:
            self.bank[index] = draw_mark(self.rng, self.outlines)
        return self.bank[index]

    def _place(self, coverage: Array, size: int) -> Array:
        rng = self.rng
        angle = 90.0 * rng.integers(4) if rng.random() < 0.55 else rng.uniform(0, 360)
        matrix = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), angle, log_uniform(rng, 0.65, 1.7))
        centre = size * rng.uniform(0.2, 0.8, 2)
        if self.target is not None and rng.random() < self.aimed_share:
            centre = self.target
        matrix[:, 2] = matrix[:, 2] + centre - SIDE / 2
        placed = cv2.warpAffine(coverage, matrix, (size, size), flags=cv2.INTER_CUBIC).clip(0, 1)
        return blur(placed, rng.uniform(0.4, 1.1)) if rng.random() < 0.35 else placed

    def _lay_mark(self, picture: Array, mark: Mark, paper: Array) -> Array:
        rng = self.rng
        size = len(picture)
        coverage = self._place(mark.coverage, size)
        opacity = rng.uniform(0.85, 1.3) if rng.random() < 0.55 else rng.uniform(0.25, 0.85)
        coverage = np.minimum(coverage * max(opacity, mark.least_opacity), 1)
        if rng.random() < mark.dark_chance:
            dirt = rng.uniform(0, 0.25) * np.array([1, rng.uniform(0.7, 1), rng.uniform(0.5, 1)])
            return paint(picture, dirt.astype(np.float32), coverage)
        if mark.has_relief:
            shift = np.hstack([np.eye(2), rng.normal(0, rng.uniform(1, 2.2), (2, 1))])
            shadow = cv2.warpAffine(coverage, shift, (size, size)) * rng.uniform(0.2, 0.9)
            if rng.random() < 0.4:
                shadow = blur(shadow, rng.uniform(0.6, 2))
            picture = picture * as_rgb(1 - shadow)
        if rng.random() < 0.25:
            # Scattered light adds to the picture instead of hiding it.
            marked = picture + as_rgb(coverage) * rng.uniform(0.2, 0.6)
        else:
            fibres = rng.uniform(0, 0.09) * smooth_noise(rng, size, rng.uniform(1.5, 6))
            if mark.has_relief and rng.random() < SOILED_SHARE:
                grime = np.abs(fractal_noise(rng, size, rng.uniform(5, 25), roughness=0.8))
                fibres = fibres - rng.uniform(0.1, 0.25) * np.minimum(grime + 0.4, 2)
            if mark.least_opacity >= GAPING and rng.random() < BACKED_SHARE:
                fibres = backing_pattern(rng, size)
            marked = paint(picture, paper, coverage) * as_rgb(1 + fibres * coverage)
        if rng.random() < 0.15:
            # A mark is crisper than the picture, so a scanner's sharpening rings it in black.
            return np.asarray(picture + sharpen(marked - picture, rng.uniform(0.6, 2.5)))
        return np.asarray(marked)

    def _tear_corner(self, picture: Array, paper: Array) -> Array:
        rng = self.rng
        size = len(picture)
        steps = np.arange(size, dtype=np.float32)
        slant = rng.uniform(0.3, 0.7)
        reach = rng.uniform(8, min(0.25 * size + 4, 55))
        depth = slant * steps[None, :] + (1 - slant) * steps[:, None] - reach
        depth = depth + log_uniform(rng, 0.25, 2) * fractal_noise(rng, size, rng.uniform(8, 30))
        depth = np.ascontiguousarray(np.rot90(depth, int(rng.integers(4))))
        rim = np.exp(-((depth / rng.uniform(1, 2.5)) ** 2)) * rng.uniform(0, 0.9)
        fibres = rng.uniform(0.01, 0.14) * np.abs(fractal_noise(rng, size, 10))
        shaded = picture * as_rgb(1 - rim)
        lost = np.clip(-1.5 * depth, 0, 1)
        if rng.random() < 0.75:
            # A corner that was folded over keeps a dirty, creased remnant at its tip.
            tip = np.clip(-depth - rng.uniform(6, 24), 0, 1)
            lost = lost * (1 - tip * min(1, rng.uniform(0.3, 1.5)))
            for _ in range(rng.integers(1, 4)):
                crease = np.exp(-(((depth + rng.uniform(1, 16)) / rng.uniform(0.5, 1.5)) ** 2))
                dirt = np.clip(smooth_noise(rng, size, rng.uniform(2, 9)) + 0.7, 0, 1)
                fibres = fibres + crease * dirt * rng.uniform(0, 0.6)
        fibres = fibres + rng.uniform(0, 0.12) * smooth_noise(rng, size, rng.uniform(1.5, 4))
        return paint(shaded, paper, lost) * as_rgb(1 - fibres * lost)

    def _fox(self, picture: Array) -> Array:
        rng = self.rng
        field = fractal_noise(rng, len(picture), rng.uniform(5, 12), roughness=0.4)
        spots = np.clip((field - rng.uniform(1.9, 2.6)) * rng.uniform(1, 3), 0, 1)
        rust = np.array([0.3, 0.5, 0.75], np.float32) * rng.uniform(0.4, 1)
        return np.asarray(picture * (1 - as_rgb(spots) * rust))


class OneCrackPainter(DamagePainter):
    """A single crack or tear, always at the target."""

    aimed_share = 1

    def damage(self, picture: Array, highlight: float) -> Array:
        draw = crack if self.rng.random() < 0.65 else tear
        return self._lay_mark(picture, draw(self.rng), paper_colour(self.rng, highlight))
