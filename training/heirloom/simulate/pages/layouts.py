"""Where prints lie: each as its four corners, clockwise from the top left."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform

UNIT_SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
# Columns and rows, with their weights.
GRIDS = {
    (1, 2): 2,
    (2, 1): 2,
    (1, 3): 2,
    (3, 1): 1,
    (2, 2): 4,
    (2, 3): 2,
    (3, 2): 2,
    (3, 3): 1,
    (2, 4): 0.5,
}


def corners_of(centre: Array, sides: Array, degrees: float) -> Array:
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    return np.asarray(centre + (UNIT_SQUARE * sides) @ turn.T, np.float32)


def one_print(rng: Random, size: int) -> list[Array]:
    """From a slide on an empty glass to a print that fills the frame or runs off it."""
    width = size * (rng.uniform(0.88, 1.06) if rng.random() < 0.35 else rng.uniform(0.2, 0.9))
    height = min(width * log_uniform(rng, 0.55, 1.5), 1.04 * size)
    sides = np.array([width, height])
    if rng.random() < 0.3:
        # Pushed into a corner of the glass.
        centre = np.abs(rng.integers(2, size=2) * size - sides / 2 - rng.uniform(-3, 10, 2))
        return [corners_of(centre, sides, rng.normal(0, 0.3))]
    centre = size / 2 + rng.uniform(-0.5, 0.5, 2) * np.abs(size - sides)
    return [corners_of(centre, sides, rng.normal(0, rng.choice([0.3, 2, 8])))]


def packed_prints(rng: Random, box: Array, grid: Array) -> list[Array]:
    """Edge to edge, as on a full glass or in the pockets of a sleeve."""
    cell = (box[2:] - box[:2]) / grid
    sides = np.minimum(cell, 1.8 * cell[::-1])
    start = box[:2] + (cell - sides) * grid * rng.random()
    gaps = 1 - rng.uniform(-0.03, 0.12, 2).clip(0)
    centres = (
        start + (np.array(place) + 0.5) * sides + rng.normal(0, 1, 2) for place in np.ndindex(*grid)
    )
    return [corners_of(centre, sides * gaps, rng.normal(0, 0.4)) for centre in centres]


def staggered_prints(rng: Random, box: Array) -> list[Array]:
    """Left and right by turns, corner over corner. The bare page between them is no print."""
    count, span = int(rng.integers(2, 5)), box[2:] - box[:2]
    sides = span * (rng.uniform(0.48, 0.6), rng.uniform(0.98, 1.2) / count)
    sides = np.minimum(sides, 1.6 * sides[::-1])
    first = rng.integers(2)
    shares = [np.array([(first + row) % 2, row / (count - 1)]) for row in range(count)]
    centres = [box[:2] + sides / 2 + share * (span - sides) for share in shares]
    prints = [
        corners_of(centre + rng.normal(0, 3, 2), sides, rng.normal(0, 0.5)) for centre in centres
    ]
    if rng.random() < 0.3:
        prints = [np.ascontiguousarray(corners[[0, 3, 2, 1], ::-1]) for corners in prints]
    return [prints[index] for index in rng.permutation(count)]


def cornered_prints(rng: Random, box: Array) -> list[Array]:
    """Pushed into the corners of the glass, with strips of bare lid between them."""
    span = box[2:] - box[:2]
    sides = span * rng.uniform(0.36, 0.495, 2)
    centres = [
        box[:2] + sides / 2 + np.array(corner) * (span - sides) for corner in np.ndindex(2, 2)
    ]
    prints = [corners_of(centre, sides, rng.normal(0, 0.3)) for centre in centres]
    return [prints[index] for index in rng.permutation(4)[: rng.choice([2, 3, 4, 4])]]


def many_prints(rng: Random, box: Array) -> list[Array]:
    """Rows and columns, tidy or scattered, whose prints may touch or overlap."""
    weights = np.array(list(GRIDS.values()))
    grid = np.array(list(GRIDS)[rng.choice(len(GRIDS), p=weights / weights.sum())])
    draw = rng.random()
    if draw < 0.25:
        return packed_prints(rng, box, grid)
    if draw < 0.55:
        return staggered_prints(rng, box) if draw < 0.43 else cornered_prints(rng, box)
    cell = (box[2:] - box[:2]) / grid
    fill = rng.uniform(0.94, 1.06) if rng.random() < 0.4 else rng.uniform(0.65, 0.94)
    tilt, scatter = rng.choice([0.3, 1.5, 7], p=[0.5, 0.3, 0.2]), rng.choice([0.1, 1])
    aspect = np.clip(cell[0] / cell[1], 0.62, 1.6) * rng.uniform(0.9, 1.1)
    prints = []
    for place in np.ndindex(*grid):
        shape = np.array([aspect if rng.random() < 0.85 else 1 / aspect, 1])
        sides = shape * (cell / shape).min() * fill * rng.uniform(1 - 0.15 * scatter, 1)
        slack = np.abs(cell - sides) + 0.08 * cell
        centre = (
            box[:2] + (np.array(place) + 0.5) * cell + rng.uniform(-0.5, 0.5, 2) * slack * scatter
        )
        prints.append(corners_of(centre, sides, rng.normal(0, tilt)))
    kept = [corners for corners in prints if rng.random() < 0.88] or prints
    return [kept[index] for index in rng.permutation(len(kept))]


def scattered_prints(rng: Random, size: int, aspect: float) -> list[Array]:
    """Prints of one shape, dropped on the glass at any slant, close but apart."""
    grid = rng.permutation(
        [(1, 1), (1, 2), (2, 2), (2, 2), (2, 3), (3, 3), (3, 4)][rng.integers(7)]
    )
    cell, most_tilt = size / grid, rng.choice([2, 6, 16])
    prints = []
    for place in np.ndindex(*grid):
        shape = np.array([aspect, 1])[:: rng.choice([1, -1], p=[0.7, 0.3])]
        degrees = rng.uniform(-most_tilt, most_tilt)
        reach = np.ptp(corners_of(np.zeros(2), shape, degrees), axis=0)
        scale = (cell / reach).min() * rng.uniform(0.72, 0.98)
        centre = (np.array(place) + 0.5) * cell + rng.uniform(-0.5, 0.5, 2) * (cell - scale * reach)
        prints.append(corners_of(centre, scale * shape, degrees))
    return prints
