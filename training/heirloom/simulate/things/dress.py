"""What people wear: jewellery, insignia and trimming."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, smooth_noise
from heirloom.simulate.things.shapes import curve, draw_line, random_point, rosette, stamp, turned
from heirloom.simulate.things.writing import pen_strokes


def beads(rng: Random, canvas: Array) -> None:
    radius, sag = rng.uniform(2, 10), rng.uniform(80, 400)
    middle = np.array(random_point(rng, canvas)) - [0, sag]
    for angle in np.arange(0.3, 2.8, radius * log_uniform(rng, 1.6, 3.2) / sag):
        centre = middle + sag * np.array([np.cos(angle), np.sin(angle)])
        cv2.circle(canvas, centre.astype(int).tolist(), round(radius), 255, -1)


def chain(rng: Random, canvas: Array) -> Array:
    """Hangs a fine chain in a curve and returns its lowest point."""
    lowest, width = np.array(random_point(rng, canvas)), rng.uniform(40, 170)
    across = np.linspace(-1, 1, 90)
    rise = np.abs(across) ** rng.uniform(1.2, 2.6) * width * rng.uniform(0.8, 2.6)
    links = (lowest + np.stack([across * width, -rise], 1)).astype(np.int32)
    weight = int(rng.integers(2, 8))
    cv2.polylines(canvas, [links], False, int(rng.uniform(130, 255)), weight)
    for link in links[:: rng.integers(1, 4)]:
        cv2.circle(canvas, link.tolist(), (weight + 1) // 2, int(rng.uniform(150, 255)), -1)
    return lowest


def necklace(rng: Random, canvas: Array) -> None:
    lowest = chain(rng, canvas)
    if rng.random() < 0.6:
        radius = rng.uniform(8, 30)
        rosette(rng, canvas, lowest + np.array([0, radius]), radius, int(rng.integers(3, 8)))


def locket(rng: Random, canvas: Array) -> Array:
    """A bright drop, which alone would pass for a flake. Returns the dark cord that it hangs on."""
    cord = np.zeros_like(canvas)
    radius = rng.uniform(6, 20)
    centre = chain(rng, cord) + np.array([0, radius * rng.uniform(0, 1)])
    if rng.random() < 0.35:
        axes = (round(radius * rng.uniform(0.7, 1.3)), round(radius))
        cv2.ellipse(canvas, centre.astype(int).tolist(), axes, 0, 0, 360, 255, -1)
    else:
        draw = crest if rng.random() < 0.5 else cluster
        stamp(canvas, draw(rng, round(4 * radius)), centre, rng.normal(0, 15))
    return cord


def braid(rng: Random, canvas: Array) -> None:
    """The even wave or zigzag of trimming on a collar or a cuff."""
    period, weight = log_uniform(rng, 18, 80), rng.uniform(0.14, 0.34)
    along = np.arange(-1, 1, 0.002) * period * rng.uniform(2, 7)
    phase = 2 * np.pi * along / period
    aside = period * rng.uniform(0.3, 1.1) * np.sin(phase)
    leaning = along + aside * rng.normal(0, 0.3) + period * rng.uniform(0, 0.12) * np.sin(2 * phase)
    course, bend = rng.uniform(0, 2 * np.pi), rng.normal(0, 0.0007)
    wave = np.stack([leaning, aside + bend * leaning**2], 1)
    points = turned(wave, course) + random_point(rng, canvas)
    cv2.polylines(canvas, [points.astype(np.int32)], False, 255, max(2, round(period * weight)))


def buttons(rng: Random, canvas: Array) -> None:
    radius, course = rng.uniform(4, 14), rng.normal(np.pi / 2, 0.2)
    step = radius * rng.uniform(4, 11) * np.array([np.cos(course), np.sin(course)])
    middle, count = np.array(random_point(rng, canvas)), int(rng.integers(3, 9))
    for place in np.arange(count) - count / 2:
        centre = middle + place * step + rng.normal(0, radius / 3, 2)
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


def ruffle_along(rng: Random, canvas: Array, course: Array, width: float) -> None:
    """Gathered lace or small blossoms. It is as ragged as a tear, but rounded and softly shaded."""
    gathers, has_petals = np.zeros_like(canvas), rng.random() < 0.3
    length = np.linalg.norm(np.diff(course, axis=0), axis=1).sum()
    count = int(length / width * rng.uniform(1.5, 5)) + 2
    for centre in course[np.linspace(0, len(course) - 1, count).astype(int)]:
        place, radius = centre + rng.normal(0, width / 5, 2), width * rng.uniform(0.25, 0.55)
        if has_petals:
            rosette(rng, gathers, place, 1.4 * radius, int(rng.integers(5, 9)))
        else:
            shade = int(rng.uniform(150, 255))
            cv2.circle(gathers, place.astype(int).tolist(), round(radius), shade, -1)
    np.maximum(canvas, blur(gathers, width * rng.uniform(0.03, 0.12)), out=canvas)


def ruffle(rng: Random, canvas: Array) -> None:
    start, width = np.array(random_point(rng, canvas)), log_uniform(rng, 14, 50)
    course = curve(rng, start, rng.uniform(0, 2 * np.pi), width * rng.uniform(4, 14), 0.02)
    ruffle_along(rng, canvas, course, width)


def crest(rng: Random, side: int) -> Array:
    """Embossed metal. Its two halves match, which a flake's never do."""
    across = np.linspace(-1, 1, side, dtype=np.float32)
    distance = np.hypot(across * rng.uniform(1, 1.5), across[:, None] * rng.uniform(1, 2.2))
    relief = smooth_noise(rng, side, side / rng.uniform(3, 9))
    relief = relief + relief[:, ::-1]
    is_metal = distance + rng.uniform(0, 0.2) * relief < 0.75
    shine = 0.7 - rng.uniform(0.1, 0.25) * relief + rng.normal(0, 0.2) * across
    return np.asarray(255 * is_metal * shine.clip(0.1, 1), np.uint8)


def initials(rng: Random, side: int) -> Array:
    patch = np.zeros((side, side), np.uint8)
    for points in pen_strokes(rng, 2):
        draw_line(patch, side * (0.42 * points + [0.1, 0.7]), side * 0.09, rng.uniform(170, 255))
    return patch


def badges(rng: Random, canvas: Array) -> None:
    """Brooches, medals and insignia; a collar bears a pair."""
    for _ in range(rng.integers(1, 4)):
        draw = crest if rng.random() < 0.7 else initials
        badge = draw(rng, int(log_uniform(rng, 36, 220)))
        centre, lean = np.array(random_point(rng, canvas)), rng.normal(0, 20)
        stamp(canvas, badge, centre, lean)
        if rng.random() < 0.5:
            stamp(canvas, badge, centre + np.array([len(badge) * rng.uniform(2, 6), 0]), -lean)


def piping(rng: Random, canvas: Array) -> None:
    """Even cords that run side by side around a collar."""
    start, weight = np.array(random_point(rng, canvas)), rng.uniform(3, 9)
    cord = curve(rng, start, rng.uniform(0, 2 * np.pi), rng.uniform(150, 500), 0.015)
    aside = np.gradient(cord, axis=0)[:, ::-1] * [1, -1] / 3
    gap = weight * rng.uniform(1.8, 3.5)
    for place in range(rng.integers(2, 4)):
        draw_line(canvas, cord + place * gap * aside, weight)


def eyelets(rng: Random, canvas: Array) -> None:
    """Small rings or studs at even steps, in one row or two."""
    start, radius = np.array(random_point(rng, canvas)), int(rng.integers(3, 9))
    row = curve(rng, start, rng.uniform(0, 2 * np.pi), radius * rng.uniform(18, 60), 0.008)
    step, weight = round(radius * rng.uniform(1, 2.2)), int(rng.choice([-1, 2, 3]))
    beside = rng.normal(0, 5 * radius, 2)
    for place in range(rng.integers(1, 3)):
        for centre in (row[::step] + place * beside).astype(int).tolist():
            cv2.circle(canvas, centre, radius, int(rng.uniform(170, 255)), weight)


def cluster(rng: Random, side: int) -> Array:
    """Small stones set close in rings, as in a brooch or an earring. Dust never packs so evenly."""
    patch = np.zeros((side, side), np.uint8)
    rings = int(rng.integers(2, max(3, min(5, side // 16))))
    step, squash = side / (2 * rings + 0.5), [1, rng.uniform(0.7, 1.1)]
    stone = max(2, round(step / rng.uniform(2.3, 3.6)))
    for ring in range(rings):
        count = max(1, 6 * ring)
        for angle in 2 * np.pi * (np.arange(count) + rng.random()) / count:
            place = side / 2 + ring * step * np.array([np.cos(angle), np.sin(angle)]) * squash
            place += rng.normal(0, 0.12 * step, 2)
            cv2.circle(patch, place.astype(int).tolist(), stone, int(rng.uniform(160, 255)), -1)
    return patch


def gems(rng: Random, canvas: Array) -> None:
    side = int(log_uniform(rng, 32, 120))
    for _ in range(rng.integers(1, 4)):
        stamp(canvas, cluster(rng, side), np.array(random_point(rng, canvas)), 0)
