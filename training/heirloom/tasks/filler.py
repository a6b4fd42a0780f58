"""Repaints what lies under a mask. It sees the damaged pixels, so it can lift a thin veil."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.layers import UNet, luma_of, to_batch
from heirloom.tasks.holes import Hole, PlainHoles
from heirloom.tasks.task import Materials

BATCH_SIZE = 16
PYRAMID_LEVELS = 5


def spread_inwards(scan: Tensor, mask: Tensor) -> Tensor:
    """Push-pull: fills holes with a smooth blend of their surroundings."""
    known = 1 - mask
    pyramid = [torch.cat([scan * known, known], 1)]
    for _ in range(PYRAMID_LEVELS):
        pyramid.append(functional.avg_pool2d(pyramid[-1], 2))
    coarsest = pyramid.pop()
    # A cell that lies wholly in a hole takes after the cells around it, or else after all of them.
    nearby = functional.avg_pool2d(coarsest, 3, 1, 1) + 1e-3 * coarsest.mean((2, 3), keepdim=True)
    coarsest = coarsest + 1e-3 * nearby
    filled = (coarsest[:, :3] + 5e-13) / (coarsest[:, 3:] + 1e-12)
    for level in reversed(pyramid):
        coarse = functional.interpolate(filled, scale_factor=2.0, mode="bilinear")
        filled = level[:, :3] + (1 - level[:, 3:]) * coarse
    return filled


class Filler(nn.Module):
    feature_count = 6
    tint_step = 0.03

    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(
            inputs=self.feature_count, outputs=4, widths=(32, 48, 80), depths=(1, 2, 2)
        )

    def features(self, scan: Tensor, smooth: Tensor, mask: Tensor) -> list[Tensor]:
        brightness, excess = luma_of(smooth), scan - smooth
        surroundings = functional.interpolate(
            functional.avg_pool2d(brightness, 8), scale_factor=8.0, mode="bilinear"
        )
        return [
            2 * (brightness - 0.5),
            8 * (brightness - surroundings),
            4 * luma_of(excess),
            4 * (smooth[:, 0:1] - brightness),
            4 * (smooth[:, 2:3] - brightness),
            mask,
        ]

    def forward(self, scan: Tensor, mask: Tensor) -> Tensor:
        smooth = spread_inwards(scan, mask)
        brightness, excess = luma_of(smooth), scan - smooth
        features = self.features(scan, smooth, mask)
        keep, lighter, redder, bluer = self.unet(torch.cat(features, 1)).split(1, 1)
        tint = torch.cat([redder, -0.5 * redder - 0.2 * bluer, bluer], 1)
        # A grey photo must stay exactly grey.
        tint = tint * (100 * (smooth - brightness).abs().sum(1, keepdim=True)).clamp(max=1)
        change = torch.sigmoid(keep - 1) * excess + 0.15 * lighter + self.tint_step * tint
        return torch.add(smooth, mask * change)


def filling_loss(network: nn.Module, holes: list[Hole]) -> Tensor:
    scan, mask, clean = (to_batch(part) for part in zip(*holes, strict=True))
    error = (network(scan, mask) - clean) * mask
    return torch.div(5 * error.abs().sum() + 15 * error.square().sum(), mask.sum() + 100)


class FillerTask:
    def __init__(self, materials: Materials) -> None:
        self.holes = PlainHoles(materials)

    def loss(self, network: nn.Module) -> Tensor:
        return filling_loss(network, [self.holes.make() for _ in range(BATCH_SIZE)])
