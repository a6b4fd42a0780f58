"""Teaches the colourist on colour photos that were made to look like monochrome prints."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, as_rgb, log_uniform, luma, resize, to_bytes, to_float
from heirloom.describer import PATCH_SIDE
from heirloom.layers import to_batch
from heirloom.library import Kind, Photo
from heirloom.runners import Runner
from heirloom.simulate.ageing import drain_colour, grain
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.damage import DamagedPrint
from heirloom.simulate.mounts import framed_alike
from heirloom.simulate.prints import aged
from heirloom.simulate.things.held import with_held_thing
from heirloom.tasks.colour import is_well_kept
from heirloom.tasks.colourist import PIXELS_PER_PATCH, Colourist, squared_distances
from heirloom.tasks.described import (
    describe,
    description_input,
    in_deviations,
    kept,
    stack_descriptions,
)
from heirloom.tasks.parts import Part
from heirloom.tasks.parts_task import HOLDING_SHARE, PATCHES, UNLABELLED, PartExamples, parts_loss
from heirloom.tasks.task import Batch, Materials

BATCH_SIZE = 10
EXAMPLES_PER_STEP = 1.2
SAMPLED_PLACES = 300
# In Lab. Nearer than this, two colours count as one.
SAME_COLOUR = 9
PARTS = ("brightness", "chroma", "description")


def colour_distance(guess: Tensor, truth: Tensor) -> Tensor:
    return ((guess - truth).square().sum(1) + 4).sqrt().mean() / 10


def kinship_loss(kin: Tensor, chroma: Tensor, brightness: Tensor) -> Tensor:
    """Black and white are both without colour, and still no kin."""
    look = torch.cat([chroma, 25 * brightness], 1)
    is_same = torch.exp(-((squared_distances(look, look) / SAME_COLOUR**2) ** 2) * 0.7)
    distance = squared_distances(kin, kin) + 0.01
    return (is_same * distance - (1 - is_same) * torch.log1p(-torch.exp(-distance))).mean()


def answer_to(brightness: Array, description: Array, run: Runner) -> list[Array]:
    pixels = as_rgb(to_bytes(brightness))
    return run({"pixels": pixels, "description": description_input(description)})


class ColouristExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.bank = MarkBank(materials.library, materials.seed)
        self.parts = PartExamples(materials, self.bank)
        photos = materials.library.of(Kind.SCENE, Kind.PORTRAIT)
        self.photos = [photo for photo in photos if is_well_kept(photo.pixels[::4, ::4])]

    def _view(self, rng: Random, photo: Photo) -> Array:
        height, width = photo.pixels.shape[:2]
        span = int(min(height, width) * min(1, rng.uniform(0.5, 1.25)))
        top, left = int(rng.random() ** 2 * (height - span)), rng.integers(width - span + 1)
        window = photo.pixels[top : top + span, left : left + span][:, :: rng.choice([-1, 1])]
        return to_float(resize(window, PATCHES * PATCH_SIDE, PATCHES * PATCH_SIDE))

    def _make(self, number: int) -> list[Array]:
        """The engine describes the scan as it came, and colours it once it is mended."""
        rng = np.random.default_rng([*self.materials.seed, number])
        photo = self.photos[number % len(self.photos)]
        truth = self._view(rng, photo)
        if photo.is_portrait and rng.random() < HOLDING_SHARE:
            row, column = (len(truth) * rng.uniform((0.75, 0.2), (0.95, 0.8))).astype(int)
            truth, _ = with_held_thing(rng, truth, (row, column), self.materials.library)
        mended = (
            aged(rng, truth, is_monochrome=True) if rng.random() < 0.7 else drain_colour(truth, 0)
        )
        mended = mended.clip(0, 1).astype(np.float32)
        if rng.random() < 0.1:
            _, mended, opening = framed_alike(rng, mended, mended)
            truth = 0.5 + (truth - 0.5) * opening[..., None]
        worn = DamagedPrint(rng, mended, self.bank, targets=[], lid=None)
        if rng.random() < 0.25:
            worn.add_layers()
        scan = worn.picture + grain(rng, len(mended), log_uniform(rng, 0.002, 0.025))
        side = PATCHES * PIXELS_PER_PATCH
        lab = cv2.cvtColor(
            resize(truth.astype(np.float32), side // 2, side // 2), cv2.COLOR_RGB2Lab
        )
        description = describe(to_bytes(scan), PATCHES, PATCHES)
        return [luma(resize(mended, side, side)), lab[..., 1:], description]

    def example(self, number: int) -> list[Array]:
        return kept(self.materials.folder / str(number), PARTS, lambda: self._make(number))

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = rng.integers(1 + int(EXAMPLES_PER_STEP * self.materials.steps), size=BATCH_SIZE)
        *planes, descriptions = zip(*map(self.example, numbers.tolist()), strict=True)
        brightness, chroma = (to_batch(part) for part in planes)
        places = torch.from_numpy(rng.integers(chroma[0, 0].numel(), size=SAMPLED_PLACES))
        return [brightness, chroma, stack_descriptions(descriptions), places, *self._labelled(rng)]

    def _labelled(self, rng: Random) -> Batch:
        """Empty for a library of which parts.tsv labels no photo."""
        if not self.parts:
            return []
        numbers = rng.integers(len(self.parts), size=BATCH_SIZE)
        labels, _, descriptions = zip(*map(self.parts.example, numbers.tolist()), strict=True)
        return [stack_descriptions(descriptions), torch.from_numpy(np.stack(labels)).long()]

    def _clothes_error(self, number: int, run: Runner) -> float:
        if not self.parts:
            return 0
        labels, brightness, description = self.parts.example(number % len(self.parts))
        *_, clothes = answer_to(brightness, description, run)
        is_wrong = (resize(clothes, PATCHES, PATCHES) > 127) != (labels == Part.CLOTHES)
        return float((is_wrong & (labels != UNLABELLED)).mean())

    def error_on(self, number: int, run: Runner) -> float:
        brightness, chroma, description = self.example(number)
        guess, *_ = answer_to(brightness, description, run)
        distance = colour_distance(to_batch([guess]), to_batch([chroma]))
        return float(distance) + self._clothes_error(number, run)


def colourist_loss(network: nn.Module, batch: Batch) -> Tensor:
    assert isinstance(network, Colourist)
    brightness, chroma, descriptions, places, *labelled = batch
    guess = network(brightness, in_deviations(descriptions, network.training))
    by_patch = colour_distance(guess.by_patch, functional.avg_pool2d(chroma, PIXELS_PER_PATCH // 2))
    planes_at_half = guess.kinship, chroma, functional.avg_pool2d(brightness, 2)
    kin, truth, light = (plane.flatten(2)[:, :, places] for plane in planes_at_half)
    by_pixel = colour_distance(guess.chroma_of(kin), truth)
    loss = by_pixel + 0.5 * by_patch + kinship_loss(kin, truth, light)
    return loss + parts_loss(network.part_head, *labelled) if labelled else loss
