"""Finds the stains on a colour print whose fading has been undone."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from heirloom.layers import UNet, WholeView, fast_precision, hue_of, local_detail, luma_of

WIDTHS = (16, 24, 40, 56)
# A place is corrected from the first chance, and wholly at the second, if a core lies near it.
PLACE_CHANCE, CORE_CHANCE = (0.2, 0.6), (0.9, 0.97)
CORE_SIDE, CORE_REACH = 8, 6  # in pixels, and in cores


class Blotches(NamedTuple):
    density: Tensor  # of each channel: the logarithm of the gain that takes the stain out
    stained: Tensor  # logits


class BlotchFinder(UNet):
    def __init__(self) -> None:
        super().__init__(inputs=8, outputs=4, widths=WIDTHS, depths=(0, 1, 1, 2))
        self.whole_view = WholeView(WIDTHS[-1])

    def forward(self, pictures: Tensor) -> Blotches:  # type: ignore[override]
        # In logarithms a stain adds the same to whatever lies under it, and shading has no hue.
        light = (pictures + 0.08).log()
        brightness, hue = luma_of(light), hue_of(light)
        clues = [
            1.5 * brightness + 1,
            (4 * local_detail(brightness)).tanh(),
            3 * hue,
            (4 * (hue - hue.mean((2, 3), keepdim=True))).tanh(),
            (20 * local_detail(hue)).tanh(),
        ]
        with fast_precision(self):
            features, skips = self.down(torch.cat(clues, 1))
            planes = self.up(self.whole_view(features), skips)
        density, stained = planes.float().split([3, 1], 1)
        return Blotches(0.1 * density, stained)


def ramp(values: Tensor, start: float, end: float) -> Tensor:
    return ((values - start) / (end - start)).clamp(0, 1)


def where_sure(found: Blotches) -> Tensor:
    """The density around places that are surely stained, and none elsewhere."""
    chance = found.stained.sigmoid()
    cores = ramp(functional.avg_pool2d(chance, CORE_SIDE), *CORE_CHANCE)
    near = functional.max_pool2d(cores, 2 * CORE_REACH + 1, stride=1, padding=CORE_REACH)
    near = functional.interpolate(near, scale_factor=float(CORE_SIDE), mode="bilinear")
    return found.density * ramp(chance, *PLACE_CHANCE) * near
