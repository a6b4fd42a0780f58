"""Cleans and sharpens brightness, at the same size and at twice the size, in one pass."""

import cv2
import numpy as np
import torch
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
from heirloom.layers import Residual, conv_block, fast_precision, to_batch
from heirloom.library import Kind
from heirloom.photos import random_crop
from heirloom.runners import Runner
from heirloom.simulate.ageing import ToneCurve, grain, sharpen, through_jpeg
from heirloom.tasks.task import Batch, Materials

CROP_SIDE = 48
BATCH_SIZE = 24
WIDTH = 32
# ONNX Runtime multiplies bytes much faster when the outputs are a multiple of 16.
HEAD_WIDTH = 16
GRAIN_KEPT = 0.25  # skin with no grain at all looks like wax
SOFTNESS_KEPT = 0.25  # undoing all of a blur draws halos


class Enhancer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(1, WIDTH, 6, stride=2, padding=2, padding_mode="replicate")
        self.body = nn.Sequential(nn.ReLU(), Residual(WIDTH))
        self.wide = nn.Sequential(
            conv_block(WIDTH, WIDTH, stride=2), Residual(WIDTH), nn.Upsample(scale_factor=2.0)
        )
        self.merge = conv_block(WIDTH, WIDTH)
        self.head = nn.Conv2d(WIDTH, HEAD_WIDTH, 3, padding=1)
        self.head_same = nn.Conv2d(HEAD_WIDTH, 4, 1)
        self.head_double = nn.Conv2d(HEAD_WIDTH, 16, 1)
        nn.init.orthogonal_(self.head_same.weight)
        nn.init.orthogonal_(self.head_double.weight)
        with torch.no_grad():
            self.head.weight.mul_(0.1)
            # Filters that ignore flat tone learn fine detail sooner.
            self.stem.weight.sub_(self.stem.weight.mean((2, 3), keepdim=True)).mul_(3)

    def clean(self, brightness: Tensor) -> tuple[Tensor, Tensor]:
        """Also returns what its enlargement lacks, as the 4 x 4 pixels of each 2 x 2."""
        near = self.stem(4 * (brightness - 0.5)).contiguous(memory_format=torch.channels_last)
        with fast_precision(self):
            near = self.body(near)
            changes = self.head(self.merge(near + self.wide(near))).float()
        changes = 0.03 * changes
        same, double = self.head_same(changes), self.head_double(changes)
        return brightness + functional.pixel_shuffle(same, 2), double

    def forward(self, brightness: Tensor) -> tuple[Tensor, Tensor]:
        cleaned, double = self.clean(brightness)
        enlarged = functional.interpolate(cleaned, scale_factor=2.0, mode="bilinear")
        return cleaned, enlarged + functional.pixel_shuffle(double, 4)


def mismatch(result: Tensor, truth: Tensor) -> Tensor:
    """The squared part keeps faint texture, which absolute error alone smooths away."""
    return torch.add(
        6 * functional.l1_loss(result, truth), 300 * functional.mse_loss(result, truth)
    )


def unevenness(rng: Random) -> Array:
    """Grain, and on many prints the paper's fibres and fine dirt, once contrast is restored."""
    noise = luma(grain(rng, CROP_SIDE, log_uniform(rng, 0.004, 0.045)))
    if rng.random() < 0.4:
        fibres = ragged_noise(rng, CROP_SIDE, log_uniform(rng, 3, 9), rng.uniform(0.7, 1.2))
        # A power above one makes it spotty.
        spotty = np.sign(fibres) * np.abs(fibres) ** rng.uniform(1, 1.8)
        noise = noise + spotty / spotty.std() * log_uniform(rng, 0.005, 0.035)
    return np.asarray(noise, np.float32)


class EnhancerExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials

    def example(self, rng: Random) -> tuple[Array, Array, Array]:
        photo = self.materials.library.pick(rng, {Kind.SCENE: 0.7, Kind.PORTRAIT: 0.3})
        crop = random_crop(rng, photo, 2 * CROP_SIDE, zoom=(1.3, 2.8))
        sharp = ToneCurve.random(rng)(luma(to_float(crop)))
        soft, double = sharp, sharp
        if rng.random() < 0.8:
            sigma = log_uniform(rng, 0.9, 2.4)
            soft, double = blur(sharp, sigma), blur(sharp, sigma * SOFTNESS_KEPT)
        scan, same = resize(soft, CROP_SIDE, CROP_SIDE), resize(double, CROP_SIDE, CROP_SIDE)
        if rng.random() < 0.5:
            # Most software reduces with Lanczos, which is crisper than averaging.
            scan = sharpen(scan, rng.uniform(0.05, 0.2))
        if rng.random() < 0.75:
            noise = unevenness(rng)
            scan, same = scan + noise, same + GRAIN_KEPT * noise
            double = double + GRAIN_KEPT * resize(noise, 2 * CROP_SIDE, 2 * CROP_SIDE)
        if rng.random() < 0.5:
            # Cropping and turning move the blocks off the network's own grid.
            top, left = (int(shift) for shift in rng.integers(0, 8, 2))
            padded = cv2.copyMakeBorder(scan, top, 0, left, 0, cv2.BORDER_REFLECT)
            scan = luma(through_jpeg(as_rgb(padded), int(rng.integers(45, 96))))[top:, left:]
        return np.round(scan.clip(0, 1) * 255) / 255, same.clip(0, 1), double.clip(0, 1)

    def batch(self, rng: Random, step: int) -> Batch:
        examples = [self.example(rng) for _ in range(BATCH_SIZE)]
        return [to_batch(part) for part in zip(*examples, strict=True)]

    def error_on(self, number: int, run: Runner) -> float:
        scan, *truths = self.example(np.random.default_rng([*self.materials.seed, number]))
        answers = [to_float(each[..., 0]) for each in run({"pixels": as_rgb(to_bytes(scan))})]
        return float(cost_of(*(to_batch([plane]) for plane in (*answers, *truths))))


def cost_of(cleaned: Tensor, enlarged: Tensor, same: Tensor, double: Tensor) -> Tensor:
    return torch.add(mismatch(cleaned, same), 2 * mismatch(enlarged, double))


def enhancer_loss(network: nn.Module, batch: Batch) -> Tensor:
    scan, same, double = batch
    cleaned, enlarged = network(scan)
    return cost_of(cleaned, enlarged, same, double)
