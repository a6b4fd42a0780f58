"""Points out writing, ornaments and rigging, which a repair must leave.

A low review is no such sign, since the reviewers also overlook faint damage. The keeper learns with
DINOv2's description and without, so it serves the engine either way.
"""

from collections import deque

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import STEPS_PER_UNIT, description_reader
from heirloom.layers import UNet, fast_precision, to_batch
from heirloom.tasks.keeper_examples import ExampleMaker
from heirloom.tasks.keepsakes import FAMILIES
from heirloom.tasks.task import Materials

WIDTHS = (12, 24, 48, 96)
# The picture is enlarged until each patch is one such cell of the U-Net's deepest level.
CELL_SIDE = 2 ** len(WIDTHS)
# The rest of a batch is judged without its descriptions.
BATCH_SIZE, DESCRIBED_PER_BATCH = 11, 8
# Describing is too slow for a fresh batch, so each step adds one example (650 kB) to a pool.
FIRST_POOL_SIZE, LARGEST_POOL_SIZE = 300, 3000


class Keeper(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.read = description_reader(WIDTHS[-1])
        self.unet = UNet(inputs=1, outputs=len(FAMILIES), widths=WIDTHS, depths=(0, 1, 1, 2))

    def context_from(self, description: Tensor) -> Tensor:
        with fast_precision(self):
            context: Tensor = self.read(description)
        return context

    def forward(self, brightness: Tensor, context: Tensor) -> Tensor:
        """Logits for each family. Without a description, `context` is all zeros."""
        size = [side * CELL_SIDE for side in context.shape[2:]]
        enlarged = functional.interpolate(brightness, size, mode="bilinear")
        logits = self.unet(4 * (enlarged - 0.5), context) - 3
        return functional.interpolate(logits, brightness.shape[2:], mode="bilinear")


def keeping_loss(logits: Tensor, labels: Tensor, costs: Tensor) -> Tensor:
    return 30 * functional.binary_cross_entropy_with_logits(logits, labels, costs)


class KeeperTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.maker = ExampleMaker(materials)
        first_examples = (self.maker.make() for _ in range(FIRST_POOL_SIZE))
        self.examples = deque(first_examples, maxlen=LARGEST_POOL_SIZE)

    def loss(self, network: nn.Module) -> Tensor:
        assert isinstance(network, Keeper)
        self.examples.append(self.maker.make())
        picks = self.rng.integers(len(self.examples), size=BATCH_SIZE)
        examples = [self.examples[index] for index in picks]
        descriptions = to_batch([each.description for each in examples[:DESCRIBED_PER_BATCH]])
        context = network.context_from(descriptions / STEPS_PER_UNIT)
        no_context = torch.zeros_like(context[: BATCH_SIZE - DESCRIBED_PER_BATCH])
        context = torch.cat([context, no_context])

        brightness = to_batch([example.brightness for example in examples]) / 255
        labels = to_batch([example.labels for example in examples]) / 255
        costs = to_batch([example.costs for example in examples])
        return keeping_loss(network(brightness, context), labels, costs)
