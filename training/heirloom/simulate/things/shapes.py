"""Parts that several drawings share."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, wandering


def random_point(rng: Random, canvas: Array) -> list[int]:
    return [int(value) for value in rng.integers(0, len(canvas), 2)]


def rosette(rng: Random, canvas: Array, centre: Array, radius: float, petals: int) -> None:
    squash = np.array([1, rng.uniform(0.5, 1)])
    weight = max(2, round(radius * rng.uniform(1.8, 3.2) / petals))
    for angle in np.arange(petals) * 2 * np.pi / petals + rng.uniform(0, 7):
        tip = centre + radius * rng.uniform(0.8, 1.1) * squash * [np.cos(angle), np.sin(angle)]
        ends = np.array([centre, tip], np.int32)
        cv2.polylines(canvas, [ends], False, int(rng.uniform(190, 255)), weight)
    cv2.circle(canvas, centre.astype(int).tolist(), round(radius / 4), int(rng.integers(256)), -1)


def curve(rng: Random, start: Array, heading: float, length: float, bend: float) -> Array:
    """Points 3 px apart on a smooth course. `bend` is the typical turn at each, in radians."""
    count = max(3, int(length / 3))
    angles = heading + np.cumsum(bend * wandering(rng, count, rng.uniform(10, 40)))
    return np.asarray(start + 3 * np.cumsum(np.stack([np.cos(angles), np.sin(angles)], 1), 0))


def turned(points: Array, angle: float) -> Array:
    cosine, sine = np.cos(angle), np.sin(angle)
    return np.asarray(points @ np.array([[cosine, sine], [-sine, cosine]]))


def draw_line(canvas: Array, points: Array, weight: float, level: float = 255) -> None:
    cv2.polylines(canvas, [points.astype(np.int32)], False, int(level), max(1, round(weight)))


def stamp(canvas: Array, patch: Array, centre: Array, degrees: float) -> None:
    middle = np.array(patch.shape[::-1]) / 2
    matrix = cv2.getRotationMatrix2D(middle.tolist(), degrees, 1)
    matrix[:, 2] = matrix[:, 2] + centre - middle
    np.maximum(canvas, cv2.warpAffine(patch, matrix, (len(canvas), len(canvas))), out=canvas)
