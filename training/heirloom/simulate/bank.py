"""Marks that are drawn once and laid many times, because drawing one is slow."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, to_bytes, to_float
from heirloom.library import Kind, Library
from heirloom.simulate.marks import DEBRIS, LINES, Mark, MarkKinds, real_dust
from heirloom.simulate.strokes import SIDE

MARKS_PER_FAMILY = 700
REAL_DUST_SHARE = 0.2


class MarkBank:
    """The same seed gives the same marks, in whatever order they are asked for."""

    def __init__(self, library: Library, seed: list[int]) -> None:
        self.seed = seed
        self.outlines = library.of(Kind.DUST)
        self.drawn: dict[tuple[bool, int], Mark] = {}

    def line(self, rng: Random) -> Mark:
        return self._pick(rng, LINES)

    def debris(self, rng: Random) -> Mark:
        return self._pick(rng, DEBRIS)

    def _pick(self, rng: Random, kinds: MarkKinds) -> Mark:
        key = kinds is DEBRIS, int(rng.integers(MARKS_PER_FAMILY))
        if key not in self.drawn:
            mark = self._draw(np.random.default_rng([*self.seed, *key]), kinds)
            self.drawn[key] = mark.with_coverage(to_bytes(mark.coverage))
        return self.drawn[key]

    def _draw(self, rng: Random, kinds: MarkKinds) -> Mark:
        if kinds is DEBRIS and self.outlines and rng.random() < REAL_DUST_SHARE:
            return real_dust(rng, self.outlines[rng.integers(len(self.outlines))].pixels[..., 0])
        shares = np.array([share for _, share in kinds])
        draw, _ = kinds[rng.choice(len(kinds), p=shares / shares.sum())]
        return draw(rng)


def placed(rng: Random, mark: Mark, size: int, scale: float, centre: Array) -> Array:
    """The mark's coverage of a whole picture."""
    angle = 90.0 * rng.integers(4) if rng.random() < 0.55 else rng.uniform(0, 360)
    matrix = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), angle, scale)
    matrix[:, 2] = matrix[:, 2] + centre - SIDE / 2
    return to_float(cv2.warpAffine(mark.coverage, matrix, (size, size), flags=cv2.INTER_LINEAR))
