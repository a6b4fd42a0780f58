"""Things that belong in a picture yet resemble damage: writing, jewellery, plants, borders."""

import string

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, resize, smooth_noise, to_float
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


def railings(rng: Random, canvas: Array) -> None:
    """Straight uprights that stand in a row on one line: bars, posts or distant poles."""
    foot, height = np.array(random_point(rng, canvas)), log_uniform(rng, 50, 400)
    weight = int(rng.integers(2, 9))
    step = weight * log_uniform(rng, 3, 25) * np.array([1, rng.normal(0, 0.12)])
    rise, count = height * np.array([rng.normal(0, 0.04), -1]), int(rng.integers(2, 12))
    feet = [foot + step * (place - count / 2 + rng.normal(0, 0.06)) for place in range(count)]
    lines = [(start, start + rise * rng.uniform(0.92, 1)) for start in feet]
    lines += [(feet[0] + rise * up, feet[-1] + rise * up) for up in rng.random(rng.integers(3))]
    cv2.polylines(canvas, list(np.array(lines, np.int32)), False, 255, weight)


def spectacles(rng: Random, canvas: Array) -> None:
    left, top = random_point(rng, canvas)
    radius, weight = int(rng.uniform(25, 90)), int(rng.integers(2, 6))
    axes = (radius, int(radius * rng.uniform(0.6, 1)))
    for centre in (left, left + int(2.4 * radius)):
        cv2.ellipse(canvas, (centre, top), axes, 0, 0, 360, 255, weight)


def beads(rng: Random, canvas: Array) -> None:
    radius, sag = rng.uniform(2, 10), rng.uniform(80, 400)
    middle = np.array(random_point(rng, canvas)) - [0, sag]
    for angle in np.arange(0.3, 2.8, radius * log_uniform(rng, 1.6, 3.2) / sag):
        centre = middle + sag * np.array([np.cos(angle), np.sin(angle)])
        cv2.circle(canvas, centre.astype(int).tolist(), round(radius), 255, -1)


def necklace(rng: Random, canvas: Array) -> None:
    """A fine chain that hangs in a curve, often with a pendant."""
    lowest, width = np.array(random_point(rng, canvas)), rng.uniform(40, 170)
    across = np.linspace(-1, 1, 90)
    rise = np.abs(across) ** rng.uniform(1.2, 2.6) * width * rng.uniform(0.8, 2.6)
    links = (lowest + np.stack([across * width, -rise], 1)).astype(np.int32)
    weight = int(rng.integers(2, 8))
    cv2.polylines(canvas, [links], False, int(rng.uniform(130, 255)), weight)
    for link in links[:: rng.integers(1, 4)]:
        cv2.circle(canvas, link.tolist(), (weight + 1) // 2, int(rng.uniform(150, 255)), -1)
    if rng.random() < 0.6:
        radius = rng.uniform(8, 30)
        rosette(rng, canvas, lowest + np.array([0, radius]), radius, int(rng.integers(3, 8)))


def braid(rng: Random, canvas: Array) -> None:
    """The even wave or zigzag of trimming on a collar or a cuff."""
    period, weight = log_uniform(rng, 18, 80), rng.uniform(0.14, 0.34)
    along = np.arange(-1, 1, 0.002) * period * rng.uniform(2, 7)
    phase = 2 * np.pi * along / period
    aside = period * rng.uniform(0.3, 1.1) * np.sin(phase)
    leaning = along + aside * rng.normal(0, 0.3) + period * rng.uniform(0, 0.12) * np.sin(2 * phase)
    course, bend = rng.uniform(0, 2 * np.pi), rng.normal(0, 0.0007)
    turn = np.array([[np.cos(course), np.sin(course)], [-np.sin(course), np.cos(course)]])
    points = np.stack([leaning, aside + bend * leaning**2], 1) @ turn + random_point(rng, canvas)
    cv2.polylines(canvas, [points.astype(np.int32)], False, 255, max(2, round(period * weight)))


def buttons(rng: Random, canvas: Array) -> None:
    radius, course = rng.uniform(4, 14), rng.normal(np.pi / 2, 0.2)
    step = radius * rng.uniform(4, 11) * np.array([np.cos(course), np.sin(course)])
    middle, count = np.array(random_point(rng, canvas)), int(rng.integers(3, 9))
    for place in np.arange(count) - count / 2:
        centre = middle + place * step + rng.normal(0, radius / 3, 2)
        cv2.circle(canvas, centre.astype(int).tolist(), round(radius), 255, -1)


def rosette(rng: Random, canvas: Array, centre: Array, radius: float, petals: int) -> None:
    squash = np.array([1, rng.uniform(0.5, 1)])
    weight = max(2, round(radius * rng.uniform(1.8, 3.2) / petals))
    for angle in np.arange(petals) * 2 * np.pi / petals + rng.uniform(0, 7):
        tip = centre + radius * rng.uniform(0.8, 1.1) * squash * [np.cos(angle), np.sin(angle)]
        ends = np.array([centre, tip], np.int32)
        cv2.polylines(canvas, [ends], False, int(rng.uniform(190, 255)), weight)
    cv2.circle(canvas, centre.astype(int).tolist(), round(radius / 4), int(rng.integers(256)), -1)


def flowers(rng: Random, canvas: Array) -> None:
    middle, spread = np.array(random_point(rng, canvas)), rng.uniform(50, 200)
    radius, petals = log_uniform(rng, 10, 50), int(rng.integers(5, 18))
    for _ in range(rng.integers(3, 18)):
        centre = middle + rng.normal(0, spread, 2)
        rosette(rng, canvas, centre, radius * rng.uniform(0.7, 1.2), petals)


def twigs(rng: Random, canvas: Array) -> None:
    """A branch that reaches in from outside and forks, bare or with leaves."""
    leaves, heading = rng.integers(4), rng.uniform(0, 2 * np.pi)
    root = len(canvas) * (0.5 - 0.6 * np.array([np.cos(heading), np.sin(heading)]))
    shoots = [(root + rng.normal(0, 60, 2), heading, rng.uniform(5, 14))]
    while shoots:
        start, course, weight = shoots.pop()
        end = start + rng.uniform(30, 95) * np.array([np.cos(course), np.sin(course)])
        cv2.polylines(canvas, [np.array([start, end], np.int32)], False, 255, round(weight))
        for _ in range(leaves):
            leaf = (end + rng.normal(0, 12, 2)).astype(int).tolist()
            axes = (int(rng.integers(4, 13)), int(rng.integers(2, 6)))
            cv2.ellipse(canvas, leaf, axes, rng.uniform(0, 180), 0, 360, 255, -1)
        if weight > 2.5:
            shoots.append((end, course + rng.normal(0, 0.2), weight * 0.82))
        if weight > 3 and rng.random() < 0.6:
            shoots.append((end, course + rng.normal(0, 0.8), weight * 0.55))


def mount(rng: Random, canvas: Array) -> None:
    """The corner of an oval or rounded mount. Its edge is a clean curve, unlike a tear's."""
    side = len(canvas)
    axes = (log_uniform(rng, 0.15, 1.6) * side * rng.uniform(0.8, 1.2, 2)).astype(int)
    centre = axes + int(rng.uniform(-0.01, 0.1) * side)
    canvas[:] = 255
    cv2.ellipse(canvas, centre.tolist(), axes.tolist(), 0, 0, 360, 0, -1)
    canvas[centre[1] :, max(0, centre[0] - axes[0]) :] = 0
    canvas[max(0, centre[1] - axes[1]) :, centre[0] :] = 0
    canvas[:] = np.rot90(canvas, int(rng.integers(4))).copy()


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


def wallpaper(rng: Random, canvas: Array) -> None:
    """One small ornament in rows, seen at a slant. Dust is never so orderly."""
    radius, petals = log_uniform(rng, 5, 18), int(rng.integers(4, 9))
    steps = radius * rng.uniform(3.5, 8) * (np.eye(2) + rng.normal(0, 0.2, (2, 2)))
    middle, reach = np.array(random_point(rng, canvas)), int(rng.integers(3, 8))
    for place in np.ndindex(2 * reach, 2 * reach):
        rosette(rng, canvas, middle + (np.array(place) - reach) @ steps, radius, petals)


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


# Each kind, with how often it is lighter than the picture.
KINDS = (
    (lettering, 0.6),
    (handwriting, 0.5),
    (rigging, 0.5),
    (railings, 0.5),
    (spectacles, 0.6),
    (beads, 0.8),
    (necklace, 0.5),
    (necklace, 0.7),
    (braid, 0.85),
    (buttons, 0.8),
    (buttons, 0.8),
    (flowers, 0.9),
    (twigs, 0),
    (lace, 0.7),
    (wallpaper, 0.8),
    (mount, 0.8),
    (border, 0.6),
    (border, 0.6),
)
OPAQUE = (border, mount)


def add_lookalike(rng: Random, picture: Array) -> Array:
    size = len(picture)
    canvas = np.zeros((size * OVERSAMPLE, size * OVERSAMPLE), np.uint8)
    draw, light_chance = KINDS[rng.integers(len(KINDS))]
    draw(rng, canvas)
    coverage = blur(to_float(resize(canvas, size, size)), log_uniform(rng, 0.3, 1.1))
    level = rng.uniform(0.65, 1) if rng.random() < light_chance else rng.uniform(0, 0.3)
    colour = (level + rng.normal(0, log_uniform(rng, 0.015, 0.12), 3)).clip(0, 1).astype(np.float32)
    if draw in OPAQUE:
        return paint(picture, colour, coverage)
    lighting = 1 + rng.uniform(0, 0.2) * smooth_noise(rng, size, log_uniform(rng, 20, 120))
    return paint(picture, colour, coverage * (rng.uniform(0.6, 1) * lighting).clip(0, 1))
