"""Teaches the region reader on worn copies of the photos that outlines.tsv lists."""

import cv2
import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    log_uniform,
    luma,
    ragged_noise,
    resize,
    to_bytes,
    to_float,
)
from heirloom.describer import PATCH_SIDE
from heirloom.layers import to_batch
from heirloom.outlines import SIDE
from heirloom.runners import Runner
from heirloom.simulate.ageing import grain
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.damage import DamagedPrint
from heirloom.simulate.mounts import framed_alike
from heirloom.simulate.prints import aged
from heirloom.tasks.described import (
    describe,
    description_input,
    in_deviations,
    kept,
    stack_descriptions,
)
from heirloom.tasks.regions import CELLS_PER_PATCH
from heirloom.tasks.task import Batch, Materials

PATCHES_ACROSS = 20
SIZE = PATCHES_ACROSS * PATCH_SIDE
BATCH_SIZE, EXAMPLES_PER_STEP = 8, 0.4
WHOLE_SHARE, MOUNTED_SHARE, BLOTCHED_SHARE, DAMAGED_SHARE = 0.45, 0.2, 0.6, 0.7
# Of the sound picture's detail nearby: all plain below the first, and not at all above the second.
PLAIN_DETAIL = 0.008, 0.02


def window_on(rng: Random, picture: tuple[int, ...]) -> Array:
    """Left, top, right and bottom, in shares: the whole photo, or a part of its picture."""
    if rng.random() < WHOLE_SHARE:
        return np.array([0, 0, 1, 1])
    start, end = np.reshape(picture, (2, 2)) / SIDE
    span = (end - start) * rng.uniform(0.55, 0.88) * rng.uniform(0.9, 1.1, 2)
    corner = start + (end - start - span) * rng.random(2) ** (1, 2)
    return np.asarray(np.concatenate([corner, corner + span]))


def cut(pixels: Array, window: Array) -> Array:
    left, top, right, bottom = np.round(window * np.tile(pixels.shape[1::-1], 2)).astype(int)
    return resize(pixels[top:bottom, left:right], SIZE, SIZE)


def plainness(sound: Array, is_open: Array) -> Array:
    """The edges of people and borders do not count against what lies beside them."""
    brightness, counted = luma(sound), cv2.erode(is_open, np.ones((9, 9), np.uint8))
    detail = np.abs(blur(brightness, 0.8) - blur(brightness, 4))
    nearby = blur(detail * counted, 7) / (blur(counted, 7) + 1e-4)
    return np.asarray(is_open * np.interp(nearby, PLAIN_DETAIL, (1, 0)), np.float32)


def blotched(rng: Random, picture: Array) -> Array:
    blotches = ragged_noise(rng, SIZE, log_uniform(rng, 6, 70), rng.uniform(0.4, 0.9))
    return np.asarray(picture + as_rgb(blotches * log_uniform(rng, 0.015, 0.07)))


class RegionExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.bank = MarkBank(materials.library, materials.seed)
        self.outlined = materials.library.outlined()

    def simulate(self, number: int) -> tuple[Array, Array]:
        """A worn print, and a plane for each region."""
        rng = np.random.default_rng([*self.materials.seed, number])
        photo, outlines = self.outlined[number % len(self.outlined)]
        window = window_on(rng, outlines.picture)
        sound = to_float(cut(photo.pixels, window))
        people, border = cv2.split(cut(outlines.planes(), window).clip(0, 1))
        plain = plainness(sound, (1 - people - border).clip(0, 1))

        picture = aged(rng, sound, rng.random() < 0.85).clip(0, 1).astype(np.float32)
        if rng.random() < MOUNTED_SHARE:
            picture, _, opening = framed_alike(rng, picture, picture)
            people, plain, border = people * opening, plain * opening, 1 - opening * (1 - border)
        if rng.random() < BLOTCHED_SHARE:
            picture = blotched(rng, picture).clip(0, 1)
        worn = DamagedPrint(rng, picture, self.bank, [], None)
        if rng.random() < DAMAGED_SHARE:
            worn.add_layers()
        scan = worn.picture + grain(rng, SIZE, log_uniform(rng, 0.002, 0.025))
        across = slice(None, None, rng.choice([1, -1]))
        return to_bytes(scan[:, across]), np.dstack([people, plain, border])[:, across]

    def example(self, number: int) -> list[Array]:
        def make() -> list[Array]:
            pixels, planes = self.simulate(number)
            cells = PATCHES_ACROSS * CELLS_PER_PATCH
            labels = resize(planes.astype(np.float32), cells, cells).clip(0, 1)
            return [labels, describe(pixels, PATCHES_ACROSS, PATCHES_ACROSS)]

        return kept(self.materials.folder / str(number), ("labels", "description"), make)

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = rng.integers(1 + int(EXAMPLES_PER_STEP * self.materials.steps), size=BATCH_SIZE)
        labels, descriptions = zip(*map(self.example, numbers.tolist()), strict=True)
        return [stack_descriptions(descriptions), to_batch(labels)]

    def error_on(self, number: int, run: Runner) -> float:
        labels, description = self.example(number)
        (chances,) = run({"description": description_input(description)})
        return float(np.mean((to_float(chances) - labels) ** 2))


def regions_loss(network: nn.Module, batch: Batch) -> Tensor:
    descriptions, labels = batch
    logits = network(in_deviations(descriptions, is_training=False))
    return functional.binary_cross_entropy_with_logits(logits, labels)
