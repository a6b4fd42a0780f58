"""Repaints damage. It sees the damaged pixels, so it lifts a veil and keeps the picture below."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.layers import UNet, hue_of, local_detail, luma_of

PYRAMID_LEVELS = 4


class Fill(NamedTuple):
    picture: Tensor
    kept: Tensor  # the share of the scan's fine detail that came through


def spread_inwards(picture: Tensor, known: Tensor) -> Tensor:
    """Push-pull: fills what is not known with a smooth blend of its surroundings."""
    pyramid = [torch.cat([picture * known, known], 1)]
    for _ in range(PYRAMID_LEVELS):
        pyramid.append(functional.avg_pool2d(pyramid[-1], 2))
    coarsest = pyramid.pop()
    # A cell that lies wholly in a hole takes after the cells around it, or else after all of them.
    nearby = functional.avg_pool2d(coarsest, 3, 1, 1) + 1e-3 * coarsest.mean((2, 3), keepdim=True)
    coarsest = coarsest + 1e-3 * nearby
    filled = (coarsest[:, :-1] + 5e-13) / (coarsest[:, -1:] + 1e-12)
    for level in reversed(pyramid):
        coarse = functional.interpolate(filled, scale_factor=2.0, mode="bilinear")
        trust = (2 * level[:, -1:]).clamp(max=1)
        filled = trust * level[:, :-1] / (level[:, -1:] + 1e-6) + (1 - trust) * coarse
    return filled


class Filler(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=11, outputs=6, widths=(32, 48, 80, 96), depths=(0, 1, 2, 2))

    def forward(self, scan: Tensor, damage: Tensor, mirrored: Tensor) -> Fill:
        """`damage` is 0 where nothing may change, and elsewhere how sure the damage is.
        `mirrored` is the brightness at the same place on a face's other side, or 0 if unknown."""
        mask, has_mirror = (damage > 0).float(), (mirrored > 0).float()
        smooth = spread_inwards(scan, 1 - mask)
        brightness, excess = luma_of(smooth), scan - smooth
        scan_detail = local_detail(luma_of(scan))
        # What a smooth fill would lose on the other side is what it has lost on this one.
        other_side = spread_inwards(mirrored, has_mirror)
        lent = has_mirror * (mirrored - spread_inwards(other_side, 1 - mask))
        features = [
            2 * (brightness - 0.5),
            8 * local_detail(brightness),
            4 * luma_of(excess),
            2 * scan_detail / (scan_detail.abs() + 0.1),
            4 * hue_of(smooth),
            mask,
            damage,
            has_mirror,
            6 * lent,
            8 * has_mirror * local_detail(other_side),
        ]
        keep, lift, borrow, lighter, redder, bluer = self.unet(torch.cat(features, 1)).split(1, 1)
        keep, lift = torch.sigmoid(keep - 1), 0.3 * lift
        tint = torch.cat([redder, -0.5 * redder - 0.2 * bluer, bluer], 1)
        # A grey photo must stay exactly grey.
        tint = tint * (100 * (smooth - brightness).abs().sum(1, keepdim=True)).clamp(max=1)
        shading = lift * scan_detail + torch.sigmoid(borrow) * lent + 0.15 * lighter
        change = keep * excess + shading + 0.03 * tint
        return Fill(smooth + mask * change, (keep + lift).clamp(0, 1))
