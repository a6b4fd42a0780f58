"""Tells a print's own colour from its stains, and what kind of print it is."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.layers import UNet, WholeView, hue_of, local_detail, luma_of

TONE_BANDS = 12
WIDTHS = (16, 24, 40, 64)


class Stains(NamedTuple):
    own_colour: Tensor  # logits: on a monochrome print, colour beyond the toning is the picture's
    lighter: Tensor  # on a monochrome print, what a stain took of its light
    kinds: Tensor  # logits, in the order of `Kinds`


class Kinds(NamedTuple):
    """The engine reads them in this order in lib/imaging/engine/colour/find-stains.ts."""

    colour: bool
    tinted: bool  # these two are asked only of a monochrome print
    cyanotype: bool


def find_toning(pictures: Tensor) -> Tensor:
    """In a toned print, hue follows from brightness. This is the hue of each band of tones."""
    bands = torch.linspace(0, 1, TONE_BANDS).to(pictures).view(1, -1, 1)
    hue = hue_of(pictures).flatten(2)
    shares = (1 - (luma_of(pictures).flatten(2) - bands).abs() * (TONE_BANDS - 1)).clamp(min=0)

    def mean_by(weights: Tensor) -> Tensor:
        return hue @ weights.transpose(1, 2) / (weights.sum(2)[:, None] + 1e-3)

    # The second round heeds the pixels that the first explained, so stains count for little.
    left_over = hue - mean_by(shares) @ shares
    return mean_by(shares / (1 + (left_over / 0.015).square().sum(1, keepdim=True)))


def split_toning(pictures: Tensor) -> tuple[Tensor, Tensor]:
    """The toning, and the hue that it leaves over at each pixel."""
    toning = find_toning(pictures[:, :, ::2, ::2])
    hue = hue_of(pictures)
    place = luma_of(pictures).flatten(2) * (TONE_BANDS - 1)
    band = place.long().clamp(0, TONE_BANDS - 2).expand(-1, 2, -1)
    below, above = toning.gather(2, band), toning.gather(2, band + 1)
    return toning, hue - (below + (place - band) * (above - below)).view_as(hue)


def beyond_surroundings(pictures: Tensor) -> Tensor:
    """How each channel's density differs from that of the neighbourhood, in hue and in all."""
    density = (pictures + 0.05).log()
    around = functional.avg_pool2d(density, 8)
    around = functional.avg_pool2d(around, 5, stride=1, padding=2, count_include_pad=False)
    beyond = density - functional.interpolate(around, scale_factor=8.0, mode="bilinear")
    return torch.cat([(10 * hue_of(beyond)).tanh(), luma_of(beyond)], 1)


class StainFinder(UNet):
    def __init__(self) -> None:
        super().__init__(inputs=12, outputs=2, widths=WIDTHS, depths=(0, 1, 1, 2))
        self.whole_view = WholeView(WIDTHS[-1])
        self.reason = nn.Linear(2 * WIDTHS[-1] + 2 * TONE_BANDS + 2, 64)
        self.kinds_head = nn.Linear(64, len(Kinds._fields))

    def forward(self, pictures: Tensor) -> Stains:  # type: ignore[override]
        brightness = luma_of(pictures)
        toning, left_over = split_toning(pictures)
        colourfulness = left_over.abs().mean((2, 3), keepdim=True)
        clues = [
            3 * (brightness - 0.5),
            8 * local_detail(brightness),
            6 * hue_of(pictures),
            2 * left_over / (left_over.abs().sum(1, keepdim=True) + 0.05),
            30 * colourfulness.expand_as(left_over),
            12 * local_detail(left_over[:, 1:]),
            beyond_surroundings(pictures),
        ]
        features, skips = self.down(torch.cat(clues, 1))
        features = self.whole_view(features)
        own_colour, lighter = self.up(features, skips).split(1, 1)
        summary = [
            features.mean((2, 3)),
            0.3 * features.amax((2, 3)),
            20 * toning.flatten(1),
            (colourfulness.flatten(1) + 0.001).log() + 4,
        ]
        kinds = self.kinds_head(self.reason(torch.cat(summary, 1)).relu())
        return Stains(own_colour, 0.05 * lighter, kinds)
