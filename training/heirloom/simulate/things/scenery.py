"""What stands around people: fences, plants, paths and walls."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform
from heirloom.simulate.things.shapes import curve, draw_line, random_point, rosette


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


def wallpaper(rng: Random, canvas: Array) -> None:
    """One small ornament in rows, seen at a slant. Dust is never so orderly."""
    radius, petals = log_uniform(rng, 5, 18), int(rng.integers(4, 9))
    steps = radius * rng.uniform(3.5, 8) * (np.eye(2) + rng.normal(0, 0.2, (2, 2)))
    middle, reach = np.array(random_point(rng, canvas)), int(rng.integers(3, 8))
    for place in np.ndindex(2 * reach, 2 * reach):
        rosette(rng, canvas, middle + (np.array(place) - reach) @ steps, radius, petals)


def footpaths(rng: Random, canvas: Array) -> None:
    """Soft tracks that fork and narrow with distance."""
    forks = [(np.array(random_point(rng, canvas), float), rng.uniform(16, 44))]
    while forks:
        start, weight = forks.pop()
        track = curve(rng, start, rng.normal(-np.pi / 2, 0.7), rng.uniform(120, 330), 0.05)
        track[:, 1] = start[1] + (track[:, 1] - start[1]) * 0.6
        for index, width in enumerate(np.geomspace(weight, weight / 2.5, len(track))):
            draw_line(canvas, track[index : index + 2], width, 150)
        if weight > 12:
            forks += [(track[rng.integers(len(track))], weight / 2) for _ in range(2)]
    canvas[:] = blur(canvas, rng.uniform(1.5, 3.5))
