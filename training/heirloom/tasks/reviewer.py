"""Gives a second opinion on damage from DINOv2's description alone.

The detectors know only the training photos, so they take unfamiliar things for damage. DINOv2 has
seen lace, rigging and real cracks.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import PATCH_SIDE, STEPS_PER_UNIT, description_reader
from heirloom.layers import fast_precision, to_batch
from heirloom.tasks.cases import Case, CaseMaker
from heirloom.tasks.task import Materials

WIDTH = 192
CELLS_PER_PATCH = PATCH_SIDE // 2
BATCH_SIZE = 16
# For each process: 700 kB each, all made before the first step.
CASE_COUNT = 20_000
COARSE_WEIGHT = 0.3


class Reviewer(nn.Module):
    def __init__(self, width: int = WIDTH, depth: int = 2) -> None:
        super().__init__()
        self.read = description_reader(width, depth)
        self.patch_head = nn.Conv2d(width, 1, 1)
        self.head = nn.Conv2d(width, CELLS_PER_PATCH**2, 1)

    def forward(self, description: Tensor) -> tuple[Tensor, Tensor]:
        """Logits at half the picture's size: the answer, and a coarse one from whole patches."""
        with fast_precision(self):
            features = self.read(description).float()
        coarse = functional.interpolate(
            self.patch_head(features), scale_factor=float(CELLS_PER_PATCH), mode="bilinear"
        )
        cells = functional.pixel_shuffle(self.head(features), CELLS_PER_PATCH)
        return coarse + functional.avg_pool2d(cells, 3, 1, 1, count_include_pad=False), coarse


def reviewing_loss(review: tuple[Tensor, Tensor], if_missed: Tensor, if_accused: Tensor) -> Tensor:
    def cost(logits: Tensor) -> Tensor:
        missed = if_missed * functional.softplus(-logits)
        return torch.mean(missed + if_accused * functional.softplus(logits))

    answer, coarse = review
    return torch.mul(4, cost(answer) + COARSE_WEIGHT * cost(coarse))


class ReviewerTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.cases = self.make_cases(materials)

    @staticmethod
    def make_cases(materials: Materials) -> list[Case]:
        maker = CaseMaker(materials)
        return [maker.make() for _ in range(CASE_COUNT)]

    def loss(self, network: nn.Module) -> Tensor:
        cases = [self.cases[index] for index in self.rng.integers(len(self.cases), size=BATCH_SIZE)]
        if_missed = to_batch([case.if_missed for case in cases])
        if_accused = to_batch([case.if_accused for case in cases])
        review = network(to_batch([case.description for case in cases]) / STEPS_PER_UNIT)
        return reviewing_loss(review, if_missed, if_accused)
