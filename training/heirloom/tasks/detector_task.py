"""Teaches the detector on crops of described scans."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, to_float, weighted_place
from heirloom.layers import local_detail, luma_of, to_batch
from heirloom.photos import turned
from heirloom.tasks.described import in_deviations, stack_descriptions
from heirloom.tasks.described_scans import (
    SUMMARY_SIDE,
    WINDOW_PATCHES,
    DescribedScans,
    context_at,
    window_over,
)
from heirloom.tasks.task import Batch, Materials, recent_numbers

BATCH_SIZE = 12
CROP_SIDE = 144
NEW_PER_STEP, REMEMBERED = 0.5, 1500
REMEMBERED_PER_STEP = 64  # the least that gives each lane a scan at the first step
UNDESCRIBED_SHARE = 0.15
EXTRA_COST_OF_ERASING = 1.5  # of a dear pixel


class Crop(NamedTuple):
    pixels: Array
    label: Array
    dearness: Array
    tones: Array
    places: Array  # of the crop's eighths within the window, from -1 to 1
    coarse_label: Array  # of the window
    description: Array  # of the window


def retoned(rng: Random, pixels: Array, tones: Array) -> tuple[Array, Array]:
    """The same description serves a slightly different scan, so the pixels cannot be memorised."""
    gain, lift = np.float32(rng.uniform(0.85, 1.1)), np.float32(rng.normal(0, 0.03))
    tint = (gain * (1 + rng.normal(0, 0.015, 3))).astype(np.float32)
    return (pixels * tint + lift).clip(0, 1), tones * gain + [lift, 0]


class DetectorExamples:
    def __init__(self, materials: Materials) -> None:
        self.scans = DescribedScans(materials)
        # A very short run draws on fewer scans, since describing them is most of its work.
        self.remembered = min(REMEMBERED, REMEMBERED_PER_STEP * materials.steps)

    def _crop(self, rng: Random, number: int) -> Crop:
        scan = self.scans.get(number)
        summary, side = np.array(scan.summary), len(scan.pixels)
        centre = (np.array(weighted_place(rng, summary[..., 3])) + 0.5) * side / SUMMARY_SIDE
        corner = (centre - CROP_SIDE * rng.uniform(0.3, 0.7, 2)).clip(0, side - CROP_SIDE)
        top, left = corner.astype(int)
        labelled = to_float(scan.pixels[top : top + CROP_SIDE, left : left + CROP_SIDE])

        row, column, description, places = window_over(scan, top, left, CROP_SIDE)
        coarse_label = summary[2 * row :, 2 * column :, 2][
            : 2 * WINDOW_PATCHES, : 2 * WINDOW_PATCHES
        ]

        mean, mean_square = summary[..., :2].mean((0, 1))
        tones = np.array([mean, np.sqrt(max(mean_square - mean**2, 0))])
        labelled, places = turned(rng, labelled, places)
        pixels, tones = retoned(rng, labelled[..., :3], tones)
        label, dearness = labelled[..., 3], labelled[..., 4]
        return Crop(pixels, label, dearness, tones[None, None], places, coarse_label, description)

    def batch(self, rng: Random, step: int) -> Batch:
        numbers = recent_numbers(rng, step, BATCH_SIZE, NEW_PER_STEP, self.remembered)
        *parts, descriptions = zip(*(self._crop(rng, number) for number in numbers), strict=True)
        is_known = list(rng.random((BATCH_SIZE, 1, 1)) > UNDESCRIBED_SHARE)
        return [*map(to_batch, parts), stack_descriptions(descriptions), to_batch(is_known)]


def detector_loss(network: nn.Module, batch: Batch) -> Tensor:
    pixels, label, dearness, tones, places, coarse_label, descriptions, is_known = batch
    read = network.read(in_deviations(descriptions, network.training))
    logits = network(pixels, tones, context_at(read, places), is_known)
    coarse = functional.binary_cross_entropy_with_logits(
        network.coarse_head(read) - 2.5, coarse_label
    )
    return torch.add(pixel_loss(logits, label, pixels, dearness), 0.5 * coarse)


def cost_of_mistakes(pixels: Tensor) -> Tensor:
    """Highest on bold detail. It follows from the picture alone, so it leaves the chances true."""
    return torch.add(0.6, (local_detail(luma_of(pixels)).abs() / 0.03).clamp(max=5))


def pixel_loss(logits: Tensor, label: Tensor, pixels: Tensor, dearness: Tensor) -> Tensor:
    costs = cost_of_mistakes(pixels) * (1 + EXTRA_COST_OF_ERASING * dearness * (1 - label))
    entropy = functional.binary_cross_entropy_with_logits(logits, label, costs)
    # Each crop counts alike here, so that a hairline is not lost beside a missing corner.
    chance = logits.sigmoid()
    shared, total = (chance * label).sum((1, 2, 3)), (chance + label).sum((1, 2, 3))
    return torch.add(2.5 * entropy, 0.3 * (1 - (2 * shared + 30) / (total + 30)).mean())
