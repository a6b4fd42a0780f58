"""Teaches the colour judge on healthy, faded and monochrome versions of clean photos."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, as_rgb, luma, resize, to_bytes, to_float
from heirloom.layers import to_batch
from heirloom.library import Kind
from heirloom.photos import turn_randomly
from heirloom.runners import Runner
from heirloom.simulate.blue_scenes import blue_scene
from heirloom.simulate.fading import as_scanned, fade_colours, photographed, vary_healthy
from heirloom.simulate.monochrome import monochrome_print, old_print
from heirloom.tasks.colour_cells import SAMPLE_SIDE, measure_cells
from heirloom.tasks.colour_judge import CONDITIONS, FADED, HEALTHY, MONOCHROME, QUANTILES
from heirloom.tasks.task import Batch, Materials, recent_numbers

BATCH_SIZE = 64
NEW_PER_STEP, REMEMBERED = 12, 8000
PHOTO_SIDE = 236
COLLAGE_SHARE, OLD_SHARE = 0.4, 0.4
ONLY_BADLY_LIT_SHARE = 0.08
BLUE_SCENE_SHARE = 0.12  # of the healthy photos
# Of mistaking the condition, beside ten steps of Lab.
CONDITION_WEIGHT = 0.4
SRGB_TO_XYZ = torch.tensor(
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
)  # each row divided by D65 white


class Example(NamedTuple):
    cells: Tensor
    quantiles: Tensor
    aged_colours: Tensor
    true_colours: Tensor
    condition: Tensor


def channel_quantiles(pixels: Array) -> Array:
    counts = [cv2.calcHist([pixels], [channel], None, [256], [0, 256]) for channel in range(3)]
    ranks = QUANTILES * pixels.shape[0] * pixels.shape[1]
    return np.array([np.searchsorted(np.cumsum(count), ranks) / 255 for count in counts])


def some_colours(picture: Array) -> Tensor:
    spots = resize(picture, 64, 64)[2::5, 2::5]
    return torch.tensor(spots.reshape(-1, 3).T, dtype=torch.float32)


def to_lab(colours: Tensor) -> Tensor:
    """`colours` is batch x 3 x count."""
    linear = ((colours.clamp(min=-0.05) + 0.055) / 1.055) ** 2.4
    x, y, z = ((SRGB_TO_XYZ.to(linear) @ linear + 0.003) ** (1 / 3)).unbind(1)
    return torch.stack([116 * y, 500 * (x - y), 200 * (y - z)], 1)


def colour_distances(colours: Tensor, truth: Tensor) -> Tensor:
    """One for each example, in tens of Lab's steps."""
    return ((to_lab(colours) - to_lab(truth)).square().sum(1) + 0.1).sqrt().mean(1) / 10


def is_well_kept(pixels: Array) -> bool:
    """Only photos with real colour and depth can stand for what a print once looked like."""
    brightness = luma(pixels)
    colourfulness = (pixels.astype(np.float32) - as_rgb(brightness)).std((0, 1)).mean()
    darkest, lightest = np.percentile(brightness, [0.5, 99.5])
    return bool(colourfulness > 3 and darkest < 45 and lightest > 140)


def random_view(rng: Random, photos: list[Array]) -> Array:
    pixels = photos[rng.integers(len(photos))]
    width, height = rng.integers(SAMPLE_SIDE, PHOTO_SIDE + 1, 2)
    left, top = rng.integers(PHOTO_SIDE - width + 1), rng.integers(PHOTO_SIDE - height + 1)
    window = pixels[top : top + height, left : left + width]
    return turn_randomly(rng, cv2.resize(window, (SAMPLE_SIDE, SAMPLE_SIDE)))


class ColourExamples:
    def __init__(self, materials: Materials) -> None:
        self.seed = materials.seed
        photos = materials.library.of(Kind.SCENE, Kind.PORTRAIT)
        small = [resize(photo.pixels, PHOTO_SIDE, PHOTO_SIDE) for photo in photos]
        self.photos = [pixels for pixels in small if is_well_kept(pixels)]
        old = materials.library.of(Kind.OLD, Kind.OLD_PORTRAIT)
        self.old = [resize(photo.pixels, PHOTO_SIDE, PHOTO_SIDE) for photo in old]
        self.examples = lru_cache(2 * REMEMBERED)(self._example)

    def _original(self, rng: Random) -> Array:
        view = random_view(rng, self.photos)
        if rng.random() < COLLAGE_SHARE:
            # Two photos together make a scene that cannot be learnt by heart.
            seam = rng.integers(SAMPLE_SIDE // 4, SAMPLE_SIDE * 3 // 4)
            view[seam:] = random_view(rng, self.photos)[seam:]
        original = vary_healthy(rng, view)
        if rng.random() < 0.06:
            original[: rng.integers(2, 9)] = original[:, : rng.integers(2, 9)] = 0.96  # a border
        return original

    def _aged(self, number: int) -> tuple[Array, Array, Array, int]:
        """The scan in bytes, the print, what it once was, and its condition."""
        rng = np.random.default_rng([*self.seed, number])
        condition = int(rng.choice(CONDITIONS, p=[0.22, 0.58, 0.2]))
        aged = original = self._original(rng)
        if condition == HEALTHY and rng.random() < BLUE_SCENE_SHARE:
            aged = original = blue_scene(rng, original)
        elif condition == FADED and rng.random() < ONLY_BADLY_LIT_SHARE:
            aged = photographed(rng, original)
        elif condition == FADED:
            aged = fade_colours(rng, original)
            aged = photographed(rng, aged) if rng.random() < 0.12 else aged
        elif condition == MONOCHROME and self.old and rng.random() < OLD_SHARE:
            aged = old_print(rng, to_float(random_view(rng, self.old))).scan
        elif condition == MONOCHROME:
            aged = monochrome_print(rng, original, is_tinted=rng.random() < 0.1).scan
        return to_bytes(as_scanned(rng, aged)), aged, original, condition

    def _example(self, number: int) -> Example:
        sample, aged, original, condition = self._aged(number)
        return Example(
            cells=measure_cells(to_batch([to_float(sample)]))[0],
            quantiles=torch.from_numpy(channel_quantiles(sample)).float(),
            aged_colours=some_colours(aged),
            true_colours=some_colours(original),
            condition=torch.tensor(condition),
        )

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = recent_numbers(rng, step, BATCH_SIZE, NEW_PER_STEP, REMEMBERED)
        return [torch.stack(field) for field in zip(*map(self.examples, numbers), strict=True)]

    def error_on(self, number: int, run: Runner) -> float:
        sample, aged, original, condition = self._aged(number)
        inputs = {"pixels": sample, "quantiles": channel_quantiles(sample).astype(np.float32)}
        chances, curves, mix = map(torch.from_numpy, run(inputs))
        error = CONDITION_WEIGHT * (1 - float(chances[0, condition]))
        if condition == MONOCHROME:
            return error
        levels = (255 * some_colours(aged)).round().clamp(0, 255).long()
        corrected = mix @ curves.gather(2, levels[None])
        return error + float(colour_distances(corrected, some_colours(original)[None]))


def colour_loss(network: nn.Module, batch: Batch) -> Tensor:
    examples = Example(*batch)
    has_colour = examples.condition != MONOCHROME
    total = examples.true_colours.new_zeros(())
    for logits, correction in network(examples.cells, examples.quantiles):
        corrected = correction.applied(examples.aged_colours)
        distance = colour_distances(corrected, examples.true_colours)[has_colour].mean()
        entropy = functional.cross_entropy(logits, examples.condition)
        total = total + distance + CONDITION_WEIGHT * entropy
    return total
