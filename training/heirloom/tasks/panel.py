"""Tunes DINOv2 together with the networks that read its description.

Each of those can also learn alone, which is far cheaper. But the published DINOv2 only tells what
a patch shows, and was never asked to tell a crack from the badge that it runs through.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.layers import luma_of, to_batch
from heirloom.tasks.keeper import Keeper, keeping_loss
from heirloom.tasks.panel_examples import PLANES, PanelExampleMaker
from heirloom.tasks.reviewer import Reviewer, reviewing_loss
from heirloom.tasks.task import Materials
from heirloom.tuned_describer import TunedDescriber

BATCH_SIZE = 4
EAGER_WIDTH, EAGER_DEPTH = 128, 1
KEEPER_WEIGHT = 0.8

Review = tuple[Tensor, Tensor]


class Panel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.describer = TunedDescriber()
        self.reviewers = nn.ModuleList([Reviewer(), Reviewer(EAGER_WIDTH, EAGER_DEPTH)])
        self.keeper = Keeper()
        # Its answers without a description must stay as they are.
        self.keeper.unet.requires_grad_(False)

    def readers(self) -> dict[str, nn.Module]:
        """By the names of their files."""
        reviewer, eager_reviewer = self.reviewers
        return {"reviewer": reviewer, "reviewer-eager": eager_reviewer, "keeper": self.keeper}

    def forward(self, scan: Tensor) -> tuple[list[Review], Tensor]:
        description = self.describer(scan)
        reviews = [reviewer(description) for reviewer in self.reviewers]
        return reviews, self.keeper(luma_of(scan), self.keeper.context_from(description))


def panel_loss(network: nn.Module, planes: Tensor) -> Tensor:
    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.eval()  # a batch is too small to measure
    scan, if_missed, if_accused, labels, costs = planes.split(PLANES, 1)
    reviews, keepsakes = network(scan)
    halved = [functional.avg_pool2d(plane, 2) for plane in (if_missed, if_accused)]
    reviewing = torch.stack([reviewing_loss(review, *halved) for review in reviews]).mean()
    return reviewing + KEEPER_WEIGHT * keeping_loss(keepsakes, labels, costs)


class PanelTask:
    def __init__(self, materials: Materials) -> None:
        self.maker = PanelExampleMaker(materials)

    def loss(self, network: nn.Module) -> Tensor:
        return panel_loss(network, to_batch([self.maker.make() for _ in range(BATCH_SIZE)]))
