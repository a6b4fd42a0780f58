"""Reads a thumbnail and answers with the curves and channel mix that undo its fading."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, as_rgb, log_uniform, luma, resize, to_bytes, to_float
from heirloom.layers import conv_block, luma_of, to_batch
from heirloom.photos import Photo, turn_randomly
from heirloom.simulate.ageing import grain
from heirloom.simulate.fading import fade_colours, tone_monochrome, vary_healthy
from heirloom.tasks.task import Materials

# The engine prepares the same inputs in lib/imaging/engine/colour/judge-colour.ts.
SAMPLE_SIDE = 96
THUMBNAIL_SIDE = 48
QUANTILES = np.array([0.002, 0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 0.998])

BATCH_SIZE = 32
HEALTHY, FADED, MONOCHROME = range(3)
SRGB_TO_XYZ = torch.tensor(
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
)  # each row divided by D65 white


def channel_quantiles(pixels: Array) -> Array:
    counts = [cv2.calcHist([pixels], [channel], None, [256], [0, 256]) for channel in range(3)]
    ranks = QUANTILES * pixels.shape[0] * pixels.shape[1]
    return np.array([np.searchsorted(np.cumsum(count), ranks) / 255 for count in counts])


def to_lab(colours: Tensor) -> Tensor:
    """`colours` is batch x 3 x count."""
    linear = ((colours.clamp(min=-0.05) + 0.055) / 1.055) ** 2.4
    x, y, z = ((SRGB_TO_XYZ @ linear + 0.003) ** (1 / 3)).unbind(1)
    return torch.stack([116 * y, 500 * (x - y), 200 * (y - z)], 1)


def stretch(levels: Tensor, quantiles: Tensor) -> Tensor:
    low, high = quantiles[:, :, 1:2], quantiles[:, :, -2:-1]
    return torch.div(levels - low, high - low + 0.05)


def apply_curves(levels: Tensor, quantiles: Tensor, shape: Tensor) -> Tensor:
    """`levels` is batch x 3 x count; `shape` holds four numbers for each channel's curve."""
    black, white, bend, twist = shape.split(1, 2)
    stretched = stretch(levels, quantiles)
    inside = stretched.clamp(0, 1)
    bulge = inside * (1 - inside) * (bend.tanh() + twist.tanh() * (inside - 0.5))
    return torch.add(0.04 + 0.2 * black, (0.87 + 0.2 * (white - black)) * (stretched + bulge))


class ColourJudge(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = conv_block(6, 24, kernel=2, stride=2)
        self.body = nn.Sequential(conv_block(24, 32, stride=2), conv_block(32, 48, stride=2))
        self.reason = nn.Sequential(
            nn.Linear(24 + 2 * 48 + 6 * len(QUANTILES) + 2, 128),
            nn.SiLU(),
            nn.Linear(128, 128),
            nn.SiLU(),
        )
        self.head = nn.Linear(128, 3 + 16 + 7)
        nn.init.zeros_(self.head.weight)

    def forward(self, thumbnail: Tensor, quantiles: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Returns logits of the three conditions, the curves' shape and the channel mix."""
        levelled = stretch(thumbnail.flatten(2), quantiles).view_as(thumbnail).clamp(-0.2, 1.2)
        brightness = luma_of(levelled)
        chroma = levelled - brightness
        near = self.stem(torch.cat([2 * brightness - 1, 6 * chroma[:, ::2], 2 * thumbnail - 1], 1))
        far = self.body(near)
        # Dropping picture features keeps the model from memorising a few hundred photos.
        seen = torch.cat([near.mean((2, 3)), far.mean((2, 3)), 0.3 * far.amax((2, 3))], 1)
        measured = [
            4 * quantiles.flatten(1) - 2,
            4 * (stretch(quantiles, quantiles) - torch.linspace(0, 1, len(QUANTILES))).flatten(1),
            (chroma[:, ::2].flatten(2).std(2) + 0.003).log() + 3,
        ]
        clues = torch.cat([functional.dropout(seen, 0.15, self.training), *measured], 1)
        logits, shape, mixing = self.head(self.reason(clues)).split([3, 16, 7], 1)
        shape = shape.view(-1, 4, 4)
        return logits, shape[:, :1] + 0.4 * shape[:, 1:], self._channel_mix(mixing)

    @staticmethod
    def _channel_mix(mixing: Tensor) -> Tensor:
        """Rows sum to one, so grey stays grey."""
        identity = torch.eye(3)
        saturation = 0.5 * mixing[:, :1, None].tanh() * (identity - 1 / 3)
        leaks = 0.15 * mixing[:, 1:].view(-1, 3, 2).tanh()
        return torch.add(identity + saturation, torch.cat([leaks, -leaks.sum(2, True)], 2))


def is_well_kept(pixels: Array) -> bool:
    """Only photos with real colour and depth can stand for what a print once looked like."""
    brightness = luma(pixels)
    colourfulness = (pixels.astype(np.float32) - as_rgb(brightness)).std((0, 1)).mean()
    darkest, lightest = np.percentile(brightness, [0.5, 99.5])
    return bool(colourfulness > 3 and darkest < 45 and lightest > 140)


class ColourTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        small = [Photo(resize(p.pixels, 176, 176), p.is_portrait, 0) for p in materials.photos]
        self.photos = [photo for photo in small if is_well_kept(photo.pixels)]

    def _example(self) -> tuple[Array, Array, Array, int]:
        rng = self.rng
        pixels = self.photos[rng.integers(len(self.photos))].pixels
        width, height = rng.integers(100, len(pixels) + 1, 2)
        left, top = rng.integers(len(pixels) - width + 1), rng.integers(len(pixels) - height + 1)
        window = cv2.resize(pixels[top : top + height, left : left + width], (SAMPLE_SIDE,) * 2)
        original = vary_healthy(rng, turn_randomly(rng, window))
        if rng.random() < 0.06:
            original[: rng.integers(2, 7)] = original[:, : rng.integers(2, 7)] = 0.96  # a border
        condition = int(rng.choice(3, p=[0.22, 0.58, 0.2]))
        aged = original
        if condition == FADED:
            aged = fade_colours(rng, original)
        elif condition == MONOCHROME:
            aged = tone_monochrome(rng, original)
        if rng.random() < 0.3:
            aged = aged + grain(rng, SAMPLE_SIDE, log_uniform(rng, 0.002, 0.008), True)
        sample = to_bytes(aged)
        thumbnail = to_float(resize(sample, THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        target = resize(original, THUMBNAIL_SIDE, THUMBNAIL_SIDE)
        return thumbnail, channel_quantiles(sample), target, condition

    def loss(self, network: nn.Module) -> Tensor:
        examples = [self._example() for _ in range(BATCH_SIZE)]
        thumbnails, all_quantiles, targets, conditions = zip(*examples, strict=True)
        thumbnail, condition = to_batch(thumbnails), torch.tensor(conditions)
        quantiles = torch.from_numpy(np.stack(all_quantiles)).float()
        logits, shape, mix = network(thumbnail, quantiles)

        def some_pixels(pictures: Tensor) -> Tensor:
            return pictures[:, :, 1::3, 1::3].flatten(2)

        corrected = mix @ apply_curves(some_pixels(thumbnail), quantiles, shape)
        gap = to_lab(corrected) - to_lab(some_pixels(to_batch(targets)))
        distance = (gap.square().sum(1) + 0.1).sqrt().mean(1)
        colour_loss = distance[condition != MONOCHROME].mean() / 10
        return torch.add(colour_loss, 0.4 * functional.cross_entropy(logits, condition))
