"""Evens the mottle, paper texture and ghosts that a repair leaves, in brightness alone."""

from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import LAYER_WIDTH
from heirloom.layers import CONTEXT_LEVEL, UNet, conv_block

CONTEXT_WIDTH = 24
WIDTHS, DEPTHS = (24, 40, 64, 80), (0, 1, 2, 2)
BAND_STEPS = (2, 4, 8, 16)
BAND_COUNT = 1 + len(BAND_STEPS)
# Detail far bolder than this belongs to the picture, so no more of it than this can be dropped.
BOLDEST_WEAR = 0.12
# The network sees every picture at this deviation of brightness, so a faded one is judged alike.
USUAL_DEVIATION = 0.22
LARGEST_GAIN = 2.5


class Finish(NamedTuple):
    change: Tensor
    worn: Tensor  # logits: the share of the finest detail that is wear


def gain_for(deviation: Tensor) -> Tensor:
    return (USUAL_DEVIATION / (deviation + 1e-3)).clamp(max=LARGEST_GAIN)


def smoothed(plane: Tensor, step: int) -> Tensor:
    means = functional.avg_pool2d(plane, 2 * step, step, step // 2, count_include_pad=False)
    return functional.interpolate(means, scale_factor=float(step), mode="bilinear")


def softened(plane: Tensor) -> Tensor:
    return functional.avg_pool2d(plane, 3, 1, 1, count_include_pad=False)


def bands_of(plane: Tensor) -> Tensor:
    """Its detail, from the finest to the widest."""
    copies = [plane, softened(plane), *(smoothed(plane, step) for step in BAND_STEPS)]
    return torch.cat([finer - wider for finer, wider in pairwise(copies)], 1)


class Finisher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.reader = nn.Sequential(conv_block(LAYER_WIDTH, CONTEXT_WIDTH, 1), nn.Dropout2d(0.1))
        self.joint = nn.Conv2d(CONTEXT_WIDTH + 1, WIDTHS[CONTEXT_LEVEL], 1)
        self.unet = UNet(1 + BAND_COUNT, 2 + BAND_COUNT, WIDTHS, DEPTHS)

    def read(self, description: Tensor) -> Tensor:
        """Only DINOv2's last layer, which knows hair from a wall and hardly sees mottle."""
        return self.reader(description[:, -LAYER_WIDTH:].float())

    def forward(self, brightness: Tensor, context: Tensor, is_known: Tensor) -> Finish:
        """`brightness` has a mean of 0.5 and the usual deviation, and `context` an eighth of its
        size. `is_known` is 0 where there is no description."""
        bands = bands_of(brightness)
        features = torch.cat([3 * (brightness - 0.5), 3 * bands / (bands.abs() + 0.04)], 1)
        context = torch.cat([context, torch.ones_like(context[:, :1])], 1) * is_known
        answers = self.unet(features, self.joint(context))
        shift, worn, drops = answers.split([1, 1, BAND_COUNT], 1)
        dropped = torch.sigmoid(2 * drops - 1) * bands.clamp(-BOLDEST_WEAR, BOLDEST_WEAR)
        return Finish(0.02 * shift - dropped.sum(1, keepdim=True), worn)

    def finish_whole(self, brightness: Tensor, description: Tensor, is_known: Tensor) -> Finish:
        """For a whole picture of any contrast, described at any size."""
        centred = brightness - brightness.mean((2, 3), keepdim=True)
        gain = gain_for(centred.square().mean((2, 3), keepdim=True).sqrt())
        eighth = [side // 8 for side in brightness.shape[2:]]
        context = functional.interpolate(self.read(description), eighth, mode="bilinear")
        finish = self.forward(0.5 + gain * centred, context, is_known)
        return finish._replace(change=finish.change / gain)
