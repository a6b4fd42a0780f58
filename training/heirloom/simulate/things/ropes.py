"""Ropes and wires. Unlike a crack, each keeps its width and runs in one smooth line."""

import numpy as np

from heirloom.arrays import Array, Random, log_uniform, wandering
from heirloom.simulate.things.shapes import draw_line, random_point


def rigging(rng: Random, canvas: Array) -> None:
    """Taut lines that fan out from one point."""
    anchor = np.array(random_point(rng, canvas)) + rng.normal(0, 200, 2)
    for _ in range(rng.integers(2, 8)):
        end = anchor + (np.array(random_point(rng, canvas)) - anchor) * 6
        draw_line(canvas, np.array([anchor, end]), int(rng.integers(2, 6)))


def slung(rng: Random, start: Array, end: Array) -> Array:
    """Points about 3 px apart on a rope that sags under its own weight."""
    length = float(np.linalg.norm(end - start))
    along = np.linspace(0, 1, max(4, int(length / 3)))[:, None]
    sag = length * log_uniform(rng, 0.005, 0.3)
    return np.asarray(start + along * (end - start) + 4 * along * (1 - along) * [0, sag])


def lay_rope(rng: Random, canvas: Array, shadow: Array, course: Array, weight: float) -> None:
    """Twisted, unevenly lit and dark underneath."""
    steps = np.arange(len(course))
    twist = rng.uniform(0, 0.25) * np.sin(steps * 3 * np.pi / max(4, weight))
    light = 0.85 + twist + rng.uniform(0, 0.15) * wandering(rng, len(course), 30)
    for index in steps[:-1]:
        draw_line(canvas, course[index : index + 2], weight, 255 * light[index].clip(0.3, 1))
    draw_line(shadow, course + rng.normal(0, weight / 3, 2), weight, rng.uniform(0, 255))


def moorings(rng: Random, canvas: Array) -> Array:
    """Ropes from one fastening, some with a loose end hanging. Returns their shaded sides."""
    shadow, weight = np.zeros_like(canvas), log_uniform(rng, 3, 16)
    knot = np.array(random_point(rng, canvas)) + rng.normal(0, 100, 2)
    for _ in range(rng.integers(1, 4)):
        end = knot + (np.array(random_point(rng, canvas)) - knot) * rng.uniform(1, 3)
        lay_rope(rng, canvas, shadow, slung(rng, knot, end), weight * rng.uniform(0.7, 1.2))
    if rng.random() < 0.3:
        drop = np.arange(0, rng.uniform(80, 320), 3)
        sway = np.cumsum(rng.uniform(0.1, 0.8) * wandering(rng, len(drop), 20))
        lay_rope(rng, canvas, shadow, knot + np.stack([sway, drop], 1), weight)
    return shadow
