"""Corrects the filler's work on a face, which it sees whole and beside its mirror image.

It says how much of the scan to take back and how far to shade the fill. The engine applies both at
full resolution, so what is taken back keeps its detail.
"""

from collections import deque

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import log_uniform
from heirloom.layers import UNet, to_batch
from heirloom.tasks.face_examples import FaceExampleMaker
from heirloom.tasks.other_side import other_side, places_in, smoothed
from heirloom.tasks.task import Materials

FACE_SIDE = 112
BATCH_SIZE = 10
# Making an example costs more than learning it, so each is learnt a few times, in other tones.
NEW_PER_STEP, FIRST_POOL_SIZE, LARGEST_POOL_SIZE = 2, 200, 6000
# The channels of an example that hold brightness: the scan, the fill, and the twin or the truth.
PICTURES = [0, 1, 3]
# What an error costs in the middle of the crop, where the features are, on top of 1 anywhere.
IN_MIDDLE = 12


def unlikeness(first: Tensor, second: Tensor) -> Tensor:
    """One less SSIM's contrast and structure. On pixel error alone, a smudge passes for an eye."""
    pair = functional.avg_pool2d(torch.cat([first, second], 1), 2)
    means = smoothed(pair, 5)
    variances = smoothed(pair.square(), 5) - means.square()
    covariance = smoothed(pair[:, :1] * pair[:, 1:], 5) - means[:, :1] * means[:, 1:]
    likeness = (2 * covariance + 9e-4) / (variances.sum(1, keepdim=True) + 9e-4)
    return functional.interpolate(1 - likeness, scale_factor=2.0)


def with_other_side(scan: Tensor, filled: Tensor, mask: Tensor) -> Tensor:
    """All that the network reads of one face."""
    return torch.cat([scan, filled, mask, other_side(filled, mask)], 1)


class FaceMender(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=8, outputs=3, widths=(32, 48, 72, 96), depths=(1, 1, 2, 1))

    def forward(self, face: Tensor) -> tuple[Tensor, Tensor]:
        """The share of the scan to take back, and the brightness to add."""
        scan, filled, mask, twin, twin_mask, likeness = face.split(1, 1)
        surroundings, twin_surroundings = functional.interpolate(
            smoothed(functional.avg_pool2d(torch.cat([filled, twin], 1), 8), 3),
            scale_factor=8.0,
            mode="bilinear",
        ).split(1, 1)
        towards_twin = twin - twin_surroundings - (filled - surroundings)
        # A faded face should look like any other.
        contrast = (filled - surroundings).abs().mean((2, 3), keepdim=True) + 0.02
        features = [
            (filled - filled.mean((2, 3), keepdim=True)) / (3 * contrast),
            (filled - surroundings) / contrast,
            3 * functional.softsign((scan - filled) / (3 * contrast)),
            mask,
            (twin - twin_surroundings) / contrast,
            twin_mask,
            likeness,
            places_in(FACE_SIDE)[..., 1].expand_as(mask),
        ]
        kept, borrowed, lighter = self.unet(torch.cat(features, 1)).split(1, 1)
        shading = torch.sigmoid(borrowed - 2) * towards_twin + contrast * lighter
        return torch.sigmoid(kept - 3), shading


class FaceMenderTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.maker = FaceExampleMaker(materials)
        first_examples = (self.example() for _ in range(FIRST_POOL_SIZE))
        self.pool = deque(first_examples, maxlen=LARGEST_POOL_SIZE)

    def example(self) -> tuple[Tensor, Tensor]:
        """What the network reads, and the finer planes that it is scored on."""
        planes = to_batch([self.maker.make()]) / 255
        shrunk = functional.interpolate(planes[:, :3], FACE_SIDE, mode="bilinear", antialias=True)
        return with_other_side(*shrunk.split(1, 1)).half(), planes.half()

    def _varied(self) -> tuple[Tensor, Tensor]:
        face, planes = (part.float() for part in self.pool[self.rng.integers(len(self.pool))])
        gamma = log_uniform(self.rng, 0.7, 1.4)
        for part in (face, planes):
            part[:, PICTURES] = part[:, PICTURES] ** gamma
        return (face.flip(3), planes.flip(3)) if self.rng.random() < 0.5 else (face, planes)

    def loss(self, network: nn.Module) -> Tensor:
        self.pool.extend(self.example() for _ in range(NEW_PER_STEP))
        batch = [self._varied() for _ in range(BATCH_SIZE)]
        faces, planes = (torch.cat(part) for part in zip(*batch, strict=True))
        scan, filled, mask, clean = planes.split(1, 1)
        side = mask.shape[-1]
        kept, lighter = (
            functional.interpolate(answer, side, mode="bilinear") for answer in network(faces)
        )
        error = (filled + kept * (scan - filled) + lighter - clean) * mask
        costs = 1 + IN_MIDDLE * torch.exp(-5 * places_in(side).square().sum(2) ** 2)
        penalties = 6 * error.abs() + 40 * error.square()
        penalties = penalties + 3 * mask * unlikeness(clean + error, clean)
        return torch.div((costs * penalties).sum(), (costs * mask).sum() + 100)
