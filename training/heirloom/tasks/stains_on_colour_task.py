"""Teaches the blotch finder on colour and hand-tinted prints, of which many have no stain."""

from functools import lru_cache

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, luma, to_bytes, to_float
from heirloom.layers import hue_of, luma_of, to_batch
from heirloom.library import Kind
from heirloom.runners import Runner
from heirloom.simulate.fading import as_scanned, fade_colours, vary_healthy
from heirloom.simulate.mounts import with_margin
from heirloom.simulate.staining import hand_tint, spilt_on, toned
from heirloom.simulate.warmth import in_warm_glow, with_warm_things
from heirloom.tasks.stains_on_colour import Blotches
from heirloom.tasks.stains_task import random_view
from heirloom.tasks.task import Batch, Materials, recent_numbers

SIDE = 96
BATCH_SIZE = 12
NEW_PER_STEP, REMEMBERED = 5, 1500
PHOTO_SHARES = {Kind.SCENE: 0.8, Kind.PORTRAIT: 0.2}
STAINED_SHARE = 0.65
VISIBLE_STAIN = 0.02
UNSTAINED_WEIGHT = 0.1
# Changing a print that has no stain is this much worse than leaving a stain.
HARM_WEIGHT = 3


def sound_print(rng: Random, view: Array) -> Array:
    """As the colour judge leaves it: some fading may remain, and it may be hand-tinted."""
    draw = rng.random()
    picture = to_float(view) if draw < 0.3 else vary_healthy(rng, view)
    if draw < 0.14:
        picture = toned(rng, luma(picture)) + hand_tint(rng, picture)
    elif draw > 0.75:
        picture = with_warm_things(rng, picture)
    if rng.random() < 0.15:
        picture = in_warm_glow(rng, picture)
    if rng.random() < 0.12:
        picture = with_margin(rng, picture)
    if rng.random() < 0.35:
        picture = picture + rng.uniform(0, 0.7) * (fade_colours(rng, picture) - picture)
    return picture.clip(0, 1)


def colour_gaps(first: Tensor, second: Tensor) -> Tensor:
    """A stain shows more by its hue than by its darkness."""
    gap = first - second
    return (hue_of(gap).square().sum(1) + 0.5 * luma_of(gap).square().sum(1) + 1e-4).sqrt() - 0.01


class BlotchExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.examples = lru_cache(2 * REMEMBERED)(self._example)

    def _example(self, number: int) -> Array:
        """Six planes: the scan, and the same scan without its stains."""
        rng = np.random.default_rng([*self.materials.seed, number])
        view = random_view(rng, self.materials.library.pick(rng, PHOTO_SHARES))
        sound = sound_print(rng, view[:SIDE, :SIDE].copy())
        stained = spilt_on(rng, sound) if rng.random() < STAINED_SHARE else sound
        scanner = rng.integers(2**32)
        scans = [as_scanned(np.random.default_rng(scanner), each) for each in (stained, sound)]
        return np.dstack(scans).clip(0, 1)

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = recent_numbers(rng, step, BATCH_SIZE, NEW_PER_STEP, REMEMBERED)
        planes = to_batch([self.examples(number) for number in numbers])
        return [part.contiguous() for part in planes.split(3, 1)]

    def error_on(self, number: int, run: Runner) -> float:
        """In levels."""
        scan, sound = np.dsplit(self.examples(number), 2)
        (blotches,) = run({"pixels": to_bytes(scan)})
        cleaned = (scan * np.exp(blotches / 128 - 1)).clip(0, 1)
        error = 255 * float(colour_gaps(to_batch([cleaned]), to_batch([sound])).mean())
        return error * (HARM_WEIGHT if np.array_equal(scan, sound) else 1)


def blotches_loss(network: nn.Module, batch: Batch) -> Tensor:
    scans, sound = batch
    found: Blotches = network(scans)
    is_stained = (colour_gaps(scans, sound)[:, None] / VISIBLE_STAIN).clamp(0, 1)
    entropy = functional.binary_cross_entropy_with_logits(found.stained, is_stained)
    # The density is asked as if there were a stain. Otherwise the safest answer is none.
    weights = is_stained[:, 0] + UNSTAINED_WEIGHT
    gaps = weights * colour_gaps(scans * found.density.exp(), sound)
    return torch.add(entropy, 30 * gaps.mean())
