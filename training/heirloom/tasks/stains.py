"""Tells a print's own colour from its stains, and how much each stain has darkened it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from heirloom.layers import UNet, hue_of, local_detail, luma_of

TONE_BANDS = 12


class Stains(NamedTuple):
    own_colour: Tensor  # logits: colour beyond the toning belongs to the picture
    lighter: Tensor


def beyond_toning(pictures: Tensor) -> Tensor:
    """In a toned print, hue follows from brightness. This is the hue that is left over."""
    bands = torch.linspace(0, 1, TONE_BANDS).to(pictures).view(1, -1, 1)
    hue = hue_of(pictures).flatten(2)
    shares = (1 - (luma_of(pictures).flatten(2) - bands).abs() * (TONE_BANDS - 1)).clamp(min=0)
    left_over, weights = hue, shares
    # The second round heeds the pixels that the first explained, so stains count for little.
    for _ in range(2):
        toning = hue @ weights.transpose(1, 2) / (weights.sum(2)[:, None] + 1e-3)
        left_over = hue - toning @ shares
        weights = shares / (1 + (left_over / 0.015).square().sum(1, keepdim=True))
    return left_over.view_as(pictures[:, :2])


class StainFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=9, outputs=2, widths=(16, 24, 40, 64), depths=(0, 1, 1, 2))

    def forward(self, pictures: Tensor) -> Stains:
        brightness, left_over = luma_of(pictures), beyond_toning(pictures)
        colourfulness = left_over.abs().mean((2, 3), keepdim=True)
        features = [
            3 * (brightness - 0.5),
            8 * local_detail(brightness),
            6 * hue_of(pictures),
            2 * left_over / (left_over.abs().sum(1, keepdim=True) + 0.05),
            30 * colourfulness.expand_as(left_over),
            12 * local_detail(left_over[:, 1:]),
        ]
        own_colour, lighter = self.unet(torch.cat(features, 1)).split(1, 1)
        return Stains(own_colour, 0.05 * lighter)
