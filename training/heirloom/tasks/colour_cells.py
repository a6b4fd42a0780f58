"""Sums up a picture in cells, by their colour and by how their channels vary together.

Shading and fine texture change red, green and blue in step, whatever a thing's own colour. Where
one channel varies less than the others, its dye has probably faded. This helps to tell a red wall
from a red cast.
"""

import torch
from torch import Tensor
from torch.nn import functional

from heirloom.layers import hue_of, luma_of
from heirloom.tasks.colour_curves import Correction

# The engine prepares a sample of the same size in lib/imaging/engine/colour/judge-colour.ts.
SAMPLE_SIDE = 128
CELL_SIDE = 8
CELLS_ACROSS = SAMPLE_SIDE // CELL_SIDE
CELL_CLUES = 22
MOMENT_SCALE = 1000
# Variation below these is mostly rounding.
TEXTURE_FLOOR, SHADING_FLOOR = 0.01, 0.03


def next_channel(values: Tensor) -> Tensor:
    return torch.cat([values[:, 1:], values[:, :1]], 1)


def cell_means(pictures: Tensor) -> Tensor:
    return functional.avg_pool2d(pictures, CELL_SIDE)


def moments(detail: Tensor) -> Tensor:
    """Each channel's variance, then its covariance with the next."""
    products = [detail * detail, detail * next_channel(detail)]
    return MOMENT_SCALE * torch.cat([cell_means(product) for product in products], 1)


def measure_cells(samples: Tensor) -> Tensor:
    """Batch x 15 x cell: the colour, the moments of fine texture and those of shading."""
    colours = cell_means(samples)
    smoothed = functional.avg_pool2d(samples, 3, stride=1, padding=1, count_include_pad=False)
    flat = functional.interpolate(colours, scale_factor=float(CELL_SIDE))
    return torch.cat([colours, moments(samples - smoothed), moments(samples - flat)], 1).flatten(2)


def variation_clues(measured: Tensor, slopes: Tensor, floor: float) -> Tensor:
    """What `moments` would show after curves with these slopes."""
    variance = measured[:, :3] * slopes * slopes + floor
    covariance = measured[:, 3:] * slopes * next_channel(slopes) + floor
    correlation = covariance / (variance * next_channel(variance)).sqrt()
    strength = variance.log().mean(1, keepdim=True)
    imbalance = 2 * (2 * (variance.log() - strength)).tanh()
    discord = 0.5 * (1.01 - correlation).clamp(min=0.005).log() + 1.5
    return torch.cat([imbalance, discord, 0.4 * strength], 1)


def cell_clues(cells: Tensor, correction: Correction) -> Tensor:
    """How the cells look once corrected, scaled to about one. The first two clues are the tint."""
    colours, texture, shading = cells.split([3, 6, 6], 1)
    corrected, slopes = correction.applied(colours), correction.slopes(colours)
    tint = hue_of(corrected)
    clues = [
        8 * tint,
        (25 * tint).tanh(),
        4 * luma_of(corrected) - 2,
        2 * colours - 1,
        variation_clues(texture, slopes, TEXTURE_FLOOR),
        variation_clues(shading, slopes, SHADING_FLOOR),
    ]
    return torch.cat(clues, 1).view(-1, CELL_CLUES, CELLS_ACROSS, CELLS_ACROSS)
