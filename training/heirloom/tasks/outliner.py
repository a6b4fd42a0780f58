"""Redraws the outline of each mark, so that a thing which a crack runs through is not erased.

The detectors spread from a crack into whatever it touches. This network sees their answer beside
the reviewers', and compares each pixel with the crack and with the sound picture nearby.
"""

from collections import deque

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.layers import UNet, hue_of, luma_of, to_batch
from heirloom.tasks.crossings import POSSIBLE
from heirloom.tasks.filler import spread_inwards
from heirloom.tasks.outliner_crops import varied_crop
from heirloom.tasks.outliner_examples import OutlinerExampleMaker
from heirloom.tasks.task import Materials

BATCH_SIZE = 12
UNREVIEWED_SHARE = 0.2
# Making an example costs more than learning it, so each step adds one (350 kB) to a pool.
FIRST_POOL_SIZE, LARGEST_POOL_SIZE = 200, 16000
# What a wrong answer costs: anywhere in a mark, and for the change that it makes or leaves.
IN_MARK, PER_CHANGE = 0.03, 4


def near_marks(detected: Tensor) -> Tensor:
    """Its answer is asked for nowhere else."""
    coarse = functional.max_pool2d(functional.max_pool2d(detected, 2), 3, 1, 1)
    return functional.interpolate((coarse > POSSIBLE).float(), scale_factor=2.0)


def with_rims(stakes: Tensor, label: Tensor) -> Tensor:
    """The engine grows its marks, so a false alarm also costs what lies next to it."""
    is_clear = functional.max_pool2d(label, 3, 1, 1) < 0.3
    return torch.where(is_clear, functional.max_pool2d(stakes * is_clear, 3, 1, 1), stakes)


class Outliner(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=10, outputs=1, widths=(32, 48, 72, 96), depths=(1, 1, 2, 1))

    def forward(self, scan: Tensor, detected: Tensor, reviewed: Tensor, known: Tensor) -> Tensor:
        """The logit of damage. `known` is 0 for a picture without a review, and otherwise 1."""
        agreed = detected * (1 - known * (1 - reviewed))
        from_picture = scan - spread_inwards(scan, (detected > POSSIBLE).float())
        from_crack = scan - spread_inwards(scan, 1 - agreed.square().square())
        features = [
            4 * (luma_of(scan) - 0.5),
            3 * functional.softsign(5 * luma_of(from_picture)),
            3 * functional.softsign(8 * luma_of(from_crack)),
            2 * functional.softsign(12 * hue_of(from_picture)),
            2 * functional.softsign(20 * hue_of(from_crack)),
            3 * detected,
            3 * known * reviewed,
            known.expand_as(detected),
        ]
        return torch.add(self.unet(torch.cat(features, 1)), 6 * (detected - 0.5))


class OutlinerTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.maker = OutlinerExampleMaker(materials)
        first_examples = (self.maker.make() for _ in range(FIRST_POOL_SIZE))
        self.pool = deque(first_examples, maxlen=LARGEST_POOL_SIZE)

    def loss(self, network: nn.Module) -> Tensor:
        self.pool.append(self.maker.make())
        picks = self.rng.integers(len(self.pool), size=BATCH_SIZE)
        planes = to_batch([varied_crop(self.rng, self.pool[index]) for index in picks])
        scan, detected, reviewed, label, stakes = planes.split([3, 1, 1, 1, 1], 1)
        known = torch.from_numpy(self.rng.random((BATCH_SIZE, 1, 1, 1)) > UNREVIEWED_SHARE).float()
        costs = near_marks(detected) * (IN_MARK + PER_CHANGE * with_rims(stakes, label) ** 1.5)
        logits = network(scan, detected, reviewed, known)
        return 100 * functional.binary_cross_entropy_with_logits(logits, label, costs)
