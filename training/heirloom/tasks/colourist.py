"""Guesses a monochrome photo's colours, which places share one, and what is a person."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import DESCRIPTION_WIDTH
from heirloom.layers import (
    CONTEXT_LEVEL,
    Residual,
    UNet,
    WholeView,
    conv_block,
    fast_precision,
    local_detail,
)
from heirloom.tasks.parts import Part, natural, outline_parts

# The engine gives it as many in lib/imaging/engine/colourise/guess-colours.ts.
PIXELS_PER_PATCH = 8
READER_WIDTH = 128
WIDTHS, DEPTHS = (16, 32, 64), (0, 1, 1)
KINSHIP_WIDTH = 9
# Of Lab's a and b, for each unit that the network answers.
CHROMA_UNIT = 20


def attention(queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
    """Each is batch x places x features."""
    return (queries @ keys.transpose(1, 2)).softmax(2) @ values


class Guess(NamedTuple):
    kinship: Tensor  # at half size. Two places have one colour with the chance exp(-distance²)
    by_patch: Tensor  # Lab's a and b that each patch would have by itself

    def chroma_of(self, places: Tensor, attend: Callable[..., Tensor] = attention) -> Tensor:
        """Each place, given by its kinship, takes the mean colour of the patches that are kin to
        it. So a garment or a backdrop gets one colour, which ends at its edge."""
        patches = functional.avg_pool2d(self.kinship, PIXELS_PER_PATCH // 2).flatten(2)
        # Their product is minus the squared distance, less the part that all patches share.
        queries = torch.cat([places, torch.ones_like(places[:, :1])], 1)
        keys = 6 * torch.cat([2 * patches, -patches.square().sum(1, True)], 1)
        # ONNX Runtime's quick attention needs values that are as wide as the keys.
        values = torch.cat([self.by_patch.flatten(2), torch.zeros_like(keys[:, 2:])], 1)
        chroma = attend(*(each.transpose(1, 2) for each in (queries, keys, values)))
        return chroma.transpose(1, 2)[:, :2]


def squared_distances(first: Tensor, second: Tensor) -> Tensor:
    """Batch x first x second, of batch x features x places."""
    lengths = first.square().sum(1)[:, :, None] + second.square().sum(1)[:, None]
    return torch.relu(lengths - 2 * first.transpose(1, 2) @ second)


class Colourist(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.reader = nn.Sequential(
            nn.Dropout2d(0.3),
            conv_block(DESCRIPTION_WIDTH, READER_WIDTH, kernel=1),
            nn.Dropout2d(0.1),
            WholeView(READER_WIDTH),
            Residual(READER_WIDTH),
        )
        self.patch_head = nn.Conv2d(READER_WIDTH, 2, 1)
        self.part_head = nn.Conv2d(DESCRIPTION_WIDTH, len(Part), 1)
        self.joint = nn.Conv2d(READER_WIDTH, WIDTHS[CONTEXT_LEVEL], 1)
        self.unet = UNet(inputs=2, outputs=KINSHIP_WIDTH, widths=WIDTHS, depths=DEPTHS)

    def forward(self, brightness: Tensor, description: Tensor) -> Guess:
        with fast_precision(self):
            features = self.reader(description).float()
        eighth = [side // PIXELS_PER_PATCH for side in brightness.shape[2:]]
        features = functional.interpolate(features, eighth, mode="bilinear")
        by_patch = CHROMA_UNIT * self.patch_head(features)
        clues = torch.cat([3 * (brightness - 0.5), 8 * local_detail(brightness)], 1)
        kinship = functional.avg_pool2d(self.unet(clues, self.joint(features)), 2)
        return Guess(kinship, by_patch)

    def answer(
        self, brightness: Tensor, description: Tensor, attend: Callable[..., Tensor]
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each place's chroma, its kinship, and its chance of being clothes."""
        kinship, by_patch = self(brightness, description)
        light = functional.avg_pool2d(brightness, 2)
        by_place = functional.interpolate(by_patch, kinship.shape[2:], mode="bilinear")
        parts = outline_parts(self.part_head(description), by_place, kinship, light)
        # Different parts are no kin, so no colour passes from a face to its collar.
        kinship = torch.cat([kinship, parts], 1)
        chroma = Guess(kinship, by_patch).chroma_of(kinship.flatten(2), attend)
        chroma = natural(chroma.reshape(by_place.shape), parts, light)
        return chroma, kinship, parts[:, Part.CLOTHES : Part.CLOTHES + 1]
