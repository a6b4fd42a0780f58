"""Where the prints in a scan lie, which way up each is, and whether it is a negative."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import DESCRIPTION_WIDTH
from heirloom.layers import (
    CONTEXT_LEVEL,
    Residual,
    UNet,
    WholeView,
    conv_block,
    fast_precision,
    hue_of,
    local_detail,
    luma_of,
)

# The engine gives it as many in lib/imaging/engine/layout/read-layout.ts.
PIXELS_PER_PATCH = 8
READER_WIDTH = 96
WIDTHS, DEPTHS = (16, 32, 56, 80), (0, 1, 2, 2)
TURNS = 4


class LayoutReader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.reader = nn.Sequential(
            nn.Dropout2d(0.15),
            conv_block(DESCRIPTION_WIDTH, READER_WIDTH, kernel=1),
            Residual(READER_WIDTH),
        )
        self.votes = nn.Conv2d(READER_WIDTH, TURNS + 1, 1)
        self.joint = nn.Sequential(
            WholeView(READER_WIDTH), nn.Conv2d(READER_WIDTH, WIDTHS[CONTEXT_LEVEL], 1)
        )
        self.unet = UNet(inputs=4, outputs=1, widths=WIDTHS, depths=DEPTHS)
        self.unet.stages[-1].insert(1, WholeView(WIDTHS[-1]))

    def read(self, description: Tensor) -> tuple[Tensor, Tensor]:
        """Features, and each patch's votes: a logit for each turn, then one for a negative."""
        with fast_precision(self):
            features = self.reader(description)
            return features.float(), self.votes(features).float()

    def forward(
        self, pixels: Tensor, description: Tensor, is_known: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Logits that a pixel is inside a print, short of its rim, and the votes."""
        features, votes = self.read(description)
        eighth = [side // PIXELS_PER_PATCH for side in pixels.shape[2:]]
        context = functional.interpolate(self.joint(features), eighth, mode="bilinear")
        brightness = luma_of(pixels)
        detail = local_detail(brightness)
        clues = [3 * (brightness - 0.5), 3 * detail / (detail.abs() + 0.04), 8 * hue_of(pixels)]
        return self.unet(torch.cat(clues, 1), context * is_known), votes * is_known
