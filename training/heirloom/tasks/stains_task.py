"""Teaches the stain finder on stained, hand-tinted and colour versions of sound photos."""

from functools import cache, lru_cache

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    coordinates,
    luma,
    paint,
    resize,
    to_bytes,
    to_float,
)
from heirloom.layers import to_batch
from heirloom.library import Kind, Photo
from heirloom.photos import turn_randomly
from heirloom.runners import Runner
from heirloom.simulate.blue_scenes import blue_scene
from heirloom.simulate.fading import as_scanned, fade_colours, photographed, vary_healthy
from heirloom.simulate.monochrome import Monochrome, monochrome_print, old_print
from heirloom.simulate.mounts import with_margin
from heirloom.simulate.staining import stained
from heirloom.tasks.colour import is_well_kept
from heirloom.tasks.stains import Kinds, Stains, split_toning
from heirloom.tasks.task import Batch, Materials, recent_numbers

SIDE = 112
PHOTO_SIDE = 176
BATCH_SIZE = 16
NEW_PER_STEP, REMEMBERED = 6, 1500
PHOTO_SHARES = {Kind.SCENE: 0.36, Kind.PORTRAIT: 0.44, Kind.OLD: 0.2}
# Of the photos whose colours are true.
COLOUR_SHARE, TINTED_SHARE = 0.42, 0.33
# Of a print's area. Less tinting than this cannot be told from a stain.
LEAST_TINTED = 0.004
SMALL_SITTER_SHARE = 0.55
BLUE_SCENE_SHARE = 0.06  # of the colour prints

# Six planes, and the print's `Kinds`. The planes are the scan and, for a monochrome print, where
# its colour is its own, what its stains took of light and how much colour is at stake.
Example = tuple[Array, Kinds]


@cache
def small_copy(photo: Photo) -> Array:
    return resize(photo.pixels, PHOTO_SIDE, PHOTO_SIDE)


def random_view(rng: Random, photo: Photo) -> Array:
    span = rng.integers(SIDE, PHOTO_SIDE + 1)
    top, left = rng.integers(PHOTO_SIDE - span + 1, size=2)
    view = resize(small_copy(photo)[top : top + span, left : left + span], SIDE, SIDE)
    return turn_randomly(rng, view)


def as_small_sitter(rng: Random, portrait: Photo, scene: Array) -> Array:
    """Only the head keeps its colour, since a colourist often tints nothing else."""
    side = int(SIDE * rng.uniform(0.35, 0.8))
    sitter = to_float(resize(small_copy(portrait), side, side))
    x, y = coordinates(side)
    head = (6 * (1 - np.hypot(x / 0.55, (y + 0.2) / 0.6))).clip(0, 1)
    picture = as_rgb(luma(to_float(scene)))
    top, left = rng.integers(SIDE - side + 1, size=2)
    place = picture[top : top + side, left : left + side]
    figure = (5 * (1 - np.hypot(x, y))).clip(0, 1)
    place[:] = paint(place, paint(as_rgb(luma(sitter)), sitter, head), figure)
    return picture


def colour_example(rng: Random, view: Array) -> Example:
    scan = vary_healthy(rng, view)
    if rng.random() < 0.12:
        scan = with_margin(rng, scan)
    if rng.random() < BLUE_SCENE_SHARE:
        scan = blue_scene(rng, scan)
    elif rng.random() < 0.75:
        scan = fade_colours(rng, scan)
        scan = photographed(rng, scan) if rng.random() < 0.1 else scan
    if rng.random() < 0.2:
        scan = stained(rng, scan)
    planes = np.dstack([as_scanned(rng, scan).clip(0, 1), np.zeros_like(scan)])
    return planes, Kinds(colour=True, tinted=False, cyanotype=False)


def monochrome_example(rng: Random, aged: Monochrome) -> Example:
    scan = as_scanned(rng, aged.scan).clip(0, 1)
    _, left_over = split_toning(to_batch([scan]))
    at_stake = (left_over[0].abs().sum(0).numpy() / 0.03).clip(0.1, 3)
    is_tinted = aged.own_colour.mean() > LEAST_TINTED
    kinds = Kinds(colour=False, tinted=is_tinted, cyanotype=aged.is_cyanotype)
    return np.dstack([scan, aged.own_colour, blur(aged.darkening, 0.5), at_stake]), kinds


class StainExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.examples = lru_cache(2 * REMEMBERED)(self._example)

    def _example(self, number: int) -> Example:
        rng = np.random.default_rng([*self.materials.seed, number])
        photo = self.materials.library.pick(rng, PHOTO_SHARES)
        view = random_view(rng, photo)
        if photo.is_old:
            return monochrome_example(rng, old_print(rng, to_float(view)))
        draw = rng.random() if is_well_kept(view) else 1
        if draw < COLOUR_SHARE:
            return colour_example(rng, view)
        is_tinted = draw < COLOUR_SHARE + TINTED_SHARE
        picture = to_float(view)
        if photo.is_portrait and rng.random() < SMALL_SITTER_SHARE:
            scene = random_view(rng, self.materials.library.pick(rng, PHOTO_SHARES))
            picture = as_small_sitter(rng, photo, scene)
        return monochrome_example(rng, monochrome_print(rng, picture, is_tinted))

    def _batch_of(self, numbers: list[int]) -> Batch:
        planes, kinds = zip(*map(self.examples, numbers), strict=True)
        return [to_batch(planes).contiguous(), torch.from_numpy(np.array(kinds, np.float32))]

    def batch(self, rng: Random, step: int) -> Batch:
        return self._batch_of(recent_numbers(rng, step, BATCH_SIZE, NEW_PER_STEP, REMEMBERED))

    def error_on(self, number: int, run: Runner) -> float:
        planes, _ = self.examples(number)
        *pictures, kinds = run({"pixels": to_bytes(planes[..., :3])})
        own_colour, lighter = (to_batch([picture]) for picture in pictures)
        found = Stains(
            own_colour=(own_colour / 255).logit(eps=0.5 / 255),
            lighter=(lighter - 128) / 255,
            kinds=torch.from_numpy(kinds).logit(eps=1e-6),
        )
        return float(cost_of(found, self._batch_of([number])))


def cost_of(found: Stains, batch: Batch) -> Tensor:
    planes, kinds = batch
    own_colour, darkening, at_stake = planes[:, 3:].split(1, 1)
    is_monochrome = 1 - kinds[:, :1]
    entropy = functional.binary_cross_entropy_with_logits
    lighter = is_monochrome[..., None, None] * found.lighter
    lightness = 25 * functional.smooth_l1_loss(lighter, darkening, beta=0.01)
    # A tinted face is small, and losing it is worse than keeping a stain.
    ownership = entropy(found.own_colour, own_colour, at_stake * (1 + own_colour))
    asked = torch.cat([torch.ones_like(is_monochrome), is_monochrome, is_monochrome], 1)
    return torch.add(ownership + lightness, entropy(found.kinds, kinds, asked))


def stains_loss(network: nn.Module, batch: Batch) -> Tensor:
    return cost_of(network(batch[0][:, :3]), batch)
