"""Polished metal, which is dark where it does not glint. Each drawing returns its dark parts."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, smooth_noise
from heirloom.simulate.things.shapes import draw_line, random_point, stamp, turned

AROUND = np.linspace(0, 2 * np.pi, 80)


def add_glints(rng: Random, canvas: Array, metal: Array, span: float) -> None:
    """Lights stretches about `span` long. Seen alone, each would pass for a scratch."""
    shine = smooth_noise(rng, len(canvas), span) * rng.uniform(0.5, 1.4) + rng.normal(0.5, 0.5)
    lit = np.roll(metal, rng.integers(-1, 2, 2).tolist(), (0, 1)) * shine.clip(0, 1)
    np.maximum(canvas, lit.astype(np.uint8), out=canvas)


def lens_outline(rng: Random) -> Array:
    """From round to nearly square, and often drooping outwards, with a half width of 1."""
    circle = np.stack([np.cos(AROUND), np.sin(AROUND)], 1)
    outline = np.sign(circle) * np.abs(circle) ** min(1, rng.uniform(0.45, 1.3))
    across, down = outline.T
    taper, droop = rng.uniform(0, 0.15), rng.normal(0.05, 0.1)
    height = rng.uniform(0.55, 1) * (1 + droop * across * (down > 0))
    return np.stack([across * (1 - taper * down), down * height], 1)


def glasses_at(rng: Random, canvas: Array, bridge: Array, eye_gap: float) -> Array:
    frame = np.zeros_like(canvas)
    radius, weight = (
        eye_gap * rng.uniform(0.33, 0.46),
        max(2, eye_gap * log_uniform(rng, 0.015, 0.07)),
    )
    lens = radius * lens_outline(rng) + [eye_gap * rng.uniform(0.5, 0.56), radius * 0.15]
    inner, outer = lens[lens[:, 0].argmin()], lens[lens[:, 0].argmax()]
    rise = radius * rng.uniform(0.1, 0.5)
    arch = np.array([inner - [0, rise / 2], [inner[0] / 2, -rise], [0, -rise * 1.1]])
    hinge = outer - [0, radius * rng.uniform(0.1, 0.5)]
    tilt, turn = rng.normal(0, 0.05), rng.normal(0, 0.07)
    for side in (-1, 1):
        ear = hinge + eye_gap * np.array([rng.uniform(0.08, 0.3), rng.normal(0, 0.06)])
        placing = np.array([[side, side * tilt], [-tilt, 1]]) * [1 + side * turn, 1]
        for part in (lens, arch, np.array([hinge, ear])):
            draw_line(frame, bridge + part @ placing, weight)
    add_glints(rng, canvas, frame, radius * rng.uniform(0.5, 1.5))
    return frame


def glasses(rng: Random, canvas: Array) -> Array:
    return glasses_at(rng, canvas, np.array(random_point(rng, canvas)), rng.uniform(60, 260))


def band_at(rng: Random, canvas: Array, centre: Array, radius: float) -> Array:
    """The near side of a ring or a bangle, often set with stones."""
    band, weight = np.zeros_like(canvas), max(3, radius * rng.uniform(0.1, 0.4))
    angles, course = np.linspace(0.1, np.pi - 0.1, 24), rng.uniform(0, 2 * np.pi)
    arc = np.stack([np.cos(angles), np.sin(angles) * rng.uniform(0.2, 0.6)], 1)
    points = centre + turned(radius * arc, course)
    draw_line(band, points, weight)
    add_glints(rng, canvas, band, radius * rng.uniform(0.3, 0.8))
    for stone in points[rng.integers(5, 19, rng.integers(4))].astype(int).tolist():
        cv2.circle(canvas, stone, round(weight * rng.uniform(0.5, 1)), 255, -1)
    return band


def bands(rng: Random, canvas: Array) -> Array:
    centre = np.array(random_point(rng, canvas))
    return band_at(rng, canvas, centre, log_uniform(rng, 18, 90))


def earring_at(rng: Random, canvas: Array, lobe: Array, size: float, style: int) -> Array:
    """By `style`: a stud, a hoop or a drop."""
    metal, weight = np.zeros_like(canvas), max(2, round(size * rng.uniform(0.1, 0.2)))
    if style == 1:
        axes = (round(size * rng.uniform(0.3, 1)), round(size))
        cv2.ellipse(
            metal, np.add(lobe, [0, size]).astype(int).tolist(), axes, 0, 0, 360, 255, weight
        )
        add_glints(rng, canvas, metal, size)
        return metal
    stone = np.add(lobe, [0, size * style])
    draw_line(metal, np.array([lobe, stone]), weight)
    add_glints(rng, canvas, metal, size)
    radius = max(3, round(size * 0.42))
    cv2.circle(metal, (stone + 2).astype(int).tolist(), radius + 1, 255, -1)
    cv2.circle(canvas, stone.astype(int).tolist(), radius, int(rng.uniform(150, 230)), -1)
    cv2.circle(canvas, (stone - radius / 3).astype(int).tolist(), radius // 2, 255, -1)
    return metal


def star(rng: Random, side: int) -> Array:
    """Each point has a lit and a shaded facet."""
    patch, count = np.zeros((side, side), np.uint8), int(rng.choice([4, 5, 5, 5, 6, 8]))
    angles = np.arange(2 * count + 1) * np.pi / count - np.pi / 2
    reach = np.resize([0.48, rng.uniform(0.14, 0.3)], len(angles))[:, None] * side
    middle = np.full(2, side / 2)
    corners = middle + reach * np.stack([np.cos(angles) * rng.uniform(0.6, 1), np.sin(angles)], 1)
    levels = rng.uniform((200, 120), 255).astype(int).tolist()
    for index in range(2 * count):
        facet = np.array([middle, corners[index], corners[index + 1]], np.int32)
        cv2.fillConvexPoly(patch, facet, levels[index % 2])
    return patch


def mounted(rng: Random, canvas: Array, emblem: Array, centre: Array) -> Array:
    """Pins an emblem on, over its own shadow or a patch of dark cloth."""
    backing, lean = np.zeros_like(canvas), rng.normal(0, 20)
    stamp(canvas, emblem, centre, lean)
    stamp(backing, emblem, centre + rng.normal(0, 2.5, 2), lean)
    if rng.random() < 0.4:
        patch = np.full((int(len(emblem) * rng.uniform(0.7, 1.1)),) * 2, 255, np.uint8)
        stamp(backing, patch, centre, lean + rng.choice([0, 45]))
    return backing


def stars(rng: Random, canvas: Array) -> Array:
    emblem = star(rng, int(log_uniform(rng, 36, 130)))
    return mounted(rng, canvas, emblem, np.array(random_point(rng, canvas)))
