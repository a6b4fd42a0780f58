"""Lays a face's mirror image over it, so that a lost brow or lid can be read from its twin.

Places are grid_sample's: x and y, each from -1 to 1 across the square.
"""

import torch
from torch import Tensor
from torch.nn import functional

# The midlines that are tried: their tilts in radians, and how far they pass from the centre.
MIDLINES = torch.cartesian_prod(torch.linspace(-0.4, 0.4, 13), torch.linspace(-0.3, 0.3, 21))
# The sides are compared in cells of this many pixels.
CELL = 2
# No face is quite even, so each block of this many pixels then shifts by up to this many cells.
BLOCK, REACH = 8, 3
SHIFTS = torch.cartesian_prod(*[torch.arange(-REACH, REACH + 1.0)] * 2).flip(1)
# How strongly the best shift outweighs the others.
SHARPNESS = 20


def smoothed(planes: Tensor, window: int) -> Tensor:
    return functional.avg_pool2d(planes, window, 1, window // 2, count_include_pad=False)


def places_in(side: int) -> Tensor:
    steps = (2 * torch.arange(side) + 1) / side - 1
    return torch.stack(torch.meshgrid(steps, steps, indexing="xy"), 2)


def sampled(planes: Tensor, places: Tensor) -> Tensor:
    return functional.grid_sample(planes, places, padding_mode="border", align_corners=False)


def detail_of(face: Tensor) -> Tensor:
    """Evened out, since light often falls from one side. What was filled counts for little."""
    brightness, mask = functional.avg_pool2d(face, CELL).split(1, 1)
    detail = (brightness - smoothed(brightness, 7)) * (1 - 0.7 * mask)
    return torch.div(detail, (smoothed(detail.square(), 13) + 1e-4).sqrt())


def reflected(places: Tensor, midlines: Tensor) -> Tensor:
    """`midlines` has a tilt and an offset in each row. Returns a square of places for each."""
    tilts, offsets = midlines[:, None, None].split(1, 3)
    normals = torch.cat([tilts.cos(), tilts.sin()], 3)
    return places - 2 * ((places * normals).sum(3, keepdim=True) - offsets) * normals


def midline_of(face: Tensor) -> Tensor:
    detail = detail_of(face)
    side = detail.shape[-1]
    places = places_in(side)
    stacked = reflected(places, MIDLINES).reshape(1, -1, side, 2)
    mirrored = sampled(detail, stacked).reshape(MIDLINES.shape[0], -1)
    nearness_to_centre = torch.exp(-4 * places.square().sum(2))
    likeness = mirrored @ (detail * nearness_to_centre).flatten()
    return MIDLINES[likeness.argmax(0, keepdim=True)]


def best_shifts(face: Tensor, mirrored: Tensor) -> tuple[Tensor, Tensor]:
    """How far each pixel's twin lies from its mirror place, and how alike the two are."""
    side, span = face.shape[-1], 2 * REACH + 1
    detail = detail_of(face)
    shifted = functional.unfold(detail_of(mirrored), span, padding=REACH)
    products = detail * shifted.reshape(1, span**2, side // CELL, side // CELL)
    likeness = smoothed(smoothed(functional.avg_pool2d(products, BLOCK // CELL), 3), 3)
    weights = (SHARPNESS * likeness).softmax(1)

    shifts = (weights.permute(0, 2, 3, 1) @ SHIFTS) * 2 * CELL / side
    found = torch.cat([shifts.permute(0, 3, 1, 2), (weights * likeness).sum(1, keepdim=True)], 1)
    found = functional.interpolate(found, scale_factor=float(BLOCK), mode="bilinear")
    return found[:, :2].permute(0, 2, 3, 1), found[:, 2:]


def other_side(brightness: Tensor, mask: Tensor) -> Tensor:
    """For one face: the mirror image bent to fit, its mask, and how alike the two sides are."""
    face = torch.cat([brightness, mask], 1)
    places = places_in(face.shape[-1])
    mirrored = sampled(face, reflected(places, midline_of(face)))
    shifts, likeness = best_shifts(face, mirrored)
    return torch.cat([sampled(mirrored, places + shifts), likeness], 1)
