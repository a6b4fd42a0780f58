"""What is left when the damage is mended: faint unevenness that no outline can be drawn around.

Each kind is a signed plane whose bold parts are near 1.
"""

from collections.abc import Callable

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, ragged_noise, smooth_noise, to_float
from heirloom.library import Library
from heirloom.simulate import shapes
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.real_mottle import lifted_mottle
from heirloom.simulate.strokes import SIDE

LAYERS_IN_BANK = 2000
# Unevenness wider than this cannot be told from light, and is left out.
WIDEST_SIGMA = 20


def in_relief(rng: Random, height: Array) -> Array:
    """As a lamp from one side shows it."""
    heading = rng.uniform(0, 2 * np.pi)
    across, down = (cv2.Sobel(height, -1, *order) for order in ((1, 0), (0, 1)))
    return np.asarray(np.cos(heading) * across + np.sin(heading) * down, np.float32)


def either_sign(rng: Random, light_chance: float) -> int:
    return 1 if rng.random() < light_chance else -1


def mottle(rng: Random, _bank: MarkBank) -> Array:
    field = ragged_noise(rng, SIDE, log_uniform(rng, 6, 60), rng.uniform(0.35, 0.95))
    if rng.random() < 0.5:
        # Blotches on one side of the true tone.
        field = (field - rng.uniform(-0.5, 1)).clip(0) ** rng.uniform(0.6, 1.5)
    return field * either_sign(rng, 0.55)


def ghosts(rng: Random, bank: MarkBank) -> Array:
    """The soft band that a mended crack leaves, often with its middle gone."""
    lines = np.max([to_float(bank.line(rng).coverage) for _ in range(rng.integers(1, 4))], 0)
    width = log_uniform(rng, 0.6, 5)
    band = blur(lines, width)
    if rng.random() < 0.4:
        band = band * (1 - blur(lines, 0.6).clip(0, 0.5) * 2)
    return np.asarray(band * either_sign(rng, 0.75) * 1.6, np.float32)


def creases(rng: Random, bank: MarkBank) -> Array:
    """The paper is bent, and the emulsion holds."""
    lines = np.sum([to_float(bank.line(rng).coverage) for _ in range(rng.integers(1, 5))], 0)
    return in_relief(rng, blur(lines, log_uniform(rng, 0.7, 6)))


def crackle(rng: Random, _bank: MarkBank) -> Array:
    field = ragged_noise(rng, SIDE, log_uniform(rng, 6, 45), rng.uniform(0.2, 0.6))
    mesh = np.exp(-((field / log_uniform(rng, 0.04, 0.25)) ** 2))
    mesh = blur(mesh * (0.6 + smooth_noise(rng, SIDE, 15)).clip(0, 1.5), rng.uniform(0.5, 1.2))
    return in_relief(rng, mesh) if rng.random() < 0.5 else mesh * either_sign(rng, 0.6)


def paper(rng: Random, _bank: MarkBank) -> Array:
    """Fibres, a pebbled surface or a weave that is too irregular to show in the spectrum."""
    columns, rows = (round(SIDE / log_uniform(rng, 1.3, 5)) for _ in range(2))
    coarse = rng.standard_normal((rows, columns), np.float32)
    bumps: Array = cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    if rng.random() < 0.35:
        return np.asarray(bumps.clip(0) ** rng.uniform(1, 2.5) * either_sign(rng, 0.7))
    return in_relief(rng, bumps) if rng.random() < 0.5 else bumps


def specks(rng: Random, bank: MarkBank) -> Array:
    dust = to_float(bank.debris(rng).coverage) * either_sign(rng, 0.6)
    pinpoints = shapes.speckles(rng, SIDE) * either_sign(rng, 0.6) * rng.uniform(0, 1)
    return blur(dust + pinpoints, log_uniform(rng, 0.4, 1.6)) * 2


def blots(rng: Random, _bank: MarkBank) -> Array:
    field = ragged_noise(rng, SIDE, log_uniform(rng, 8, 80), rng.uniform(0.2, 0.65))
    blot = shapes.top_share(field, log_uniform(rng, 0.02, 0.4), log_uniform(rng, 0.1, 1.5))
    tide_line = 4 * blot * (1 - blot) * rng.uniform(0, 1.2) * (rng.random() < 0.5)
    return np.asarray(blur(blot + tide_line, 0.7) * either_sign(rng, 0.35) * 1.3)


def streaks(rng: Random, _bank: MarkBank) -> Array:
    """From wiping, from a roller or from uneven development."""
    rubbed = blur(shapes.rubbed_streaks(rng, SIDE), log_uniform(rng, 0.4, 3))
    return rubbed * either_sign(rng, 0.75)


def flakes(rng: Random, _bank: MarkBank) -> Array:
    return blur(shapes.flaked_patches(rng, SIDE), rng.uniform(0.5, 2)) * either_sign(rng, 0.75)


Kind = Callable[[Random, MarkBank], Array]
# Each kind with its weight, and the most that it changes a picture of usual contrast.
KINDS: tuple[tuple[Kind, float, float], ...] = (
    (mottle, 22, 0.11),
    (ghosts, 14, 0.16),
    (creases, 10, 0.13),
    (crackle, 6, 0.1),
    (paper, 14, 0.09),
    (specks, 12, 0.2),
    (blots, 9, 0.12),
    (streaks, 7, 0.13),
    (flakes, 6, 0.16),
)
LIFTED_SHARE, BOLDEST_LIFTED = 0.35, 0.12
FAINTEST_SHARE = 0.2  # of a kind's most


class WearBank:
    """The same seed gives the same layers, in whatever order they are asked for."""

    def __init__(self, library: Library, marks: MarkBank) -> None:
        self.library, self.marks = library, marks
        self.drawn: dict[int, Array] = {}

    def _draw(self, rng: Random) -> Array:
        weights = np.array([weight for _, weight, _ in KINDS])
        draw, _, most = KINDS[rng.choice(len(KINDS), p=weights / weights.sum())]
        layer = lifted_mottle(rng, self.library, SIDE) if rng.random() < LIFTED_SHARE else None
        if layer is None:
            layer = draw(rng, self.marks).astype(np.float32)
        else:
            most = BOLDEST_LIFTED
        bold = max(float(np.quantile(np.abs(layer), 0.99)), 0.4 * float(np.abs(layer).max()), 1e-3)
        if rng.random() < 0.4:
            layer = layer * (0.7 + 0.6 * smooth_noise(rng, SIDE, rng.uniform(40, 140))).clip(0)
        return np.asarray((layer - blur(layer, WIDEST_SIGMA)) * most / bold, np.float16)

    def _window(self, rng: Random, side: int) -> Array:
        number = int(rng.integers(LAYERS_IN_BANK))
        if number not in self.drawn:
            self.drawn[number] = self._draw(np.random.default_rng([*self.marks.seed, 2, number]))
        top, left = rng.integers(SIDE - side + 1, size=2)
        return shapes.any_way_round(rng, self.drawn[number][top : top + side, left : left + side])

    def wear_on(self, rng: Random, brightness: Array) -> Array:
        """What a few layers add to this square."""
        wear = np.zeros_like(brightness)
        for _ in range(1 + rng.poisson(1.8)):
            layer = self._window(rng, len(brightness)) * log_uniform(rng, FAINTEST_SHARE, 1)
            # A deposit shows most in the shadows, and a stain in the lights.
            slope = rng.choice([-1.6, 0, 0, 1.2])
            wear += layer * (1 + slope * (brightness - 0.5)).clip(0.1)
        if rng.random() < 0.35:
            # A small or soft scan blurs wear and picture alike.
            return blur(wear, log_uniform(rng, 0.6, 1.8)) * np.float32(1.3)
        return wear
