"""Shows a photo to a model as lib/imaging/engine does. Pictures are in bytes."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from heirloom.arrays import Array, nearest_whole
from heirloom.describer import PATCH_SIDE
from heirloom.library import Photo
from heirloom.runners import Inputs
from heirloom.tasks.described import describe, description_input, kept

PIXELS_PER_PATCH, PATCHES_ACROSS = 12, (22, 42)
VIEWS, STRIDE = (16, 24), 16
FINISHING_SIDE, LARGEST_ENLARGEMENT = 512, 2


def patch_grid(pixels: Array) -> Array:
    """Columns and rows."""
    height, width = pixels.shape[:2]
    side = np.sqrt(height * width)
    across = np.clip(side / PIXELS_PER_PATCH, *PATCHES_ACROSS)
    return nearest_whole(
        nearest_whole(np.array([width, height]) * across / side).clip(2, 4 * across)
    )


def stretch_rows(pixels: Array, length: int) -> Array:
    """By Catmull-Rom. It turns the picture on its side, so two passes do both ways."""
    width = pixels.shape[1]
    centres = (np.arange(length) + 0.5) * width / length - 0.5
    before = np.floor(centres).astype(int)
    t = (centres - before)[:, None]
    weights = {
        -1: t * (t * (1 - 0.5 * t) - 0.5),
        0: t * t * (1.5 * t - 2.5) + 1,
        1: t * (t * (2 - 1.5 * t) + 0.5),
        2: t * t * (0.5 * t - 0.5),
    }
    levels = sum(
        weight * pixels[:, (before + step).clip(0, width - 1)] for step, weight in weights.items()
    )
    return np.ascontiguousarray(np.rint(levels).clip(0, 255).swapaxes(0, 1), np.uint8)


def resample(pixels: Array, width: int, height: int) -> Array:
    """A reduction has the engine's kernel, but only libvips would give the very same bytes."""
    if width > pixels.shape[1] or height > pixels.shape[0]:
        return stretch_rows(stretch_rows(pixels, width), height)
    planes = torch.tensor(pixels).permute(2, 0, 1)[None].float()
    reduced = functional.interpolate(planes, (height, width), mode="bilinear", antialias=True)
    return np.ascontiguousarray(reduced[0].permute(1, 2, 0).round().numpy(), np.uint8)


def described_inputs(photo: Photo, folder: Path) -> Inputs:
    def make() -> list[Array]:
        columns, rows = patch_grid(photo.pixels).tolist()
        view = resample(photo.pixels, columns * PATCH_SIDE, rows * PATCH_SIDE)
        return [describe(view, columns, rows)]

    (description,) = kept(folder / photo.path.stem, ["description"], make)
    return {"description": description_input(description), "known": np.ones(1, np.float32)}


def finishing_view(pixels: Array) -> Array:
    sides = np.array(pixels.shape[1::-1])
    scaled = sides * min(FINISHING_SIDE / np.sqrt(sides.prod()), LARGEST_ENLARGEMENT)
    return resample(pixels, *(STRIDE * nearest_whole(scaled / STRIDE)).tolist())


def damage_chance(pixels: Array, detect: Callable[[Array], list[Array]]) -> Array:
    height, width = pixels.shape[:2]
    chances = []
    for scale in VIEWS:
        sides = STRIDE * nearest_whole(patch_grid(pixels) * scale / STRIDE)
        (chance,) = detect(resample(pixels, *sides.tolist()))
        chances.append(resample(chance, width, height)[..., 0])
    return np.asarray(np.mean(chances, 0), np.uint8)
