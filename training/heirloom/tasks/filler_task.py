"""Teaches the filler on crops of simulated scans."""

from functools import lru_cache

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, to_bytes, to_float, weighted_place
from heirloom.layers import luma_of, to_batch
from heirloom.runners import Runner
from heirloom.simulate.bank import MarkBank
from heirloom.tasks.holes import make_holes
from heirloom.tasks.task import Batch, Materials, recent_numbers

BATCH_SIZE = 12
CROP_SIDE = 96
STRIDE = 16
NEW_PER_STEP, REMEMBERED = 1, 270
FACE_SHARE = 0.5  # of crops, where there is a face
ODDS_CELL = 8
# The engine fills what lies deeper in a hole than this on a smaller copy.
DEEPEST = 20


class FillerExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.bank = MarkBank(materials.library, materials.seed)
        self.holes = lru_cache(REMEMBERED + 50)(self._make)

    def _make(self, number: int) -> tuple[Array, Array, Array | None]:
        """The planes, the odds of each cell as a crop's middle, and the face's middle."""
        rng = np.random.default_rng([*self.materials.seed, number])
        planes, face = make_holes(rng, self.materials.library, self.bank)
        depth = cv2.distanceTransform((planes[..., 3] > 0).astype(np.uint8), cv2.DIST_L2, 3)
        cells = (len(planes) // ODDS_CELL,) * 2
        is_filled_here = ((depth > 0) & (depth < DEEPEST)).astype(np.float32)
        odds = cv2.resize(is_filled_here, cells, interpolation=cv2.INTER_AREA) + 1e-4
        # Far inside a hole a crop holds nothing to go by, so the error there counts little.
        weights = (depth > 0) * (DEEPEST / 2 / np.maximum(depth, DEEPEST / 2)) ** 1.5
        weighted = np.dstack([planes, weights.astype(np.float32)])
        return weighted, odds, face.at(0, 0.3)[::-1] if face else None

    def _crop(self, rng: Random, number: int) -> Array:
        planes, odds, face = self.holes(number)
        centre = (np.array(weighted_place(rng, odds)) + 0.5) * ODDS_CELL
        if face is not None and rng.random() < FACE_SHARE:
            centre = face
        corner = centre - CROP_SIDE * rng.uniform(0.25, 0.75, 2)
        top, left = corner.clip(0, len(planes) - CROP_SIDE).astype(int)
        crop = planes[top : top + CROP_SIDE, left : left + CROP_SIDE, :][:, :: rng.choice([-1, 1])]
        return np.rot90(crop, int(rng.integers(4))) if rng.random() < 0.25 else crop

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = recent_numbers(rng, step, BATCH_SIZE, NEW_PER_STEP, REMEMBERED)
        return [to_batch([self._crop(rng, number) for number in numbers]).contiguous()]

    def error_on(self, number: int, run: Runner) -> float:
        """The root mean square of what is wrong in the holes."""
        planes, _, _ = self.holes(number)
        side = len(planes) // STRIDE * STRIDE
        scan, damage, mirrored, clean, weights = np.split(planes[:side, :side], [3, 4, 5, 8], 2)
        inputs = {"pixels": scan, "damage": damage, "mirrored": mirrored}
        filled, _ = run({name: np.atleast_3d(to_bytes(plane)) for name, plane in inputs.items()})
        squares = (weights * (to_float(filled) - clean) ** 2).mean(2)
        return float(np.sqrt(squares.sum() / (weights.sum() + 1)))


def filler_loss(network: nn.Module, batch: Batch) -> Tensor:
    scan, damage, mirrored, clean, weights = batch[0].split([3, 1, 1, 3, 1], 1)
    error = (network(scan, damage, mirrored).picture - clean) * (damage > 0)
    return filling_loss(error, weights)


def filling_loss(error: Tensor, weights: Tensor) -> Tensor:
    """Edges count beside levels, since a fill is found by the lines that break off at it."""
    # A crop with a wide hole counts for more than one with a hairline, but not in proportion.
    area = weights.sum((1, 2, 3), keepdim=True) + 100
    weights = weights / (area * area.mean()).sqrt() / len(area)
    levels = (weights * (5 * error.abs() + 12 * error.square())).sum()
    brightness, coarse_weights = (functional.avg_pool2d(x, 2) for x in (luma_of(error), weights))
    down = brightness.diff(dim=2).abs() * coarse_weights[:, :, 1:]
    across = brightness.diff(dim=3).abs() * coarse_weights[..., 1:]
    return torch.add(levels, 30 * (down.sum() + across.sum()))
