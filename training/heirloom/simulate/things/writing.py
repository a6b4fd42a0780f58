"""Print, captions and signatures."""

import string

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, smooth_noise
from heirloom.simulate.things.shapes import curve, draw_line, random_point, stamp

FONTS = (cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, cv2.FONT_HERSHEY_COMPLEX)
# A capital's strokes run between the keys of a keypad: 7 is at the top left, 3 at the bottom right.
CAPITALS = (
    "183 46",
    "1786462 21",
    "98423",
    "178621",
    "9713 45",
    "971 45",
    "71 93 46",
    "82",
    "71 943",
    "713",
    "17593",
    "1739",
    "84268",
    "178954",
    "178954 53",
    "984621",
    "79 82",
    "74269",
    "729",
    "71539",
    "75 91",
)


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


def pen_strokes(rng: Random, letter_count: int) -> list[Array]:
    """A word in an unsteady hand, in letters one unit high."""
    strokes, width = [], rng.uniform(0.4, 0.8)
    for place in range(letter_count):
        for keys in CAPITALS[rng.integers(len(CAPITALS))].split():
            rows, columns = np.divmod([int(key) - 1 for key in keys], 3)
            points = np.stack([width * (1.4 * place + columns / 2), -rows / 2], 1)
            strokes.append(points + rng.normal(0, 0.05, points.shape))
    return strokes


def signature(rng: Random, canvas: Array) -> None:
    """A studio's name, scratched into the negative. Its tails run far from the letters."""
    page, height = np.zeros_like(canvas), log_uniform(rng, 22, 70)
    weight = max(2, height * rng.uniform(0.07, 0.16))
    slant = np.array([[1, 0], [-rng.uniform(-0.1, 0.5), 1]])
    for row in range(rng.integers(1, 4)):
        count = int(rng.integers(3, 10))
        origin = len(page) / 2 + height * np.array([-0.4 * count, 1.6 * row])
        strokes = [origin + height * points @ slant for points in pen_strokes(rng, count)]
        for points in strokes:
            draw_line(page, points, weight)
        for _ in range(rng.integers(3)):
            start = strokes[-1 if rng.random() < 0.6 else rng.integers(len(strokes))][-1]
            heading = rng.choice([0, 1, 2, np.pi]) + rng.normal(0, 0.25)
            draw_line(page, curve(rng, start, heading, height * rng.uniform(1, 5), 0.02), weight)
    pressure = (0.85 + 0.15 * smooth_noise(rng, len(page), height)).clip(0, 1)
    centre = np.array(random_point(rng, canvas))
    stamp(canvas, (page * pressure).astype(np.uint8), centre, rng.normal(0, 18))
