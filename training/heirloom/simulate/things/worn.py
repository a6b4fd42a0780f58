"""Puts glasses, jewellery and trimming where a sitter would wear them."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, smooth_noise, to_bytes
from heirloom.simulate.things import dress, metal
from heirloom.simulate.things.shapes import draw_line, rosette, stamp


def lump(rng: Random, side: int) -> Array:
    """Small or overpainted, a jewel has no shape. Only its place tells it from a flake."""
    steps = np.linspace(-1, 1, side, dtype=np.float32)
    distance = np.hypot(steps[:, None], steps * rng.uniform(1, 1.4))
    raggedness = rng.uniform(0.03, 0.2) * smooth_noise(rng, side, side / rng.uniform(3, 6))
    light = 0.9 + rng.uniform(0, 0.2) * smooth_noise(rng, side, side / rng.uniform(2, 6))
    return to_bytes(((distance + raggedness < 0.7) * light).astype(np.float32))


EMBLEMS = (*[dress.crest, dress.cluster, metal.star] * 2, dress.initials, lump)
LUMP_SHARE = 0.45  # of earrings
# On a cap, at the throat or on a lapel.
BADGE_PLACES = ((-0.5, -1.6), (0.5, -1.6), (0, 2.7), (-1.6, 3.2), (1.6, 3.2))


@dataclass(frozen=True)
class Face:
    bridge: Array  # the point between the eyes
    eye_gap: float

    def at(self, across: float, down: float) -> Array:
        """A point measured from the bridge, in eye gaps."""
        return np.asarray(self.bridge + self.eye_gap * np.array([across, down]))

    def scaled(self, factor: float) -> "Face":
        return Face(self.bridge * factor, self.eye_gap * factor)


def glasses(rng: Random, canvas: Array, face: Face) -> Array:
    return metal.glasses_at(rng, canvas, face.bridge, face.eye_gap)


def earrings(rng: Random, canvas: Array, face: Face) -> Array:
    size, style = face.eye_gap * log_uniform(rng, 0.1, 0.3), int(rng.integers(3))
    lobes = [face.at(side * rng.uniform(1, 1.2), rng.uniform(0.75, 0.95)) for side in (-1, 1)]
    if rng.random() < LUMP_SHARE:
        stone = lump(rng, max(12, int(face.eye_gap * log_uniform(rng, 0.15, 0.4))))
        in_view = rng.permutation(lobes)[: rng.integers(1, 3)]
        return np.asarray(np.max([metal.mounted(rng, canvas, stone, lobe) for lobe in in_view], 0))
    left, right = (metal.earring_at(rng, canvas, lobe, size, style) for lobe in lobes)
    return np.asarray(left | right)


def emblem(rng: Random, face: Face) -> Array:
    draw = EMBLEMS[rng.integers(len(EMBLEMS))]
    return draw(rng, max(16, int(face.eye_gap * log_uniform(rng, 0.25, 0.9))))


def necklace(rng: Random, canvas: Array, face: Face) -> Array:
    lowest, across = rng.uniform(2.5, 4), np.linspace(-1, 1, 120)
    down = lowest - (lowest - 2) * np.abs(across) ** rng.uniform(1.3, 2.8)
    sway = rng.normal(0, 0.15) * (down - 2)
    links = face.bridge + face.eye_gap * np.stack([across * rng.uniform(0.8, 1) + sway, down], 1)
    chain, weight = np.zeros_like(canvas), max(2, face.eye_gap * log_uniform(rng, 0.015, 0.06))
    draw_line(chain, links, weight)
    if rng.random() < 0.55:
        metal.add_glints(rng, canvas, chain, weight * log_uniform(rng, 2, 20))
    if rng.random() < 0.25:
        lengths = np.cumsum(np.linalg.norm(np.diff(links, axis=0), axis=1))
        for bead in links[np.searchsorted(lengths, np.arange(0, lengths[-1], 2.4 * weight))]:
            cv2.circle(canvas, bead.astype(int).tolist(), round(weight), 255, -1)
    if rng.random() < 0.75:
        pendant = emblem(rng, face)
        centre = links[rng.integers(50, 70)] + [0, len(pendant) * rng.uniform(0, 0.4)]
        stamp(canvas, pendant, centre, rng.normal(0, 15))
    return chain


def badge(rng: Random, canvas: Array, face: Face) -> Array:
    across, down = BADGE_PLACES[rng.integers(len(BADGE_PLACES))]
    centre = face.at(rng.normal(across, 0.4), rng.normal(down, 0.2))
    return metal.mounted(rng, canvas, emblem(rng, face), centre)


def arc(rng: Random, face: Face, middle: float, height: float) -> Array:
    """Part of an oval around the head or the neck. A negative `height` arches upwards."""
    angles = np.linspace(rng.uniform(-0.3, 0.7), np.pi - rng.uniform(-0.3, 0.7), 90)
    oval = np.stack([np.cos(angles) * rng.uniform(1, 1.45), np.sin(angles) * height], 1)
    return np.asarray(face.at(0, middle) + face.eye_gap * oval)


def garland(rng: Random, canvas: Array, face: Face) -> None:
    course = arc(rng, face, rng.uniform(-0.7, -0.1), -rng.uniform(1, 1.7))
    dress.ruffle_along(rng, canvas, course, face.eye_gap * log_uniform(rng, 0.15, 0.55))


def collar(rng: Random, canvas: Array, face: Face) -> None:
    course = arc(rng, face, rng.uniform(1.9, 2.3), rng.uniform(0.5, 1.3))
    dress.ruffle_along(rng, canvas, course, face.eye_gap * log_uniform(rng, 0.15, 0.5))


def collar_edge(rng: Random, canvas: Array, face: Face) -> None:
    """The piping of a stiff collar, or the sliver of shirt that shows above it."""
    course = arc(rng, face, rng.uniform(1.4, 2.1), rng.uniform(0.5, 1.1))
    shown = course[:: rng.choice([-1, 1])][: rng.integers(25, len(course))]
    draw_line(canvas, shown, max(3, face.eye_gap * log_uniform(rng, 0.03, 0.12)))


def blossom(rng: Random, canvas: Array, face: Face) -> None:
    """In the hair or a buttonhole."""
    centre = face.at(rng.choice([-1, 1]) * rng.uniform(0.9, 1.7), rng.choice([-1, 3.2]))
    rosette(rng, canvas, centre, face.eye_gap * rng.uniform(0.2, 0.5), int(rng.integers(5, 18)))


def outfit(rng: Random, canvas: Array, face: Face) -> Array:
    for trim, chance in ((garland, 0.25), (collar, 0.15), (collar_edge, 0.3), (blossom, 0.2)):
        if rng.random() < chance:
            trim(rng, canvas, face)
    dark_parts = np.zeros_like(canvas)
    for draw, chance in ((glasses, 0.55), (earrings, 0.55), (necklace, 0.6), (badge, 0.7)):
        if rng.random() < chance:
            dark_parts |= draw(rng, canvas, face)
    return dark_parts
