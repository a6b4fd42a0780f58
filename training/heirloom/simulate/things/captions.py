"""Names, dates and dedications, each in a hand of its own."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, smooth_noise
from heirloom.simulate.things.alphabet import CAPITALS, DIGITS, SMALL_LETTERS, strokes_of
from heirloom.simulate.things.shapes import curve, draw_line, stamp

POINTS_PER_STEP = 6


@dataclass(frozen=True)
class Hand:
    width: float
    # How far tall letters and tails reach, against the copybook's.
    reach: float
    gap: float
    unsteadiness: float
    joins_letters: bool

    @staticmethod
    def random(rng: Random) -> "Hand":
        return Hand(
            width=log_uniform(rng, 0.55, 1.3),
            reach=log_uniform(rng, 0.55, 1.8),
            gap=rng.uniform(0.05, 0.45),
            unsteadiness=rng.uniform(0.02, 0.11),
            joins_letters=rng.random() < 0.7,
        )


def pick(rng: Random, letters: dict[str, str], count: int) -> list[str]:
    return [str(letter) for letter in rng.choice(list(letters.values()), count)]


def spell(rng: Random, is_in_capitals: bool) -> list[str]:
    if rng.random() < 0.22:
        return pick(rng, DIGITS, int(rng.integers(2, 5)))
    count = int(rng.integers(2, 9))
    if is_in_capitals:
        return pick(rng, CAPITALS, count)
    return pick(rng, CAPITALS, int(rng.random() < 0.7)) + pick(rng, SMALL_LETTERS, count)


def form_letter(rng: Random, hand: Hand, letter: str, left: float) -> list[Array]:
    strokes = strokes_of(letter)
    size = rng.lognormal(0, hand.unsteadiness)
    for points in strokes:
        within_small = points[:, 1].clip(-1, 0)
        points[:, 1] = within_small + (points[:, 1] - within_small) * hand.reach
        points *= [size * hand.width, size]
        points += rng.normal(0, hand.unsteadiness, points.shape) + np.array([left, 0])
    return strokes


def write_word(rng: Random, hand: Hand, letters: list[str], left: float) -> list[Array]:
    joined: list[Array] = []
    apart: list[Array] = []
    for letter in letters:
        first, *others = form_letter(rng, hand, letter, left)
        is_joined = hand.joins_letters and letter in SMALL_LETTERS.values()
        (joined if is_joined else apart).append(first)
        apart += others
        left = max(points[:, 0].max() for points in [first, *others]) + hand.gap
    return [*apart, np.concatenate(joined)] if joined else apart


def rounded(points: Array) -> Array:
    size = (2, len(points) * POINTS_PER_STEP)
    return cv2.resize(points, size, interpolation=cv2.INTER_CUBIC)


def write_line(rng: Random, hand: Hand, is_in_capitals: bool) -> list[Array]:
    strokes: list[Array] = []
    left = 0.0
    for _ in range(rng.integers(1, 4)):
        strokes += write_word(rng, hand, spell(rng, is_in_capitals), left)
        left = max(points[:, 0].max() for points in strokes) + rng.uniform(0.7, 1.8)
    return [rounded(points) - [left / 2, 0] for points in strokes]


def flourish(rng: Random, strokes: list[Array], height: float) -> Array:
    """A tail that runs on from a letter."""
    last_part = strokes[rng.integers(len(strokes))][-2:]
    across, down = last_part[1] - last_part[0]
    heading = np.arctan2(down, across) if rng.random() < 0.6 else rng.uniform(0, np.pi)
    return curve(rng, last_part[1], heading, height * rng.uniform(1.5, 6), 0.025)


def caption(rng: Random, canvas: Array) -> None:
    page, hand = np.zeros_like(canvas), Hand.random(rng)
    height = log_uniform(rng, 11, 62)
    weight = max(2, height * log_uniform(rng, 0.07, 0.3))
    # A broad nib makes strokes thick one way and thin the other.
    nib = np.array([1, -0.6]) * weight * rng.uniform(0, 0.7) * (rng.random() < 0.5)
    slant = np.array([[1, 0], [-rng.uniform(-0.15, 0.7), 1]])
    is_in_capitals = rng.random() < 0.2
    for row in range(rng.choice([1, 1, 2, 3])):
        origin = len(page) / 2 + height * np.array([rng.normal(0, 1), row * (1.7 + hand.reach)])
        line = write_line(rng, hand, is_in_capitals)
        strokes = [origin + height * points @ slant for points in line]
        strokes += [flourish(rng, strokes, height) for _ in range(rng.poisson(0.6))]
        for points in strokes:
            for share in (0, 0.5, 1):
                draw_line(page, points + share * nib, weight)
    pressure = 0.9 + rng.uniform(0, 0.2) * smooth_noise(rng, len(page), height)
    inked = (page * pressure.clip(0.2, 1)).astype(np.uint8)
    degrees = rng.normal(0, 14) if rng.random() < 0.85 else rng.uniform(0, 360)
    stamp(canvas, inked, rng.uniform(0.1, 0.9, 2) * len(canvas), degrees)
