"""Network parts that several models share."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Nearly twice as fast where the processor has it, and far slower where it must be emulated.
HAS_BFLOAT16 = bool(
    torch.cuda.is_bf16_supported() if DEVICE == "cuda" else torch.cpu._is_avx512_bf16_supported()
)
CONTEXT_LEVEL = 2


def fast_precision(network: nn.Module) -> torch.autocast:
    return torch.autocast(DEVICE, torch.bfloat16, enabled=network.training and HAS_BFLOAT16)


def to_batch(pictures: Sequence[Array]) -> Tensor:
    """Stacks pictures or planes as batch x channel x height x width."""
    stacked = np.stack([np.atleast_3d(picture) for picture in pictures])
    return torch.from_numpy(stacked.astype(np.float32, copy=False)).permute(0, 3, 1, 2)


def luma_of(pictures: Tensor) -> Tensor:
    return 0.299 * pictures[:, 0:1] + 0.587 * pictures[:, 1:2] + 0.114 * pictures[:, 2:3]


def local_detail(plane: Tensor) -> Tensor:
    """The plane less its mean over about eight pixels."""
    means = functional.avg_pool2d(plane, 8, stride=4, padding=2, count_include_pad=False)
    return torch.sub(plane, functional.interpolate(means, scale_factor=4.0, mode="bilinear"))


def hue_of(difference: Tensor) -> Tensor:
    """How much redder and bluer it is."""
    hue = difference - luma_of(difference)
    return torch.cat([hue[:, 0:1], hue[:, 2:3]], 1)


def conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    padding = (kernel - 1) // 2
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False),
        nn.BatchNorm2d(outputs, momentum=0.03),
        nn.ReLU(inplace=True),
    )


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.block = conv_block(width, width)

    def forward(self, features: Tensor) -> Tensor:
        return torch.add(features, self.block(features))


class UNet(nn.Module):
    """Works at half resolution and below, where a CPU can afford wide layers.

    Sides must be multiples of 2 ** len(widths).
    """

    def __init__(
        self, inputs: int, outputs: int, widths: Sequence[int], depths: Sequence[int]
    ) -> None:
        super().__init__()
        self.stem = conv_block(inputs, widths[0], kernel=4, stride=2)
        self.downs = nn.ModuleList(conv_block(a, b, stride=2) for a, b in pairwise(widths))
        self.stages = nn.ModuleList(
            nn.Sequential(*(Residual(width) for _ in range(depth)))
            for width, depth in zip(widths, depths, strict=True)
        )
        self.narrows = nn.ModuleList(nn.Conv2d(b, a, 1) for a, b in pairwise(widths))
        self.merges = nn.ModuleList(conv_block(width, width) for width in widths[:-1])
        self.head = nn.Conv2d(widths[0], outputs * 4, 3, padding=1)
        with torch.no_grad():
            self.head.weight.mul_(0.1)

    def forward(self, inputs: Tensor, context: Tensor | None = None) -> Tensor:
        """`context` is added to the features at an eighth of the size, whose shape it must have."""
        with fast_precision(self):
            return self.up(*self.down(inputs, context)).float()

    def down(self, inputs: Tensor, context: Tensor | None = None) -> tuple[Tensor, list[Tensor]]:
        """The coarsest features, and those of each finer level."""
        features = self.stages[0](self.stem(inputs.contiguous(memory_format=torch.channels_last)))
        skips = []
        for level, down in enumerate(self.downs):
            skips.append(features)
            features = down(features)
            if context is not None and level + 1 == CONTEXT_LEVEL:
                features = features + context
            features = self.stages[level + 1](features)
        return features, skips

    def up(self, features: Tensor, skips: list[Tensor]) -> Tensor:
        for level in reversed(range(len(skips))):
            widened = functional.interpolate(self.narrows[level](features), scale_factor=2.0)
            features = self.merges[level](widened + skips[level])
        return functional.pixel_shuffle(self.head(features), 2)


class WholeView(nn.Module):
    """Lets each place hear from its row, its column and the whole picture."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.row, self.column, self.whole = (nn.Conv2d(width, width, 1) for _ in range(3))

    def forward(self, features: Tensor) -> Tensor:
        heard = self.row(features.mean(3, keepdim=True)) + self.column(
            features.mean(2, keepdim=True)
        )
        return torch.relu(features + heard + self.whole(features.mean((2, 3), keepdim=True)))
