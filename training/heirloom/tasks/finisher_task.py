"""Teaches the finisher on crops of described scans, whose damage has given way to wear."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, as_rgb, blur, log_uniform, luma, to_bytes, to_float
from heirloom.describer import LAYER_WIDTH
from heirloom.layers import to_batch
from heirloom.photos import turned
from heirloom.simulate.ageing import grain, through_jpeg
from heirloom.simulate.prints import Print
from heirloom.simulate.real_mottle import as_painted_afresh, beside_sitter, without_mottle
from heirloom.simulate.scans import Scan
from heirloom.simulate.wear import WearBank
from heirloom.tasks.described import in_deviations, kept, stack_descriptions
from heirloom.tasks.described_scans import DescribedScans, context_at, dearness_of, window_over
from heirloom.tasks.finisher import gain_for, smoothed, softened
from heirloom.tasks.task import Batch, Materials, recent_numbers

BATCH_SIZE = 8
CROP_SIDE = 128
NEW_PER_STEP, REMEMBERED = 0.19, 1500
REMEMBERED_PER_STEP = 64  # the least that gives each lane a scan at the first step
UNWORN_SHARE = 0.2
UNDESCRIBED_SHARE = 0.08
DEAR_CROP_SHARE = 0.3
MISSED_SHARE = 0.2


class Crop(NamedTuple):
    worn: Array
    sound: Array
    dearness: Array
    places: Array
    description: Array


def sound_planes(scan: Scan, sound: Print) -> Array:
    """In bytes: the print as new, and 128 plus the real mottle that its description shows."""
    brightness = to_bytes(luma(scan.grainless))
    as_new, mottle = brightness.astype(np.float32), np.zeros(brightness.shape)
    if sound.is_old:
        as_new = without_mottle(brightness).astype(np.float32)
    if sound.is_old and sound.face:
        backdrop = beside_sitter(sound.face, len(brightness)) * (1 - blur(dearness_of(sound), 1))
        as_new += backdrop * (as_painted_afresh(brightness) - as_new)
        mottle = backdrop * (brightness - as_new)
    return np.dstack([as_new, mottle + 128]).round().clip(0, 255).astype(np.uint8)


def remnant_of(rng: Random, damage: Array) -> Array:
    """What the filler has left of a scan's damage, or all of it where the detector missed it."""
    if rng.random() < MISSED_SHARE:
        return damage * np.float32(rng.uniform(0.4, 1))
    remnant = blur(damage.clip(-0.3, 0.3), log_uniform(rng, 0.5, 3))
    return np.asarray((remnant - blur(remnant, 14)) * rng.uniform(0.1, 0.6))


def compressed(plane: Array, quality: int) -> Array:
    within = plane.clip(0, 1)
    return np.asarray(plane - within + luma(through_jpeg(as_rgb(within), quality)))


class FinisherExamples:
    def __init__(self, materials: Materials) -> None:
        self.folder = materials.folder
        # A predecessor would be asked for a detector's mistakes.
        self.scans = DescribedScans(replace(materials, predecessor=None))
        self.wear = WearBank(materials.library, self.scans.bank)
        self.remembered = min(REMEMBERED, REMEMBERED_PER_STEP * materials.steps)

    def _sound(self, number: int) -> Array:
        stem = self.folder / str(number)
        return kept(stem, ["sound"], lambda: [sound_planes(*self.scans.simulate(number))])[0]

    def _corner(self, rng: Random, dearness: Array) -> Array:
        """Some crops lie on a face or a keepsake, where a wrinkle must be told from a crease."""
        dear = np.argwhere(dearness[::8, ::8] > 200) * 8
        if len(dear) > 0 and rng.random() < DEAR_CROP_SHARE:
            centre = rng.choice(dear) + rng.normal(0, CROP_SIDE / 5, 2)
        else:
            centre = rng.uniform(0, len(dearness), 2)
        return np.asarray((centre - CROP_SIDE / 2).clip(0, len(dearness) - CROP_SIDE), int)

    def _crop(self, rng: Random, number: int) -> Crop:
        scan, whole = self.scans.get(number), self._sound(number)
        top, left = self._corner(rng, scan.pixels[..., 4])
        box = np.s_[top : top + CROP_SIDE, left : left + CROP_SIDE]
        sample = to_float(whole[::8, ::8, 0])
        gain = float(gain_for(torch.tensor(sample.std()))) * log_uniform(rng, 0.8, 1.2)
        brightness, mottle = to_float(whole[box]).transpose(2, 0, 1)
        labelled = to_float(scan.pixels[box])
        sound = 0.5 + gain * (brightness - sample.mean())
        if rng.random() < 0.6:
            # Grain is the enhancer's to judge, at the scan's own size.
            sound = sound + luma(grain(rng, CROP_SIDE, log_uniform(rng, 0.001, 0.008)))

        worn = sound + gain * (mottle - 128 / 255) * log_uniform(rng, 1, 3)
        if rng.random() > UNWORN_SHARE:
            worn += self.wear.wear_on(rng, brightness)
            if rng.random() < 0.65:
                damage = (luma(labelled[..., :3]) - brightness) * labelled[..., 3]
                worn += remnant_of(rng, damage)
            if rng.random() < 0.45:
                # Or compression would pass for a sign of the real picture.
                worn = compressed(worn, int(rng.integers(55, 95)))
        window = window_over(scan, top, left, CROP_SIDE)
        worn, sound, dearness, places = turned(rng, worn, sound, labelled[..., 4], window.places)
        return Crop(worn, sound, dearness, places, window.description[..., -LAYER_WIDTH:])

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = recent_numbers(rng, step, BATCH_SIZE, NEW_PER_STEP, self.remembered)
        *parts, descriptions = zip(*(self._crop(rng, number) for number in numbers), strict=True)
        is_known = list(rng.random((BATCH_SIZE, 1, 1)) > UNDESCRIBED_SHARE)
        return [*map(to_batch, parts), stack_descriptions(descriptions), to_batch(is_known)]


def fine_energy(plane: Tensor) -> Tensor:
    return smoothed((plane - softened(plane)).square(), 4)


def finisher_loss(network: nn.Module, batch: Batch) -> Tensor:
    worn, sound, dearness, places, descriptions, is_known = batch
    context = context_at(network.read(in_deviations(descriptions, network.training)), places)
    finish = network(worn, context, is_known)
    error = worn + finish.change - sound

    # A flaw is seen where the picture is plain, and a loss where it is dear.
    busyness = smoothed((sound - smoothed(sound, 2)).abs(), 4)
    weights = 0.6 + 0.008 / (busyness + 0.008) + dearness
    cost = (weights * (20 * error.abs() + 200 * error.abs() * error.abs().clamp(max=0.08))).mean()
    for step in (1, 2, 4):
        coarse = functional.avg_pool2d(error, step)
        cost = cost + 12 * (coarse.diff(dim=2).abs().mean() + coarse.diff(dim=3).abs().mean())

    of_wear, of_picture = fine_energy(worn - sound), fine_energy(sound)
    worn_share = of_wear / (of_wear + of_picture + 1e-6)
    entropy = functional.binary_cross_entropy_with_logits(finish.worn, worn_share)
    return torch.add(cost, 0.2 * entropy)
