"""Things that belong in a picture yet resemble damage: writing, rigging, beads, lace, borders."""

import string

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, resize, to_float
from heirloom.simulate.damage import paint

OVERSAMPLE = 3
FONTS = (cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, cv2.FONT_HERSHEY_COMPLEX)


def random_point(rng: Random, canvas: Array) -> list[int]:
    return [int(value) for value in rng.integers(0, len(canvas), 2)]


def lettering(rng: Random, canvas: Array) -> None:
    scale, top = log_uniform(rng, 0.8, 3), int(rng.integers(30, len(canvas)))
    font, weight = FONTS[rng.integers(len(FONTS))], int(rng.integers(2, 6))
    for row in range(rng.integers(1, 4)):
        text = "".join(rng.choice(list(string.ascii_letters + string.digits + "   .,"), 14))
        origin = (int(rng.integers(-40, 90)), top + int(row * scale * 36))
        cv2.putText(canvas, text, origin, font, scale, 255, weight)


def handwriting(rng: Random, canvas: Array) -> None:
    """A pen that loops along a line."""
    time = np.linspace(0, rng.uniform(25, 70), 500)
    height = rng.uniform(8, 26)
    reach = np.interp(time, np.arange(0, 80, 3.0), rng.lognormal(0, 0.5, 27))
    down = height * reach * np.sin(time + 0.6 * np.sin(time * rng.uniform(0.2, 0.6)))
    across = height * (0.3 * time + 0.45 * np.cos(time * rng.uniform(0.9, 1.1))) - 0.4 * down
    points = np.stack([across, down + across * rng.normal(0, 0.15)], 1)
    points += np.array([rng.uniform(-20, 80), rng.uniform(0, len(canvas))])
    cv2.polylines(canvas, [points.astype(np.int32)], False, 255, int(rng.integers(2, 7)))


def rigging(rng: Random, canvas: Array) -> None:
    """Taut, even lines that fan out from one point."""
    anchor = np.array(random_point(rng, canvas)) + rng.normal(0, 200, 2)
    for _ in range(rng.integers(2, 8)):
        end = anchor + (np.array(random_point(rng, canvas)) - anchor) * 6
        ends = np.array([anchor, end], np.int32)
        cv2.polylines(canvas, [ends], False, 255, int(rng.integers(2, 6)))


def spectacles(rng: Random, canvas: Array) -> None:
    left, top = random_point(rng, canvas)
    radius, weight = int(rng.uniform(25, 90)), int(rng.integers(2, 6))
    axes = (radius, int(radius * rng.uniform(0.6, 1)))
    for centre in (left, left + int(2.4 * radius)):
        cv2.ellipse(canvas, (centre, top), axes, 0, 0, 360, 255, weight)


def beads(rng: Random, canvas: Array) -> None:
    radius, sag = rng.uniform(2, 10), rng.uniform(80, 400)
    middle = np.array(random_point(rng, canvas)) - [0, sag]
    for angle in np.arange(0.3, 2.8, radius * rng.uniform(2, 3.2) / sag):
        centre = middle + sag * np.array([np.cos(angle), np.sin(angle)])
        cv2.circle(canvas, centre.astype(int).tolist(), round(radius), 255, -1)


def lace(rng: Random, canvas: Array) -> None:
    """A repeating motif, from polka dots to openwork, on part of the picture."""
    period = int(rng.uniform(14, 54))
    motif = np.zeros((period, period), np.uint8)
    for _ in range(rng.integers(1, 4)):
        radius, weight = int(rng.uniform(2, period / 3)), int(rng.choice([-1, 2, 3]))
        cv2.circle(motif, random_point(rng, motif), radius, 255, weight)
    side = len(canvas)
    tilt = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 90), 1)
    cloth = cv2.warpAffine(motif, tilt, (side, side), borderMode=cv2.BORDER_WRAP)
    axes = (int(rng.uniform(60, 260)), int(rng.uniform(40, 200)))
    cv2.ellipse(canvas, random_point(rng, canvas), axes, rng.uniform(0, 180), 0, 360, 255, -1)
    canvas &= cloth


def border(rng: Random, canvas: Array) -> None:
    """A print's margin or a ruled frame line, slightly askew."""
    side = len(canvas)
    inset = int(log_uniform(rng, 3, 110))
    start = 0 if rng.random() < 0.75 else max(0, inset - int(rng.integers(3, 12)))
    canvas[start:inset] = 255
    if rng.random() < 0.4:
        canvas[:, start:inset] = 255
    angle = 90 * rng.integers(4) + rng.normal(0, 0.7)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), angle, 1)
    canvas[:] = cv2.warpAffine(canvas, turn, (side, side), borderMode=cv2.BORDER_REPLICATE)


KINDS = (lettering, handwriting, rigging, spectacles, beads, lace, border, border)


def add_lookalike(rng: Random, picture: Array) -> Array:
    size = len(picture)
    canvas = np.zeros((size * OVERSAMPLE, size * OVERSAMPLE), np.uint8)
    draw = KINDS[rng.integers(len(KINDS))]
    draw(rng, canvas)
    coverage = blur(to_float(resize(canvas, size, size)), rng.uniform(0.3, 0.8))
    level = rng.uniform(0.65, 1) if rng.random() < 0.6 else rng.uniform(0, 0.25)
    colour = (level + rng.normal(0, 0.025, 3)).clip(0, 1).astype(np.float32)
    return paint(picture, colour, coverage * (1 if draw is border else rng.uniform(0.5, 1)))
