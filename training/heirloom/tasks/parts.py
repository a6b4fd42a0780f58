"""What is skin, hair and clothes: their outlines, and the colours that skin and hair can have."""

from enum import IntEnum
from itertools import product

import torch
from torch import Tensor
from torch.nn import functional


class Part(IntEnum):
    OTHER = 0
    SKIN = 1
    HAIR = 2
    CLOTHES = 3


# Added to each part's logit. Settling takes a rim off a person, and gives back no missed hem.
GENEROSITY = (0.0, 0.0, 0.9, 0.9)
# In places, for each round of listening to eight neighbours.
REACHES = (1, 2, 4, 8, 2, 1)
# In Lab's a and b. Faces of every lightness lie near this hue, and so does hair.
TAN = (0.63, 0.777)
ACROSS_TAN = (-0.777, 0.63)
LARGEST_STRAY = 2.0


def per_channel(values: tuple[float, ...], like: Tensor) -> Tensor:
    return torch.tensor(values, device=like.device).view(1, -1, 1, 1)


def neighbours(planes: Tensor, reach: int) -> list[Tensor]:
    padded = functional.pad(planes, (reach,) * 4, mode="replicate")
    spans = slice(None, -2 * reach), slice(reach, -reach), slice(2 * reach, None)
    return [padded[:, :, down, across] for down, across in product(spans, spans)]


def settled(chances: Tensor, looks: Tensor) -> Tensor:
    """Each place listens to those that look like it, so a part ends at an edge and has no holes."""
    says = {
        reach: [
            torch.exp(-(other - looks).square().sum(1, True)) for other in neighbours(looks, reach)
        ]
        for reach in set(REACHES)
    }
    for reach in REACHES:
        heard = [
            say * other for say, other in zip(says[reach], neighbours(chances, reach), strict=True)
        ]
        chances = sum(heard[1:], heard[0])
        chances = chances / chances.sum(1, True)
    return chances


def outline_parts(logits: Tensor, by_patch: Tensor, kinship: Tensor, brightness: Tensor) -> Tensor:
    """Each place's chance of being each part. All but `logits` have the size of the answer."""
    logits = functional.interpolate(logits, kinship.shape[2:], mode="bilinear")
    # The guessed colour knows a small hand from its sleeve better than the labels do.
    rosiness = 0.15 * by_patch[:, :1].clamp(0, 10) * per_channel((0, 1, 0, 0), logits)
    chances = (logits + per_channel(GENEROSITY, logits) + rosiness).softmax(1)
    chances = settled(chances, torch.cat([1.7 * kinship, 8 * brightness], 1)) ** 3
    return chances / chances.sum(1, True)


def mean_nearby(planes: Tensor, weights: Tensor) -> Tensor:
    sums = torch.cat([planes * weights, weights], 1)
    for window, padding in (((13, 1), (6, 0)), ((1, 13), (0, 6))):
        sums = functional.avg_pool2d(sums, window, stride=1, padding=padding)
    return sums[:, :-1] / (sums[:, -1:] + 1e-6)


def shift_to_tan(chroma: Tensor, least: Tensor, most: Tensor) -> Tensor:
    tan, across = per_channel(TAN, chroma), per_channel(ACROSS_TAN, chroma)
    strength = torch.minimum(torch.maximum((chroma * tan).sum(1, True), least), most)
    stray = (chroma * across).sum(1, True).clamp(-LARGEST_STRAY, LARGEST_STRAY)
    return strength * tan + stray * across - chroma


def natural(chroma: Tensor, parts: Tensor, brightness: Tensor) -> Tensor:
    """No grey hand, no orange hair, and no dark face as vivid as a light one. Only the mean of
    the places nearby is moved, so lips stay redder and eyes paler."""
    for part, (least, most) in {Part.SKIN: (0.75, 1.0), Part.HAIR: (0.1, 0.5)}.items():
        share = parts[:, part : part + 1]
        nearby = mean_nearby(torch.cat([chroma, brightness], 1), share)
        most_of_skin = (9 + 28 * nearby[:, 2:]).clamp(max=24)
        shift = shift_to_tan(nearby[:, :2], least * most_of_skin, most * most_of_skin)
        chroma = chroma + share * shift
    return chroma
