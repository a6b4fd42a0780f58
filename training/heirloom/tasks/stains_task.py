"""Teaches the stain finder on stained, hand-tinted and colour versions of sound photos."""

from functools import cache, lru_cache

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, blur, luma, resize, to_bytes, to_float
from heirloom.layers import to_batch
from heirloom.library import Kind, Photo
from heirloom.photos import turn_randomly
from heirloom.runners import Runner
from heirloom.simulate.fading import as_scanned, fade_colours, in_coloured_light, vary_healthy
from heirloom.simulate.mounts import vignetted, with_margin
from heirloom.simulate.staining import hand_tint, stained, tarnished, toned, with_fringes
from heirloom.tasks.colour import is_well_kept
from heirloom.tasks.stains import Stains, beyond_toning
from heirloom.tasks.task import Batch, Materials, recent_numbers

SIDE = 112
PHOTO_SIDE = 176
BATCH_SIZE = 16
NEW_PER_STEP, REMEMBERED = 6, 1500
COLOUR_SHARE, TINTED_SHARE = 0.18, 0.27
VISIBLE_TINT = 0.015


@cache
def small_copy(photo: Photo) -> Array:
    return resize(photo.pixels, PHOTO_SIDE, PHOTO_SIDE)


class StainExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.examples = lru_cache(2 * REMEMBERED)(self._example)

    def _view(self, rng: Random) -> tuple[Array, bool]:
        """Also says whether the photo has colours that are true."""
        shares = {Kind.SCENE: 0.35, Kind.PORTRAIT: 0.5, Kind.OLD: 0.15}
        photo = self.materials.library.pick(rng, shares)
        span = rng.integers(SIDE, PHOTO_SIDE + 1)
        top, left = rng.integers(PHOTO_SIDE - span + 1, size=2)
        view = resize(small_copy(photo)[top : top + span, left : left + span], SIDE, SIDE)
        return turn_randomly(rng, view), not photo.is_old and is_well_kept(view)

    def _example(self, number: int) -> Array:
        """Five planes: the scan, where its colour is its own, and what its stains took of light."""
        rng = np.random.default_rng([*self.materials.seed, number])
        (view, has_colour), draw = self._view(rng), rng.random()
        own_colour = np.zeros((SIDE, SIDE), np.float32)
        if has_colour and draw < COLOUR_SHARE:
            healthy = vary_healthy(rng, view)
            scan = fade_colours(rng, healthy) if rng.random() < 0.8 else healthy
            return np.dstack([as_scanned(rng, scan).clip(0, 1), own_colour + 1, own_colour])
        picture = to_float(view)
        if rng.random() < 0.25:
            picture = (vignetted if rng.random() < 0.4 else with_margin)(rng, picture)
        sound = toned(rng, luma(picture))
        if has_colour and draw < COLOUR_SHARE + TINTED_SHARE:
            tint = hand_tint(rng, picture)
            sound = sound + tint
            own_colour = (np.abs(tint).max(2) / VISIBLE_TINT - 0.5).clip(0, 1)
        scan = stained(rng, sound) if rng.random() < (0.5 if own_colour.any() else 0.88) else sound
        if rng.random() < 0.35:
            scan = tarnished(rng, scan)
        if rng.random() < 0.4:
            scan = with_fringes(rng, scan)
        if rng.random() < 0.2:
            scan = in_coloured_light(rng, scan)
        exposure = float(np.median((luma(scan) + 0.01) / (luma(sound) + 0.01)))
        darkening = blur(exposure * luma(sound) - luma(scan), 0.5)
        planes = [as_scanned(rng, scan).clip(0, 1), own_colour, darkening]
        return np.dstack(planes)

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = recent_numbers(rng, step, BATCH_SIZE, NEW_PER_STEP, REMEMBERED)
        return [to_batch([self.examples(number) for number in numbers]).contiguous()]

    def error_on(self, number: int, run: Runner) -> float:
        example = self.examples(number)
        answers = run({"pixels": to_bytes(example[..., :3])})
        own_colour, lighter = (to_batch([to_float(answer)]) for answer in answers)
        found = Stains(own_colour.logit(eps=0.5 / 255), lighter - 128 / 255)
        return float(cost_of(found, to_batch([example])))


def cost_of(found: Stains, examples: Tensor) -> Tensor:
    scan, own_colour, darkening = examples.split([3, 1, 1], 1)
    at_stake = (beyond_toning(scan).abs().sum(1, keepdim=True) / 0.03).clamp(0.1, 3)
    entropy = functional.binary_cross_entropy_with_logits(found.own_colour, own_colour, at_stake)
    return torch.add(entropy, 25 * functional.smooth_l1_loss(found.lighter, darkening, beta=0.01))


def stains_loss(network: nn.Module, batch: Batch) -> Tensor:
    (examples,) = batch
    return cost_of(network(examples[:, :3]), examples)
