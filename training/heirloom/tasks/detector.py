"""The chance that each pixel is damaged, from the pixels and DINOv2's description."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import DESCRIPTION_WIDTH
from heirloom.layers import (
    CONTEXT_LEVEL,
    Residual,
    UNet,
    conv_block,
    fast_precision,
    hue_of,
    local_detail,
    luma_of,
)

READER_WIDTH, CONTEXT_WIDTH = 128, 48
WIDTHS, DEPTHS = (32, 48, 80, 112), (0, 1, 2, 2)


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.reader = nn.Sequential(
            conv_block(DESCRIPTION_WIDTH, READER_WIDTH, kernel=1),
            nn.Dropout2d(0.1),
            Residual(READER_WIDTH),
            nn.Conv2d(READER_WIDTH, 4 * CONTEXT_WIDTH, 1),
            nn.PixelShuffle(2),
        )
        self.coarse_head = nn.Conv2d(CONTEXT_WIDTH, 1, 1)
        self.joint = nn.Conv2d(CONTEXT_WIDTH + 1, WIDTHS[CONTEXT_LEVEL], 1)
        self.unet = UNet(inputs=5, outputs=1, widths=WIDTHS, depths=DEPTHS)

    def read(self, description: Tensor) -> Tensor:
        """What the description says of each quarter of a patch."""
        with fast_precision(self):
            return self.reader(description).float()

    def forward(self, pixels: Tensor, tones: Tensor, context: Tensor, is_known: Tensor) -> Tensor:
        """Logits. `tones` holds the whole picture's mean and deviation of brightness, `context`
        has an eighth of the pixels' size, and `is_known` is 0 where there is no description."""
        brightness = luma_of(pixels)
        detail = local_detail(brightness)
        mean, deviation = tones.split(1, 1)
        features = [
            3 * (brightness - 0.5),
            (brightness - mean) / (deviation + 0.04),
            3 * detail / (detail.abs() + 0.08),
            8 * hue_of(pixels),
        ]
        context = torch.cat([context, torch.ones_like(context[:, :1])], 1) * is_known
        return torch.sub(self.unet(torch.cat(features, 1), self.joint(context)), 2.5)

    def judge_whole(self, pixels: Tensor, description: Tensor, is_known: Tensor) -> Tensor:
        """Logits for a whole picture, described at any size: the mean of both ways up."""
        brightness = luma_of(pixels)
        mean = brightness.mean((2, 3), keepdim=True)
        deviation = (brightness - mean).square().mean((2, 3), keepdim=True).sqrt()
        eighth = [side // 8 for side in pixels.shape[2:]]
        context = functional.interpolate(self.read(description), eighth, mode="bilinear")
        tones = torch.cat([mean, deviation], 1)
        upright = self.forward(pixels, tones, context, is_known)
        inverted = self.forward(pixels.flip(2, 3), tones, context.flip(2, 3), is_known)
        return torch.add(upright, inverted.flip(2, 3)) / 2
