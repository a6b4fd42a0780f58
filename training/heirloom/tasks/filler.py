"""Repaints what lies under a mask. It sees the damaged pixels, so it can lift a thin veil."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, log_uniform, resize
from heirloom.layers import UNet, luma_of, to_batch
from heirloom.photos import random_crop
from heirloom.simulate.ageing import grain
from heirloom.simulate.damage import DamagePainter
from heirloom.simulate.prints import simulate_print
from heirloom.tasks.task import Materials

CROP_SIDE = 64
BATCH_SIZE = 16
PYRAMID_LEVELS = 5


def spread_inwards(scan: Tensor, mask: Tensor) -> Tensor:
    """Push-pull: fills holes with a smooth blend of their surroundings."""
    known = 1 - mask
    pyramid = [torch.cat([scan * known, known], 1)]
    for _ in range(PYRAMID_LEVELS):
        pyramid.append(functional.avg_pool2d(pyramid[-1], 2))
    coarsest = pyramid.pop()
    filled = (coarsest[:, :3] + 5e-5) / (coarsest[:, 3:] + 1e-4)
    for level in reversed(pyramid):
        coarse = functional.interpolate(filled, scale_factor=2.0, mode="bilinear")
        filled = level[:, :3] + (1 - level[:, 3:]) * coarse
    return filled


class Filler(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=6, outputs=4, widths=(32, 48, 80), depths=(1, 2, 2))

    def forward(self, scan: Tensor, mask: Tensor) -> Tensor:
        smooth = spread_inwards(scan, mask)
        brightness, excess = luma_of(smooth), scan - smooth
        surroundings = functional.interpolate(
            functional.avg_pool2d(brightness, 8), scale_factor=8.0, mode="bilinear"
        )
        features = [
            2 * (brightness - 0.5),
            8 * (brightness - surroundings),
            4 * luma_of(excess),
            4 * (smooth[:, 0:1] - brightness),
            4 * (smooth[:, 2:3] - brightness),
            mask,
        ]
        keep, lighter, redder, bluer = self.unet(torch.cat(features, 1)).split(1, 1)
        tint = torch.cat([redder, -0.5 * redder - 0.2 * bluer, bluer], 1)
        # A grey photo must stay exactly grey.
        tint = tint * (100 * (smooth - brightness).abs().sum(1, keepdim=True)).clamp(max=1)
        change = torch.sigmoid(keep - 1) * excess + 0.15 * lighter + 0.03 * tint
        return torch.add(smooth, mask * change)


class FillerTask:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.painter = DamagePainter(materials.rng, materials.dust_outlines)

    def _example(self) -> tuple[Array, Array, Array]:
        rng = self.materials.rng
        is_fine_scan = rng.random() < 0.25
        side = round(CROP_SIDE / rng.uniform(1.3, 2.5)) if is_fine_scan else CROP_SIDE
        crop = random_crop(rng, self.materials.any_photo(), side, zoom=(0.8, 2.4))
        item = simulate_print(rng, crop, self.painter, damage_chance=1)
        mask: Array = (item.label > rng.uniform(0.2, 0.9)).astype(np.float32)
        if rng.random() < 0.3:
            # The detector also flags sound pixels, which should come through unharmed.
            mask[self.painter.any_coverage(side) > 0.4] = 1
        reach = 3 if rng.random() < 0.7 else 5
        shape = cv2.MORPH_ELLIPSE if rng.random() < 0.6 else cv2.MORPH_RECT
        mask = cv2.dilate(mask, cv2.getStructuringElement(shape, (reach, reach)))
        if not is_fine_scan:
            return item.scan, mask, item.clean
        scan, mask, clean = (resize(p, CROP_SIDE, CROP_SIDE) for p in (item.scan, mask, item.clean))
        return scan + grain(rng, CROP_SIDE, log_uniform(rng, 0.002, 0.02)), mask > 0.5, clean

    def loss(self, network: nn.Module) -> Tensor:
        examples = [self._example() for _ in range(BATCH_SIZE)]
        scan, mask, clean = (to_batch(part) for part in zip(*examples, strict=True))
        error = (network(scan, mask) - clean) * mask
        return torch.div(5 * error.abs().sum() + 15 * error.square().sum(), mask.sum() + 100)
